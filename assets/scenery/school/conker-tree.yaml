page: 02-roots
at: [350, 52]
depth: 68
spreads: [110, 105]
parts:
  # A bough about 50 across, with candles standing on it.
  bough:
    - {foliage: [0, 0, 25, 14], dab: 6, loose: 0.6, colour: sap with lime 0..0.4, into: pine with viridian 0.3..0.6, load: 0.55, fade: 1.5, wet: 0.3, reserve: 0.85, turn: -12..12, pencil: 0.4}
    - {foliage: [5, 10, 17, 4], dab: 4, loose: 1, colour: pine, into: indigo, load: 0.45, reserve: 0, wet: 0.3}
    - {at: [-16..16, 8..12], with: [{petal: [0, 0, 0, 7], count: 5, turn: t(-75 75), width: 2.8, widest: 0.7, colour: sap, into: pine, load: 0.8, pencil: 0.3}]}
  candle:
    - {foliage: [2, 1, 4.5, 2], dab: 2, loose: 0.8, colour: pine, load: 0.45, reserve: 0, wet: 0.3}
    - {leaf: [0, 1, 0, -9], width: 3.4, widest: 0.25, colour: cream with rose 0.3, into: white, load: 0.4, reserve: 0.8, pencil: 0.6}
    - {oval: [odd(-1 1) * t(1.6 0.2), t(0 -7), 0.8..1.2, 0.7..1], count: 7, colour: white or white or cream with rose 0.5, load: 0.5, reserve: 0.95, ink: 0, pencil: 0}
draw:
  - {foliage: [20, 1, 46, 5], dab: 6, brush: shadow, colour: viridian with shadow 0.5, load: 0.5, wet: 0.45}
  - {foliage: [0, -76, 48, 40], dab: 10, loose: 0.45, colour: sap with viridian 0.5, into: viridian with dusk 0.35, load: 0.5, fade: 1.5, wet: 0.42, reserve: 0.95, pencil: 0.2}
  - {line: M -1 -24 R -8 -40 -22 -56 M 1 -24 R 8 -42 20 -58 M 0 -26 V -64, width: 4.4, tip: 0.3, colour: umber, into: sepia with pine 0.4, load: 0.85, reserve: 0.9}
  - {wash: M -11 1 Q -3 -8 -6 -24 L -11 -38 -1 -31 9 -38 5 -24 Q 3 -8 12 1 L 3 0 -2 2 Z, colour: pine with umber 0.6, into: ochre with umber 0.4, load: 0.95, fade: 0.5, toward: 95, shade: 2.5, grain: 0.8, dry: 0.18, wet: 0.22, rough: 1, ink: 0}
  - {use: bough, count: 9, at: [t(2 -20 22 0 -30 31 -4 -30 30), t(-110 -94 -92 -84 -70 -68 -62 -47 -44)], scale: 0.85..1.05}
  - {use: candle, count: 9, at: [t(-32 32) + -2..2, t(-92 -106 -112 -104 -90) + -6..6], turn: t(-10 10), scale: 0.6..0.9}
  - {use: candle, count: 9, at: [t(-44 42) + -4..4, t(-68 -84 -88 -82 -66) + -8..8], turn: t(-12 12), scale: 0.7..1.05}
  - {use: candle, count: 9, at: [t(-46 40) + -4..4, t(-46 -58 -62 -56 -50) + -8..8], turn: t(-12 12), scale: 0.7..1.1}
  # Somebody's best stick.
  - {line: M 6 -72 L 26 -78 M 20 -76 L 24 -73, width: 1.5, colour: ochre, into: sienna, load: 0.9, reserve: 1}
  - {use: tuft, count: 3, at: [t(-11 12), 2], scale: 0.35}
