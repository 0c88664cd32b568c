# The upper town, which is a long way off: few washes, little pen, and blue in every shade.

# A cottage 52 wide and 44 high, side on, with its foot at the origin. The caller's colour is its roof.
town-house:
  - {wash: M 14 0 V -23 L 21 -39 29 -24 V -3 Z, colour: shadow with cerulean 0.3, into: shadow with rose 0.3, load: 0.55, fade: 0.3, toward: 90, wet: 0.35, ink: 0, pencil: 0.6}
  - {wash: M -22 0 L -21 -24 H 14 V 0 Z, colour: cream or cream with rose 0.4 or white, into: cream with ochre 0.3, load: 0.45, fade: 0.6, toward: 90, wet: 0.2, ink: 0, pencil: 0.6}
  - {box: [-21, -23, 35, 4], brush: shadow, load: 0.5}
  - {box: [-2, -46, 4.5, 10], at: [-12..12, 0], colour: sienna with rose 0.5, into: shadow, load: 0.7, toward: 0, ink: 0}
  - {wash: M -25 -22 L -16 -39 Q 2 -37.5 21 -39.5 L 15 -22 Q -4 -21 -25 -22 Z, into: cream with shadow 0.4, load: 0.5..0.7, fade: 0.65, toward: 0..180, grain: 0.6, dry: 0.2, wet: 0.26, rough: 1.3, ink: 0}
  - {stroke: [21, -39.5, 30.5, -23], width: 1.1, colour: dusk, load: 0.6, dry: 0.2}
  - {stroke: [0, -17, 0, -11.5..-9.5], count: 3, at: [t(-15 8) + -1..1, 0], width: 3..4, colour: dusk, into: cerulean, load: 0.5..1, rough: 0.5, when: -1..5}

# The same, gable on, 44 wide.
town-gable:
  - {wash: M 2 0 V -27 H 24 V -4 Z, colour: shadow with cerulean 0.3, into: shadow with rose 0.3, load: 0.55, fade: 0.3, toward: 90, wet: 0.35, ink: 0, pencil: 0.6}
  - {wash: M -20 0 V -27 L -9 -44 3 -27 V 0 Z, colour: cream or cream with rose 0.4 or white, into: cream with ochre 0.4, load: 0.5, fade: 0.6, toward: 90, wet: 0.2, ink: 0.1, pencil: 0.6}
  - {box: [8, -50, 4.5, 10], colour: sienna with rose 0.5, into: shadow, load: 0.7, toward: 0, ink: 0}
  - {wash: M -9 -45 L 15 -44 27 -27 3 -25 Z, into: shadow, load: 0.55..0.75, fade: 0.65, toward: 20, grain: 0.6, dry: 0.18, wet: 0.26, rough: 1.3, ink: 0}
  - {stroke: [-9, -45, -22, -26], width: 1.3, load: 0.8, dry: 0.2}
  - {stroke: [0, 0, 0, 5..6.5], count: 3, at: [t(-9 -14 -3), t(-31 -18 -18)], width: 3..4, colour: dusk, into: cerulean, load: 0.5..1, rough: 0.5, when: -1..5}

# Trees about 60 wide and 40 high, run together in one puddle, with their foot at the origin.
town-trees:
  - {foliage: [t(-16 16) + -4..4, t(-12 -24 -12) + -3..3, 14..20, 12..16], count: 3, dab: 6, loose: 0.55, colour: lime with viridian 0.3..0.8, into: viridian with cerulean 0.3..0.7, load: 0.45, mingle: 1, wet: 0.36, edge: 0.45, reserve: 0.9, pencil: 0.22}
  - {foliage: [4..16, t(-5 -18), t(20 10), 6], count: 2, dab: 4.5, loose: 0.85, colour: viridian, into: dusk with viridian 0.4, load: 0.34, reserve: 0, wet: 0.45}

# A pointed window 10 wide and 22 high, with its sill at the origin.
town-lancet:
  - {wash: M -5 0 V -14 Q -4 -20 0 -22 Q 4 -20 5 -14 V 0 Z, colour: indigo with dusk 0.5, into: cerulean, load: 0.95, fade: 0.6, toward: 90, dry: 0.16, wet: 0.15, rough: 0.7, ink: 0}
  - {line: M 0 -20 V 0 M -5 -10 H 5, width: 0.8, colour: cream, into: cream, load: 0.3, reserve: 0.85, pencil: 0.4}
  - {stroke: [-6.5, 1.6, 7, 1.6], width: 1.6, brush: shadow}
