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
    - {leaf: [12, -28, t(20 31), t(-54 -38)], count: 4, width: 8, widest: 0.6, bend: 0.14, reserve: 1, ink: 0.15}
    - {wash: M -19 -34 Q -8 -42 -2 -35 Q 8 -32 18 -40 Q 26 -28 16 -16 Q 8 -8 -2 -9 Q -21 -13 -19 -34 Z, shade: 5, grain: 0.7, dry: 0.2, rough: 1.5, ink: 0.15}
    - {line: M -8 -28 Q -4 -16 12 -23 M -1 -27 Q 4 -23 13 -27, brush: pen, width: 1, load: 0.55}
  head:
    - {foliage: [-5, -22, 5.6, 3.4], dab: 3, loose: 0.2, colour: scarlet, into: scarlet, load: 1.1, fade: 1, reserve: 1}
    - {wash: M -10 -17 L -16.5 -14 -10 -12 Z, colour: amber, into: amber, load: 1.3, fade: 1, rough: 0.1, ink: 0.15}
    - {wash: M -8 6 Q -8 -6 -11 -14 Q -10 -21 -4 -20.5 Q 2 -19 4 -10 Q 6 -3 11 1 Q 4 9 -8 6 Z, rough: 0.6, ink: 0.2, toward: -90}
    - {oval: [-10, -9, 2.2, 3.4], colour: scarlet, into: scarlet, load: 1.1, fade: 1, ink: 0}
    - {oval: [-6, -15.6, 1.1, 1.1], brush: dark, load: 2}
draw:
  - {use: noon-shadow, count: 3, at: [t(-62 8 80), t(14 0 -26)], scale: 0.65}
  - {at: [72, -26], stretch: [-0.88, 0.84], colour: sienna with amber 0.3, into: brick with umber 0.4, load: 0.9, with: [{use: body}, {use: head, at: [-11, -33]}]}
  - stretch: [-0.92, 0.92]
    colour: slate with stone 0.3
    into: slate with indigo 0.5
    load: 0.95
    with:
      - {use: body}
      - {use: head, at: [-11, -33], turn: 8}
      - {oval: [-14..16, -32..-15, 1.2, 0.9], count: 30, colour: white, into: white, ink: 0, pencil: 0.3}
  - {at: [-72, 14], turn: 12, stretch: [-1, 1], colour: honey with sienna 0.3, into: sienna with violet 0.4, load: 0.75, with: [{use: body}]}
life:
  - {seconds: 4.2, at: [-56, -14], turn: phase(0:20 0.5:20 0.57:112 0.62:88 0.67:112 0.72:88 0.77:112 0.86:20 1:20), draw: [{use: head, stretch: [-1, 1], colour: honey with sienna 0.2, into: honey, load: 0.75}]}
