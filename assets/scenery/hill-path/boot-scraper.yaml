# At the garden gate, with the ball that came over in August.
page: 02-roots
at: [1356, 281]
scale: 0.22
depth: 30
spreads: [150, 46]
parts:
  upright:
    - {line: M 0 0 L 0 -46 C 0 -66 -22 -68 -22 -54 C -22 -44 -9 -45 -11 -53, width: 5.4, tip: 0.55, colour: slate with dusk 0.5, into: dusk, load: 0.72, fade: 0.8, reserve: 1, dry: 0.1, grain: 0.8, pencil: 1}
    - {oval: [0, -2, 5.4, 2.8], brush: dark}
draw:
  - {use: grass-shadow, at: [20, 8], scale: 1.05}
  - {wash: M -40 2 L 34 4 42 -7 42 1 34 12 -39 9 Z, brush: stone, colour: stone with shadow 0.5, load: 0.79}
  - {wash: M -40 2 L -30 -9 42 -7 34 4 Z, brush: stone, colour: stone, load: 0.47, ink: 0}
  - {wash: M -20 -31 H 22 V -19 Q 1 -24 -20 -19 Z, brush: dark, colour: slate with indigo 0.6, load: 0.94, pencil: 1}
  - {use: upright, at: [-20, -1]}
  - {use: upright, at: [22, 0], stretch: [-1, 1]}
  - {foliage: [1, -33, 15, 4.4], dab: 4, loose: 0.3, colour: sienna with ochre 0.4, into: umber, load: 0.72, reserve: 1, grain: 0.9}
  - {oval: [-12..14, -5..-1, 2..4, 1.4..2], count: 4, colour: umber with sienna 0.4, load: 0.65, ink: 0}
  - at: [68, 14]
    with:
      - {oval: [9, 9, 13, 3], brush: shadow}
      - {oval: [0, 0, 10.5, 10.5], colour: scarlet, into: madder with plum 0.3, load: 0.68, fade: 1.3, shade: 4, rough: 0.4}
      - {line: M -5.4 8.6 Q 4 3 2.4 -10 M -2.6 9.8 Q 7 4 5.2 -8.8, width: 1, colour: cream, into: cream, load: 0.36, reserve: 0.9, dry: 0.25, pencil: 0.7}
      - {oval: [-4.4, -4, 2.4, 1.8], brush: lift, wet: 0.4}
  - {use: tuft, at: [-40, 11], scale: 1.2}
