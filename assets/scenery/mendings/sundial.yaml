at: [1404, 672]
draw:
  - {oval: [20, -1, 34, 5.5], brush: shadow, rough: 3}
  - brush: stone
    colour: cream with ochre 0.35
    into: stone with shadow 0.4
    load: 0.5
    toward: 0
    ink: 0.5
    pencil: 1
    with:
      - {wash: M -21 -6 Q 0 -14 21 -6 V -1 Q 0 8 -21 -1 Z, shade: 5}
      - {oval: [0, -6.6, 21, 5], load: 0.28}
      - {wash: M -8 -52 H 8 L 9 -45 5 -42 C 4 -34 14 -28 12 -21 Q 10 -16 6 -14 L 12 -10 V -7 Q 0 -2 -12 -7 V -10 L -6 -14 Q -10 -16 -12 -21 C -14 -28 -4 -34 -5 -42 L -9 -45 Z, shade: 5, rough: 0.4}
      - {wash: M -24 -59 H 24 V -54 C 20 -44 -20 -44 -24 -54 Z, shade: 4}
      - {oval: [0, -59, 24, 8.6], load: 0.25}
  - {line: M -7 -45 Q 0 -42.6 8 -45, width: 2.2, belly: 1, brush: dark, load: 0.9, pencil: 0}
  - {line: M -6 -14 Q 0 -11.6 6 -14 M -5 -40 Q 0 -38.6 5 -40, brush: pen, load: 0.6}
  # The motto, too small to read.
  - along: M -21 -53.4 C -14 -46.8 14 -46.8 21 -53.4
    with:
      - {stroke: [-1.2, -0.4..0.4, 1.2, -0.4..0.4], every: 2.4, when: -1..4, brush: pen, load: 0.7, width: 0.6, pencil: 0.4}
  - oval: [0, -59.4, 19, 6.4]
    colour: gamboge with ochre 0.6
    into: viridian
    load: 0.7
    mingle: 0.4
    ink: 0.55
    with:
      - {stroke: [0, 0, 3, 0], count: 12, on: t(0 0.917), brush: pen, pencil: 0.5}
  # Pencil casts no shadow.
  - {wash: M -8 -59 L 7 -60.6 16 -56 Z, brush: shadow, colour: indigo, into: dusk, load: 0.9, wet: 0}
  - {wash: M -10 -58.4 L 10 -79 Q 4 -69 8 -60.6 Z, colour: sienna with sepia 0.4, into: pine, load: 1.2, rough: 0.2, ink: 0.55, pencil: 1}
  - {foliage: [-10, -4, 9, 3], dab: 3, brush: drop, wet: 0.4, colour: sap, load: 0.6}
  - along: M -17 0 R -11 -11 -1 -19 8 -28 5 -37
    with:
      - {trace: 0.8, colour: olive, load: 1, pencil: 0.4}
      - {leaf: [0, 0, 0, -6.5], count: 8, on: t(0.05 1), turn: odd(-65 65), scale: t(1.15 0.7), width: 5, widest: 0.35, colour: sap or pine, into: viridian, load: 0.8, pencil: 0.55}
  - {use: tuft, count: 2, at: [t(-23 21), 3], scale: 0.65}
