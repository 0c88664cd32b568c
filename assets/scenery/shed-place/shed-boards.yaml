# The gable end from inside. It is darkest round the window, and runs out into paper at the sides.
page: shed
shown: ground
depth: 10
draw:
  - {wash: M 220 300 L 800 96 1380 300 V 740 H 220 Z, colour: ochre with sienna 0.4, into: sienna with shadow 0.3, load: 0.42, mingle: 1, rough: 6, wet: 0.2, dry: 0.18, grain: 0.6, ink: 0, pencil: 0}
  - {wash: M 396 604 V 240 L 800 98 1204 240 V 604 Z, colour: umber with sienna 0.45, into: umber with sepia 0.3, load: 0.8, fade: 1.15, mingle: 0.8, reserve: 0.6, rough: 7, wet: 0.22, grain: 0.45, ink: 0}
  # Each board has taken the tar differently.
  - count: 19
    at: [t(420 1180), 0]
    with:
      - {stroke: [0, t(240 108 240), -2..2, 600], width: 36..41, colour: sienna or umber or ochre or sepia or olive, load: 0.05..0.22, reserve: 0, dry: 0.15..0.45, rough: 2.4, edge: 0.8}
      - {stroke: [21, t(240 108 240) + 0..60, 19..23, 520..602], width: 1.2..2.8, belly: 0.8, bend: -0.006..0.006, colour: sepia, load: 0.4..0.9, reserve: 0, dry: 0.25, rough: 1}
      - {stroke: [-12..12, 260..400, -12..12, 420..580], count: 2, width: 1, belly: 1, bend: -0.02..0.02, colour: sepia, load: 0.3, reserve: 0, dry: 0.5}
      - {oval: [-8..8, 280..570, 2.6, 5], when: -1..1, colour: sepia, load: 0.5, reserve: 0, wet: 0.3}
  # The side walls come towards us.
  - {wash: M 398 240 V 604 L 316 672 R 330 500 318 270 Z, colour: umber with dusk 0.3, into: sienna, load: 0.75, fade: 0.15, toward: 180, reserve: 0, wet: 0.3, dry: 0.15, rough: 6, ink: 0}
  - {wash: M 1202 240 V 604 L 1290 676 R 1274 500 1286 270 Z, colour: sienna with umber 0.4, into: ochre, load: 0.55, fade: 0.2, toward: 0, reserve: 0, wet: 0.3, dry: 0.15, rough: 6, ink: 0}
  - {stroke: [0, t(256 290), 0, t(620 660)], count: 3, at: [t(372 310), 0], width: 2, belly: 1, colour: sepia, load: t(0.6 0.25), reserve: 0, dry: 0.35}
  - {stroke: [0, t(256 290), 0, t(620 660)], count: 3, at: [t(1228 1292), 0], width: 2, belly: 1, colour: sepia, load: t(0.6 0.25), reserve: 0, dry: 0.35}
  - {glow: [t(500 800 1090 640 780), t(370 196 340 570 340), t(130 220 140 260 190), t(170 70 130 90 130)], count: 5, colour: sepia with indigo 0.15, load: 0.55, grain: 0.2, reserve: 0}
  - {line: M 400 244 V 604 M 1200 244 V 604, width: 13, colour: sepia, load: 0.45, reserve: 0, wet: 0.35, dry: 0.2, rough: 2}
