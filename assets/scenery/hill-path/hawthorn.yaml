# Bent by the wind and white with may, over a stone that is worn by sitting.
page: 02-roots
at: [1226, 316]
scale: 0.66
depth: 25
spreads: [130, 90]
parts:
  may:
    - {foliage: [3, 5, 25, 11], dab: 6, loose: 0.7, colour: sap with viridian 0.5, into: pine with dusk 0.2, load: 0.5, fade: 1.4, wet: 0.4, reserve: 0.85, pencil: 0.25}
    - {foliage: [-2, -2, 20, 8.5], dab: 4.6, loose: 0.75, colour: white, into: cream with shadow 0.4, toward: 80, load: 0.26, reserve: 1, edge: 0.6, ink: 0, pencil: 0.35}
    - {oval: [-20..22, -4..12, 1.3..2.3, 1.2..1.9], count: 10, colour: white, into: rose, load: 0.1..0.35, ink: 0, pencil: 0}
    - {oval: [-16..16, -6..4, 0.6, 0.6], count: 5, colour: madder, load: 0.6, reserve: 0}
draw:
  - {use: grass-shadow, at: [40, 2], scale: 1.2}
  - {foliage: [44, -106, 62, 26], turn: -14, dab: 11, loose: 0.5, colour: viridian with lime 0.3, into: pine with dusk 0.2, load: 0.6, fade: 1.2, wet: 0.35, reserve: 0.8, pencil: 0}
  - {line: M 4 -46 R 0 -72 -8 -92 M 12 -58 R 36 -72 62 -80 88 -94 M 10 -56 R 24 -88 48 -114 M 50 -77 L 62 -104, width: 3.6, tip: 0.5, colour: umber with shadow 0.3, into: sepia, load: 1.1, reserve: 1, rough: 1.2, pencil: 0.9}
  - {wash: M -14 2 Q -5 -8 -7 -24 Q -8 -42 2 -54 L 14 -64 19 -58 Q 5 -44 4 -26 Q 3 -8 13 3 Z, colour: ochre with umber 0.7, into: sepia with dusk 0.2, load: 0.7, fade: 1.4, toward: 0, shade: 4, grain: 0.8, rough: 1.4, ink: 0.12}
  - {use: may, count: 5, at: [t(10 92), t(-108 -122 -130 -132 -130)], turn: -14..2, scale: 0.8..1.05}
  - {use: may, count: 6, at: [t(-10 104), t(-88 -98 -106 -100 -108 -112)], turn: -14..2, scale: 0.72..1}
  - {use: may, count: 2, at: [t(26 72), -84], scale: 0.62}
  - {wash: M 8 -8 L 46 -9 47 3 Q 28 8 9 4 Z, brush: stone, colour: stone with shadow 0.5, load: 0.75, shade: 4}
  - {wash: M 6 -9 Q 8 -17 18 -16 Q 28 -13 40 -17 Q 49 -15 48 -9 Q 28 -2 6 -9 Z, brush: stone, colour: cream, load: 0.3, ink: 0.12}
  - {oval: [28, -10, 10, 2], brush: shadow, load: 0.4}
  - {oval: [-10..80, 0..12, 1.3, 0.9], count: 14, colour: white, load: 0.3, ink: 0.1, pencil: 0}
  - {use: tuft, count: 3, at: [t(-14 5 50), 6], scale: 0.8}
life:
  - {count: 3, seconds: 8, at: [40..90 + phase(0 16 22 44), phase(-84 -6)], turn: phase(0 300), opacity: phase(0 1 1 1 0), draw: [{oval: [0, 0, 2, 1.3], colour: white, into: rose, load: 0.5, ink: 0.12, pencil: 0}]}
