# Each tread is worn hollow in the middle.
page: 02-roots
at: [258, 92]
scale: 0.54
depth: 192
parts:
  step:
    - {wash: M -27 -9 Q 0 -6 28 -10 L 27 1 Q 0 3 -27 1 Z, colour: stone with shadow 0.4..0.7, into: shadow with umber 0.3, load: 0.8..1.05, toward: 0, grain: 0.8, dry: 0.12, rough: 1.3, ink: 0.4}
    - {wash: M -27 -9 L -31 -16 Q -4 -13 22 -17 L 28 -10 Q 0 -5 -27 -9 Z, colour: cream, into: ochre with stone 0.5, load: 0.3..0.5, mingle: 0.6, dry: 0.2, rough: 1.1, ink: 0.45}
    - {stroke: [-26..-10, 1.4, 8..27, 1], width: 1.8, belly: 1, brush: dark, load: 0.6..1.1, reserve: 0}
draw:
  - {foliage: [t(52 -12), t(-8 -84), 26, 15], count: 5, dab: 7, loose: 0.6, colour: viridian with sap 0.4, into: pine with dusk 0.3, load: 0.5, reserve: 0.4, wet: 0.4, pencil: 0}
  - {wash: M -72 -92 L -28 -98 56 -6 -8 2 Z, colour: stone with olive 0.3, into: shadow, load: 0.6, wet: 0.4, rough: 3, ink: 0, pencil: 0}
  - {use: step, count: 7, at: [t(-48 22) + -2..2, t(-84 -59 -31 0)], scale: t(0.8 1.1), turn: -2..2}
  - colour: sepia with indigo 0.5
    into: indigo with sienna 0.3
    load: 0.95
    reserve: 0.9
    pencil: 1
    with:
      - {line: M 50 -2 L 51 -46 M 13 -50 L 13 -90 M -27 -94 L -28 -128, width: 2, dry: 0.2}
      - {line: M -34 -131 Q -28 -131 -22 -124 R 13 -90 51 -47 Q 62 -34 54 -33 Q 49 -34 53 -38, width: 2.2, dry: 0.2}
  - {use: fern, count: 3, at: [t(-62 -30 62), t(-56 -14 4)], scale: t(0.7 0.9 0.7)}
  - {use: primrose, count: 3, at: [t(-44 -10 26), t(-38 4 -30)], scale: t(0.9 1.2 0.8)}
