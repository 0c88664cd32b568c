dressed: true
at: [1200, 468]
scale: 0.92
draw:
  - {foliage: [0, 0, 27, 7], at: [26, -3], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: viridian with shadow 0.7, load: 0.6, wet: 0.4}
  - {stroke: [0, 0, 7..12, -5..-3], count: 10, at: [t(-1 68), 0 + -1.5..1.5], load: 0, reserve: 0, pencil: 0.7}
  - colour: stone with cerulean 0.3
    into: slate
    load: 0.6
    reserve: 1
    with:
      - {line: M -26 -10 V -108 C -26 -162 46 -162 46 -108 V -9, width: 3.2, pencil: 0.75}
      - {stroke: [-40, t(-12 -96), -26, t(-21 -105)], count: 5, width: 2.2, pencil: 0.7}
      - {stroke: [33, t(-10 -94), 46, t(-19 -103)], count: 5, width: 2.2, pencil: 0.7}
      - {line: M -40 1 L -41 -102 C -41 -158 33 -158 33 -102 V 3, width: 4.6, colour: white, into: stone, load: 0.35, ink: 0.65, pencil: 1}
  - {line: M -45 2 R -36 -22 -44 -48 -35 -76 -42 -106 -24 -138 M -42 2 R -30 -30 -38 -60 -30 -92, width: 2, tip: 0.5, colour: umber, into: olive, load: 1, pencil: 0.8}
  - along: M -42 -24 R -41 -76 -38 -116 -20 -145 8 -152 32 -136 42 -104 41 -50
    with:
      - {use: arch-leaves, count: 19, on: t(0 1), upright: true, at: [-4..4, -3..3], scale: t(0.6 0.9 1.25 1.2 0.6)}
      - {use: arch-shade, count: 6, on: t(0.2 0.85), upright: true, at: [2..5, 6..9]}
      - {use: arch-leaf, count: 44, on: t(0 1), upright: true, at: [-14..14, -15..7]}
      - {use: arch-truss, count: 20, on: t(0.02 0.3 0.48 0.66 0.98), upright: true, at: [-8..8, -9..6]}
  # Its latest hat, caught on the upright.
  - {use: arch-nook}
  - at: [31, -88]
    turn: -52
    scale: 1.05
    with:
      - {oval: [0, 0, 13, 4], colour: cream, into: ochre, load: 0.9, ink: 0.55, pencil: 1}
      - {wash: M -6.4 0 C -7 -11 7 -11 6.4 0 Q 0 2 -6.4 0 Z, colour: gamboge with cream 0.6, into: ochre, load: 0.8, shade: 2, ink: 0.5, pencil: 1}
      - {line: M -6 -1.4 Q 0 0.6 6 -1.4 l 4 7, width: 1.9, colour: dusk, load: 1.1, reserve: 1}
  - {line: M 40 -104 Q 26 -98 33 -84, width: 1.2, colour: olive, load: 1.2, reserve: 1}
  - {use: arch-fallen}
  - {use: tuft, count: 3, at: [t(-44 32 47), t(4 5 -6)], scale: 0.9, pencil: 0.8}
