at: [1424, 846]
parts:
  timber:
    - {trace: 4.4, tip: 0.75, brush: wood, load: 0.65, reserve: 1, pencil: 0.9}
draw:
  - {wash: M -52 0 R -10 -9 56 -10 76 -1 30 6 Z, brush: shadow, rough: 3}
  - {line: M -36 -23 L 30 -43 Q 48 -51 62 -58 M 20 -36 L 26 -8, width: 3.6, colour: umber with shadow 0.5, load: 0.8, reserve: 1}
  - {line: M -44 -36 V -2 M -61 -19 H -27 M -56 -31 L -32 -7 M -56 -7 L -32 -31, width: 2, colour: brick with ochre 0.3, load: 0.8, reserve: 0.9}
  - {along: M -44 -36 C -21.4 -36 -21.4 -2 -44 -2 C -66.6 -2 -66.6 -36 -44 -36, with: [{trace: 4, colour: brick with rose 0.3, into: madder, load: 0.7, reserve: 1, dry: 0.15, pencil: 1}]}
  - {line: M -58 -6 C -46 6 -25 -1 -25 -19, width: 1.6, belly: 0.7, brush: dark, pencil: 0}
  - {wash: M -45 -58 L -32 -69 30 -62 35 -50 Z, colour: pine with viridian 0.4, into: indigo, load: 0.8}
  - wash: M -34 -54 R -22 -67 -6 -74 12 -67 27 -53 Z
    colour: ochre with umber 0.6
    into: sepia
    load: 0.65
    toward: 30
    rough: 1.8
    grain: 0.9
    dry: 0.15
    pencil: 0.55
    with:
      - {oval: [0, 0, 1..2, 0.7..1.2], count: 7, inside: true, colour: sepia, load: 0.7, reserve: 0, pencil: 0.4}
  - {line: M 6 -68 L 13 -78, width: 4.6, tip: 0.4, brush: metal, reserve: 1}
  - {line: M 13 -78 L 19 -87, width: 3.6, colour: ochre, into: sienna, reserve: 1}
  - {wash: M -46 -59 Q -4 -54 36 -53 L 28 -30 -24 -22 Z, colour: viridian with lime 0.3, into: viridian with cerulean 0.6, load: 0.5, fade: 1.6, toward: 15, mingle: 0.3, grain: 0.7, dry: 0.16, shade: 5, ink: 0.55, pencil: 1}
  - {foliage: [-12, -30, 13, 5], dab: 4, brush: drop, colour: sienna, load: 0.4, wet: 0.5}
  - {line: M -38 -47 L 32 -45 M -31 -35 L 22 -37, brush: pen, colour: pine, pencil: 0.45}
  - {line: M -45 -58.6 Q -4 -54 36 -53, width: 2.6, colour: cream, into: viridian, load: 0.35, reserve: 1}
  - {line: M -23 -28 L 28 -34, width: 2.4, belly: 0.8, brush: drop, wet: 0.3, colour: indigo, load: 0.6}
  - {along: M 21 -53 L 24 -28 32 1, with: [{use: timber}]}
  - {along: M -24 -55 L -17 -24, with: [{use: timber}]}
  - {along: M -44 -19 L 30 -31 Q 50 -35 58 -42 L 72 -45, with: [{use: timber}]}
  - {line: M 29 -11 L 2 -25, width: 1.4, colour: sepia, load: 1}
  - {oval: [-44, -19, 3.2, 3.2], brush: dark}
  - {use: tuft, count: 2, at: [t(-58 36), 3], scale: 0.75}
