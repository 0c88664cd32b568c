# The big darks on the ground: along the foot of the wall, and under the two trees.
shown: ground
depth: 440
parts:
  sun-fleck:
    - {foliage: [0, 0, 8..22, 2..4], dab: 4, loose: 0.6, colour: lime with gamboge 0.3, into: lime, load: 0.5, reserve: 0.8, wet: 0.25, pencil: 0}
draw:
  - {wash: M -80 414 R 240 400 520 398 772 398 L 772 444 R 500 448 240 452 -80 460 Z M 928 398 R 1150 399 1400 405 1690 420 L 1690 462 R 1380 449 928 444 Z, brush: shadow, colour: shadow with ochre 0.3, into: dusk with pine 0.3, toward: 90, load: 0.25, fade: 1.8, wet: 0.3, rough: 4, pencil: 0}
  - {foliage: [t(90 250 400 1400 1540), 426, t(130 130 80 120 110), 26], count: 5, dab: 13, loose: 0.7, brush: shadow, colour: dusk with shadow 0.4, into: dusk with pine 0.4, load: 0.4, fade: 1, pencil: 0}
  - {line: M -70 462 R 240 454 520 450 764 448 M 940 448 R 1150 448 1380 453 1680 468, width: 15, belly: 0.3, colour: pine with indigo 0.4, into: pine, load: 0.7, reserve: 0, wet: 0.5, rough: 7, pencil: 0}
  - {foliage: [t(150 300 380 250), t(500 492 512 560), t(190 170 100 150), t(48 36 24 46)], count: 4, dab: 14, loose: 0.6, colour: viridian with dusk 0.3, into: pine with dusk 0.25, load: 0.42, mingle: 1, reserve: 0, wet: 0.32, edge: 0.8, grain: 0.6, pencil: 0}
  - {foliage: [t(1400 1520 1490), t(490 506 556), t(140 140 130), t(32 44 34)], count: 3, dab: 14, loose: 0.6, colour: viridian with dusk 0.3, into: pine with dusk 0.25, load: 0.42, mingle: 1, reserve: 0, wet: 0.32, edge: 0.8, grain: 0.6, pencil: 0}
  - {use: sun-fleck, count: 14, at: [230..450, 486..560]}
  - {use: sun-fleck, count: 10, at: [1330..1560, 490..570]}
