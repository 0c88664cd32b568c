# The darkest thing in the picture, beside the lightest.
page: 02-roots
at: [850, 612]
depth: 610
spreads: [170, 230]
parts:
  # A bough 70 across, with the sun on its upper side.
  bough:
    - {foliage: [0, 0, 34, 22], dab: 6, loose: 0.6, colour: bottle with sap 0.25..0.55, into: bottle with indigo 0.65, toward: 65, load: 1, fade: 1.8, wet: 0.25, reserve: 0.85, pencil: 0.4}
    - {stroke: [0, 0, -9..7, -12..-5], count: 8, at: [t(-30 26), t(-6 -18 -20 -10)], width: 2.4, tip: 0.1, colour: bottle with sap 0.3, load: 1, pencil: 0.3}
    - {foliage: [-10, -12, 15, 5], turn: -20, dab: 3, loose: 1, colour: sap, into: olive, load: 0.85, reserve: 0.5, wet: 0.25, pencil: 0, when: -1..2}
draw:
  - {use: turf-shadow, at: [16, 0], scale: 1.1}
  - {foliage: [14, -38, 56, 34], dab: 7, loose: 0.3, colour: bottle with indigo 0.6, load: 1.8, reserve: 1, pencil: 0}
  - {wash: M -12 0 Q -2 -20 -8 -70 H 22 Q 10 -30 22 0 Z, colour: sepia with indigo 0.4, into: madder with sepia 0.6, toward: 90, load: 1.8, fade: 0.7, grain: 0.8, rough: 3, ink: 0}
  - {foliage: [-12, -190, 84, 134], dab: 8, loose: 0.3, colour: bottle, into: bottle with indigo 0.7, toward: 20, load: 1.3, fade: 1.4, reserve: 1, pencil: 0.3}
  - {use: bough, count: 6, at: [t(-86 -64 -30 8 34 48), t(-226 -278 -300 -330 -300 -250)], turn: t(-30 14), scale: 0.8..1}
  - {use: bough, count: 9, at: [t(-4 -44 14 46 -60 -8 40 -20 36), t(-270 -236 -216 -190 -170 -160 -132 -100 -86)], turn: -16..14, scale: 0.9..1.15}
  # The fourpences.
  - {oval: [62..76, -3..3, 1.8, 1.1], count: 7, colour: amber, load: 1.1, ink: 0}
