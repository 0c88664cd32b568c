at: [1200, 468]
scale: 0.92
parts:
  rose:
    - {foliage: [0, 0, 4.6, 4], dab: 3, loose: 0.25, colour: white with rose 0.6, into: rose, load: 0.45..1.05, reserve: 1, edge: 0.9, pencil: 0.8}
    - {line: M -1.4 0.6 q 0 -2.4 2.2 -1.6 q 1.2 1.8 -0.8 2.2, turn: 0..360, when: -1..2, width: 0.7, colour: madder, load: 0.4, reserve: 0, pencil: 0.65}
  truss:
    - {use: rose, count: 3, at: [t(-5 5) + -2..2, odd(-3 4) + -2..2], scale: 0.65..1.1}
  greenery:
    - {foliage: [0, 0, 11..16, 9..12], dab: 5, loose: 0.85, colour: sap with lime 0..0.7, into: viridian with pine 0..0.5, load: 0.6, fade: 1.6, wet: 0.3, reserve: 0.95, pencil: 0}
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
      - {use: greenery, count: 19, on: t(0 1), upright: true, at: [-4..4, -3..3], scale: t(0.6 0.9 1.25 1.2 0.6)}
      - {foliage: [0, 0, 7, 3.6], count: 6, on: t(0.2 0.85), upright: true, at: [2..5, 6..9], dab: 3, loose: 1, colour: pine, into: indigo, load: 0.6, reserve: 0}
      - {leaf: [0, 0, 0, 7..11], turn: -120..120, width: 5, count: 44, on: t(0 1), upright: true, at: [-14..14, -15..7], colour: sap or pine or viridian or lime, load: 0.6..1, pencil: 1}
      - {use: truss, count: 20, on: t(0.02 0.3 0.48 0.66 0.98), upright: true, at: [-8..8, -9..6]}
  # Its latest hat, caught on the upright.
  - {foliage: [35, -84, 13, 15], dab: 4, loose: 0.7, colour: pine, into: indigo, load: 0.8, reserve: 0.6, pencil: 0}
  - at: [31, -88]
    turn: -52
    scale: 1.05
    with:
      - {oval: [0, 0, 13, 4], colour: cream, into: ochre, load: 0.9, ink: 0.55, pencil: 1}
      - {wash: M -6.4 0 C -7 -11 7 -11 6.4 0 Q 0 2 -6.4 0 Z, colour: gamboge with cream 0.6, into: ochre, load: 0.8, shade: 2, ink: 0.5, pencil: 1}
      - {line: M -6 -1.4 Q 0 0.6 6 -1.4 l 4 7, width: 1.9, colour: dusk, load: 1.1, reserve: 1}
  - {line: M 40 -104 Q 26 -98 33 -84, width: 1.2, colour: olive, load: 1.2, reserve: 1}
  - {oval: [-34..52, -5..7, 1.8, 1], count: 9, colour: rose, load: 0.8, ink: 0, pencil: 0}
  - {use: tuft, count: 3, at: [t(-44 32 47), t(4 5 -6)], scale: 0.9, pencil: 0.8}
