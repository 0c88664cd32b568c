# The darkest thing in the picture, beside the lightest.
page: 02-roots
at: [850, 612]
depth: 610
spreads: [170, 230]
parts:
  tier:
    - {foliage: [0, 0, 28, 13], dab: 5, loose: 0.7, colour: bottle with sap 0.1..0.5, into: bottle with indigo 0.6, toward: 80, load: 1, fade: 1.7, wet: 0.25, reserve: 0.75, pencil: 0.4}
    - {stroke: [0, 0, -7..7, -14..-6], count: 7, at: [t(-24 22), -9..-3], width: 2.4, tip: 0.1, colour: bottle, load: 1, pencil: 0.3}
draw:
  - {use: turf-shadow, at: [16, 0], scale: 1.1}
  - {wash: M -40 -8 V -70 H 68 L 64 -8 Q 0 -2 -40 -8 Z, colour: bottle with indigo 0.6, load: 1.7, rough: 5, ink: 0, pencil: 0}
  - {wash: M -8 0 Q 0 -20 -4 -70 H 20 Q 14 -20 24 0 Z, colour: madder with sepia 0.6, into: sepia, load: 1.4, grain: 0.8, rough: 2, ink: 0}
  - {wash: M -70 -70 R -88 -150 -70 -220 -36 -290 4 -366 24 -372 44 -310 70 -240 74 -160 66 -80 20 -56 Z, colour: bottle, into: bottle with indigo 0.7, toward: 20, load: 1.3, fade: 1.5, rough: 12, ink: 0, pencil: 0.3}
  - {use: tier, count: 11, at: [t(44 58 60 54 40 18), t(-70 -366)], turn: 0..20, scale: t(0.9 0.8 0.5)}
  - {use: tier, count: 10, at: [t(-66 -72 -56 -26 6) + -8..8, t(-120 -350)], turn: -24..0, scale: t(1.1 0.6)}
  - {use: tier, count: 15, at: [t(10 0 0 14) + odd(-1 1) * 4..26, t(-76 -330)], turn: -16..10, scale: t(1.2 0.7)}
  - {foliage: [t(-56 -20 -34 -4 4), t(-216 -240 -276 -300 -346), 14, 5], count: 5, turn: -24, dab: 3, loose: 1, colour: sap, into: olive, load: 0.9, reserve: 0.55, wet: 0.2, pencil: 0}
  # The fourpences.
  - {oval: [52..70, -3..3, 1.8, 1.1], count: 7, colour: amber, load: 1.1, ink: 0}
