at: [1326, 856]
scale: 1.12
shed: {at: [990, 868], scale: 1.3, spot: barrow}
parts:
  timber:
    - {trace: 4.4, tip: 0.75, brush: wood, load: 0.4..0.6, reserve: 1, dry: 0.28, pencil: 1}
draw:
  - {oval: [3, -2, 55, 7], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [0, 0, 31, 8], at: [12, -2], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: viridian with shadow 0.7, load: 0.6, wet: 0.4, outdoors: true}
  - {stroke: [0, 0, 7..12, -5..-3], count: 12, at: [t(-19 62), 1 + -1.5..1.5], load: 0, reserve: 0, pencil: 0.7, outdoors: true}
  - {line: M -36 -23 L 30 -43 Q 48 -51 62 -58 M 20 -36 L 26 -8, width: 3.6, colour: umber with shadow 0.5, load: 0.8, reserve: 1}
  - {line: M -44 -36 V -2 M -61 -19 H -27 M -56 -31 L -32 -7 M -56 -7 L -32 -31, width: 1.9, colour: umber with ochre 0.4, load: 0.6, pencil: 0.9, reserve: 0.9}
  - {along: M -44 -36 C -21.4 -36 -21.4 -2 -44 -2 C -66.6 -2 -66.6 -36 -44 -36, with: [{trace: 4, colour: umber with ochre 0.4, into: umber with shadow 0.4, load: 0.7, reserve: 1, dry: 0.3, ink: 0.45, pencil: 1}]}
  - {line: M -58 -6 C -46 6 -25 -1 -25 -19, width: 1.6, belly: 0.7, brush: dark, pencil: 0}
  - {wash: M -45 -58 L -32 -69 30 -62 35 -50 Z, colour: pine with viridian 0.4, into: indigo, load: 0.8}
  - wash: M -34 -54 R -27 -63 -18 -65 -9 -73 1 -71 8 -66 18 -64 27 -53 Z
    colour: ochre with umber 0.6
    into: sienna with sepia 0.5
    load: 0.5
    fade: 1.5
    toward: 30
    rough: 1.8
    grain: 0.9
    dry: 0.3
    pencil: 0.75
    with:
      - {oval: [0, 0, 1..2, 0.7..1.2], count: 7, inside: true, colour: sepia, load: 0.7, reserve: 0, pencil: 0.6}
  - {wash: M 2 -67 L 8 -78 15 -74 10 -65 Z, brush: metal}
  - {line: M 11.6 -76 L 17 -86, width: 3, colour: ochre, into: sienna, reserve: 1, pencil: 1}
  - {wash: M -46 -59 Q -4 -54 36 -53 L 28 -30 -24 -22 Z, colour: viridian with stone 0.4, into: viridian with slate 0.5, load: 0.5, fade: 1.7, toward: 15, mingle: 0.3, grain: 0.8, dry: 0.18, shade: 5, ink: 0.55, pencil: 1}
  - {foliage: [-12, -30, 13, 5], dab: 4, brush: drop, colour: sienna, load: 0.4, wet: 0.5}
  - {line: M -38 -47 L 32 -45 M -31 -35 L 22 -37, brush: pen, colour: pine, into: pine, load: 0.5, belly: 1, dry: 0.35, pencil: 0.65}
  - {line: M -45 -58.6 Q -4 -54 36 -53, width: 2.6, colour: cream, into: viridian, load: 0.35, reserve: 1}
  - {line: M -23 -28 L 28 -34, width: 2.4, belly: 0.8, brush: drop, wet: 0.3, colour: indigo, load: 0.6}
  - {along: M 21 -53 L 24 -28 32 1, with: [{use: timber}]}
  - {along: M -24 -55 L -17 -24, with: [{use: timber}]}
  - {along: M -44 -19 L 30 -31 Q 50 -35 58 -42 L 72 -45, with: [{use: timber}]}
  - {line: M 29 -11 L 2 -25, width: 1.1, colour: sepia, load: 0.6}
  - {oval: [-44, -19, 2.6, 2.6], brush: dark}
  # The outline is gone over again, so that it holds in faint pencil.
  - {line: M -27 -26 L -46 -59 Q -4 -55 36 -54 L 29 -33 M -44 -38 C -19 -38 -19 0 -44 0 C -69 0 -69 -38 -44 -38 M -44 -19 L 30 -29 M 36 -34 Q 50 -37 58 -44 L 73 -47, count: 2, at: [-0.4..0.4, -0.4..0.4], brush: pen, width: 0.5, load: 0.06, pencil: 0.75}
  - {use: tuft, count: 2, at: [t(-58 36), 3], scale: 0.75, pencil: 0.8, outdoors: true}
