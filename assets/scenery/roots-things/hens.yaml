# Three hens, on their way to the garden.
page: 02-roots
at: [1062, 842]
scale: 0.7
depth: 855
spreads: [190, 44]
parts:
  # She faces left, in the caller's colours.
  body:
    - {line: M -3 -12 L -4 0 -10 1 M -4 0 l 4 1 M 5 -12 L 6 0 0 1 M 6 0 l 4 1, width: 1.7, colour: amber with ochre 0.4, into: sienna, load: 1.2, reserve: 0.9, pencil: 0.9}
    - {leaf: [12, -28, t(20 31), t(-54 -38)], count: 4, width: 8, widest: 0.6, bend: 0.14, reserve: 0.8, wet: 0.25, dry: 0.2, ink: 0}
    - {wash: M -19 -34 Q -8 -42 -2 -35 Q 8 -32 18 -40 Q 26 -28 16 -16 Q 8 -8 -2 -9 Q -21 -13 -19 -34 Z, shade: 5, grain: 0.7, dry: 0.14, wet: 0.3, edge: 0.25, rough: 2, ink: 0}
    - {wash: M -18 -24 Q 0 -18 21 -30 Q 16 -8 -2 -9 Q -14 -11 -18 -24 Z, colour: violet with rose 0.3, into: violet, load: 0.38, reserve: 0, wet: 0.4, pencil: 0}
    - {line: M -8 -37 Q 4 -31 17 -38, width: 6, belly: 1, brush: lift, colour: cream, into: cream, load: 0.3, reserve: 0.6, wet: 0.4}
    - {line: M -8 -28 Q -4 -16 12 -23 M -1 -27 Q 4 -23 13 -27, brush: pen, width: 1, load: 0.3}
  head:
    - {foliage: [-5, -22, 5.6, 3.4], dab: 3, loose: 0.2, colour: scarlet, into: scarlet, load: 1.1, fade: 1, reserve: 1}
    - {wash: M -10 -17 L -16.5 -14 -10 -12 Z, colour: amber, into: amber, load: 1.3, fade: 1, rough: 0.1, ink: 0.15}
    - {wash: M -8 6 Q -8 -6 -11 -14 Q -10 -21 -4 -20.5 Q 2 -19 4 -10 Q 6 -3 11 1 Q 4 9 -8 6 Z, rough: 0.6, ink: 0.2, toward: -90}
    - {oval: [-10, -9, 2.2, 3.4], colour: scarlet, into: scarlet, load: 1.1, fade: 1, ink: 0}
    - {oval: [-6, -15.6, 1.1, 1.1], brush: dark, load: 2}
draw:
  # The dust that they have scratched up joins their shadows.
  - {wash: M -130 16 R -80 -8 -10 -22 60 -44 140 -42 130 -12 70 8 10 28 -70 34 Z, colour: honey with sienna 0.2, into: honey with meadow 0.3, toward: -15, load: 0.26, edge: 0, reserve: 0, wet: 0.85, dry: 0.3, rough: 8, pencil: 0}
  - {use: noon-shadow, count: 3, at: [t(-58 14 84), t(12 -2 -28)], turn: -6, stretch: [0.85, 1]}
  - {oval: [-100..110, -14..26, 1..2.4, 0.8..1.3], count: 22, colour: sienna or violet, load: 0.6, reserve: 0, pencil: 0}
  - {at: [72, -26], turn: 20, stretch: [-0.88, 0.84], colour: sienna with honey 0.4, into: brick with violet 0.4, load: 0.75, with: [{use: body}, {use: head, at: [-11, -33]}]}
  - stretch: [-0.92, 0.92]
    colour: violet with stone 0.5
    into: dusk with slate 0.4
    load: 0.8
    with:
      - {use: body}
      - {use: head, at: [-11, -33], turn: 8}
      - {oval: [-14..16, -32..-15, 1.2, 0.9], count: 30, colour: white, into: white, ink: 0, pencil: 0.3}
  - {at: [-72, 14], turn: 12, stretch: [-1, 1], colour: honey with sienna 0.3, into: sienna with violet 0.4, load: 0.75, with: [{use: body}]}
  - {stroke: [0, 0, -5..6, -14..-6], count: 14, at: [t(-90 100) + -8..8, t(20 6 -22)], width: 1.8, tip: 0.2, colour: sap with honey 0..0.5, load: 0.7, reserve: 0.2, pencil: 0}
life:
  - {seconds: 4.2, at: [-56, -14], turn: phase(0:20 0.5:20 0.57:112 0.62:88 0.67:112 0.72:88 0.77:112 0.86:20 1:20), draw: [{use: head, stretch: [-1, 1], colour: honey with sienna 0.2, into: honey, load: 0.75}]}
