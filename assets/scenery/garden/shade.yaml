# The big darks on the ground: along the foot of the wall, and under the two trees.
shown: ground
until: 05-depth
depth: 440
parts:
  # 200 across, and breaking into dabs on the side away from the sun.
  tree-shadow:
    - {oval: [0, 0, 100, 28], colour: viridian with dusk 0.25, into: pine with dusk 0.3, load: 0.3, mingle: 1, reserve: 0, rough: 16, wet: 0.4, dry: 0.14, edge: 0.8, grain: 0.6}
    - {foliage: [30..80, fan(-20 26), 26..46, 3..5], count: 3, dab: 7, loose: 0.7, colour: viridian with dusk 0.25, into: viridian, load: 0.2, reserve: 0, wet: 0.25, edge: 0.8}
  wall-foot:
    - {every: 26..44, upright: true, with: [{foliage: [0, -3..3, 26..40, 6..12], dab: 5, loose: 0.7, colour: pine with viridian 0..0.4, into: pine with indigo 0.5, load: 0.25..0.55, reserve: 0, wet: 0.25}]}
draw:
  - {line: M 60 434 R 240 428 520 426 760 426 M 944 426 R 1150 426 1380 431 1540 440, width: 34, belly: 0.3, brush: shadow, colour: shadow with umber 0.25, into: shadow with umber 0.25, load: 0.34, fade: 1, wet: 0.55, rough: 6}
  - {foliage: [t(150 250 1420 1490), 428, t(90 80 80 60), 22], count: 4, dab: 11, loose: 0.7, brush: shadow, colour: dusk with shadow 0.4, into: dusk with pine 0.4, load: 0.55, fade: 1, pencil: 0}
  - {along: M 60 458 R 240 454 520 450 756 449, with: [{use: wall-foot}]}
  - {along: M 956 449 R 1150 448 1380 453 1540 462, with: [{use: wall-foot}]}
  - {use: tree-shadow, count: 2, at: [t(170 270), t(490 498)], scale: t(1.2 1.1)}
  - {use: tree-shadow, at: [1450, 490]}
  - {foliage: [t(236 300 1420 1480), t(472 480 482 478), 60, 16], count: 4, dab: 7, loose: 0.5, colour: pine with indigo 0.5, load: 0.55, reserve: 0, wet: 0.5}
