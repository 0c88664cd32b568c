at: [1284, 668]
scale: 0.9
shed: {at: [480, 870], scale: 1.25, spot: pedestal}
draw:
  - {oval: [7, -2, 29, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [0, 0, 17, 6], at: [20, -1], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: viridian with shadow 0.7, wet: 0.4, outdoors: true}
  - brush: stone
    colour: cream with ochre 0.35
    into: stone with shadow 0.4
    load: 0.36
    fade: 1.7
    dry: 0.28
    toward: 0
    ink: 0.5
    pencil: 1
    with:
      - {wash: M -21 -6 Q 0 -14 21 -6 V -1 Q 0 8 -21 -1 Z, shade: 5}
      - {oval: [0, -6.6, 21, 5], load: 0.28}
      - {wash: M -8 -52 H 8 L 9 -45 5 -42 C 4 -34 14 -28 12 -21 Q 10 -16 6 -14 L 12 -10 V -7 Q 0 -2 -12 -7 V -10 L -6 -14 Q -10 -16 -12 -21 C -14 -28 -4 -34 -5 -42 L -9 -45 Z, shade: 5, rough: 0.4}
      - {wash: M -24 -59 H 24 V -54 C 20 -44 -20 -44 -24 -54 Z, shade: 4}
      - {oval: [0, -59, 24, 8.6], load: 0.25}
  - {line: M -7 -45 Q 0 -42.6 8 -45, width: 2.2, belly: 1, brush: shadow, colour: dusk}
  - {line: M -6 -14 Q 0 -11.6 6 -14 M -5 -40 Q 0 -38.6 5 -40, brush: pen, load: 0.6}
  # The motto, too small to read.
  - along: M -21 -53.4 C -14 -46.8 14 -46.8 21 -53.4
    with:
      - {stroke: [-1.2, -0.4..0.4, 1.2, -0.4..0.4], every: 2.4, when: -1..4, brush: pen, load: 0.45, width: 0.45, pencil: 0.6}
  - oval: [0, -59.4, 19, 6.4]
    colour: gamboge with ochre 0.6
    into: viridian
    load: 0.55
    dry: 0.2
    mingle: 0.4
    ink: 0.55
    with:
      - {stroke: [0, 0, 3, 0], count: 12, on: t(0 0.917), brush: pen, width: 0.5, load: 0.7, pencil: 0.7}
  # Pencil casts no shadow.
  - {wash: M -8 -59 L 7 -60.6 16 -56 Z, brush: shadow, colour: indigo, into: dusk, load: 0.9, wet: 0}
  - {wash: M -10 -58.4 L 9 -77 Q 10 -73 6.6 -71 Q 10 -66 8 -60.6 Z M -1.6 -62.6 L 4 -68 Q 5.4 -65 4.6 -63.4 Z, colour: sienna with ochre 0.3, into: pine, load: 1, rough: 0.2, ink: 0.55, pencil: 1}
  - {foliage: [-10, -4, 9, 3], dab: 3, brush: drop, wet: 0.4, colour: sap, load: 0.6}
  - {foliage: [-4, -26, 5, 7], dab: 3, brush: drop, colour: ochre, load: 0.4, wet: 0.6}
  - along: M -17 0 R -11 -11 -1 -19 8 -28 5 -37
    with:
      - {trace: 0.8, colour: olive, load: 1, pencil: 0.6}
      - {leaf: [0, 0, 0, -6.5], count: 8, on: t(0.05 1), turn: odd(-65 65), scale: t(1.15 0.7), width: 5, widest: 0.35, colour: sap or pine, into: viridian, load: 0.8, pencil: 0.75}
  # The outline is gone over again, so that it holds in faint pencil.
  - {line: M -5 -42 C -4 -34 -14 -28 -12 -21 Q -10 -16 -6 -14 L -12 -9 M 5 -42 C 4 -34 14 -28 12 -21 Q 10 -16 6 -14 L 12 -9 M -10 -58.4 L 9 -77 8 -61, count: 2, at: [-0.4..0.4, -0.4..0.4], brush: pen, width: 0.5, load: 0.06, pencil: 0.75}
  - {use: tuft, count: 2, at: [t(-23 21), 3], scale: 0.65, pencil: 0.8, outdoors: true}
