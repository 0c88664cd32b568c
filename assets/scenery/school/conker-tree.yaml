from: 02-roots
at: [362, 70]
depth: 80
spreads: [110, 105]
parts:
  # A bough about 50 across, with candles standing on it.
  bough:
    - {foliage: [0, 0, 25, 14], dab: 6, loose: 0.6, colour: sap with lime 0..0.4, into: pine with viridian 0.3..0.6, load: 0.55, fade: 1.5, wet: 0.3, reserve: 0.85, turn: -12..12, pencil: 0.4}
    - {foliage: [5, 10, 17, 4], dab: 4, loose: 1, colour: pine, into: indigo, load: 0.45, reserve: 0, wet: 0.3}
    - {at: [-16..16, 8..12], with: [{petal: [0, 0, 0, 7], count: 5, turn: t(-75 75), width: 2.8, widest: 0.7, colour: sap, into: pine, load: 0.8, pencil: 0.3}]}
  candle:
    - {wash: M -2.3 0 Q -2.2 -4 0 -9 Q 2.2 -4 2.3 0 Q 0 1.4 -2.3 0 Z, colour: white, into: cream with rose 0.4, load: 0.4, toward: 90, rough: 0.7, dry: 0.08, ink: 0, pencil: 0.6}
    - {oval: [-1..1, t(-1 -4), 0.5, 0.5], count: 2, colour: rose, load: 1.1, reserve: 0}
draw:
  - {foliage: [20, 1, 46, 5], dab: 6, brush: shadow, colour: viridian with shadow 0.5, load: 0.5, wet: 0.45}
  - {foliage: [0, -72, 50, 46], dab: 10, loose: 0.45, colour: sap with viridian 0.5, into: viridian with dusk 0.35, load: 0.5, fade: 1.5, wet: 0.42, reserve: 0.95, pencil: 0.2}
  - {line: M -1 -24 R -8 -40 -22 -56 M 1 -24 R 8 -42 20 -58 M 0 -26 V -64, width: 4.4, tip: 0.3, colour: umber, into: sepia with pine 0.4, load: 0.85, reserve: 0.9}
  - {wash: M -10 1 Q -4 -6 -5 -30 H 5 Q 4 -8 11 1 Z, colour: umber with ochre 0.4, into: umber with dusk 0.4, load: 0.7, fade: 1.3, toward: 0, shade: 3, grain: 0.8, dry: 0.15, ink: 0.12}
  - {use: bough, count: 9, at: [t(2 -20 22 0 -30 31 -4 -30 30), t(-110 -94 -92 -84 -70 -68 -62 -47 -44)], scale: 0.85..1.05}
  - {use: candle, count: 7, at: [t(-30 30) + -2..2, t(-92 -106 -114 -104 -90) + -3..3], turn: t(-10 10), scale: 0.8..1}
  - {use: candle, count: 7, at: [t(-44 42) + -3..3, t(-68 -84 -88 -82 -66) + odd(-4 5)], turn: t(-12 12), scale: 0.85..1.1}
  - {use: candle, count: 7, at: [t(-46 44) + -3..3, t(-44 -58 -62 -56 -42) + odd(4 -4)], turn: t(-12 12), scale: 0.9..1.15}
  # Somebody's best stick.
  - {line: M 6 -72 L 26 -78 M 20 -76 L 24 -73, width: 1.5, colour: ochre, into: sienna, load: 0.9, reserve: 1}
  - {use: tuft, count: 3, at: [t(-11 12), 2], scale: 0.35}
