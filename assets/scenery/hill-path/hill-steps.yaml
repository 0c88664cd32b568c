# Each tread is worn hollow in the middle.
page: 02-roots
at: [1258, 580]
scale: 0.85
depth: 30
spreads: [110, 90]
parts:
  step:
    - {wash: M -27 -9 Q 0 -6 28 -10 L 27 1 Q 0 3 -27 1 Z, colour: stone with shadow 0.4..0.7, into: shadow with umber 0.3, load: 0.8..1.05, toward: 0, grain: 0.8, dry: 0.12, rough: 1.3, ink: 0.12}
    - {wash: M -27 -9 L -31 -16 Q -4 -13 22 -17 L 28 -10 Q 0 -5 -27 -9 Z, colour: cream, into: ochre with stone 0.5, load: 0.3..0.5, mingle: 0.6, dry: 0.2, rough: 1.1, ink: 0.12}
    - {stroke: [-26..-10, 1.4, 8..27, 1], width: 1.8, belly: 1, brush: dark, load: 0.6..1.1, reserve: 0}
draw:
  - {use: step, count: 9, at: [t(32 14 -6) + -2..2, t(-86 -48 4)], stretch: [t(0.72 1.05), t(0.62 0.9)], turn: -2..2}
  - {line: M 26 4 V -34 M 42 -44 V -76 M 56 -88 V -114 M 20 -28 Q 24 -32 26 -34 R 42 -76 57 -115, width: 1.6, colour: slate with indigo 0.5, dry: 0.2, load: 0.9, reserve: 0.9, pencil: 1}
  - {use: fern, count: 3, at: [t(-4 -22 36), t(-70 -36 4)], scale: t(0.5 0.7 0.7)}
