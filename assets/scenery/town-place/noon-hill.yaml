# Chalk down, with the path going up it to the walled garden.
page: 02-roots
shown: ground
at: [0, 0]
depth: 20
parts:
  # A hedgerow tree 50 high, blue with distance.
  elm:
    - {foliage: [8, 0, 20, 4], dab: 4, colour: viridian with violet 0.5, load: 0.55, reserve: 0, wet: 0.2, pencil: 0}
    - {line: M 0 0 L 1 -20, width: 2.4, colour: dusk with umber 0.4, load: 0.9}
    - {foliage: [t(-7 8 0), t(-20 -23 -36), 13..17, 10..14], count: 3, dab: 5, loose: 0.6, colour: meadow with viridian 0.5, into: viridian with dusk 0.45, load: 0.55, fade: 1.6, wet: 0.3, reserve: 0.85, pencil: 0.3}
  hedge:
    - {foliage: [0, -7, 15..22, 7..12], dab: 4.5, loose: 0.6, turn: -20, colour: sap with viridian 0.6, into: viridian with dusk 0.45, load: 0.5, fade: 1.6, wet: 0.4, reserve: 0.7, pencil: 0.3}
draw:
  - {wash: M 900 520 L 1000 440 R 1100 380 1200 312 1300 272 1400 260 1480 278 1520 316 1516 370 1530 420 1504 480 1516 540 1496 600 L 1490 660 900 660 Z, colour: meadow with viridian 0.4, into: meadow with gamboge 0.3, toward: 100, load: 0.34, fade: 1.9, rough: 9, wet: 0.42, dry: 0.16, grain: 0.5, ink: 0, pencil: 0}
  - {line: M 1072 396 R 1140 352 1210 306 1310 270 M 1474 278 L 1520 306, width: 1, load: 0, reserve: 0, pencil: 0.7}
  - {oval: [0, 0, t(110 90), t(44 30)], count: 2, at: [t(1230 1340), t(420 330)], turn: -16, brush: drop, colour: gamboge with meadow 0.4, load: 0.35, pencil: 0}
  - {wash: M 1110 384 R 1160 340 1210 308 1300 272 L 1310 290 1220 330 1130 400 Z, colour: sap with viridian 0.6, into: meadow, toward: 60, load: 0.36, fade: 0.2, reserve: 0.5, wet: 0.2, rough: 4, ink: 0, pencil: 0}
  # A cloud's shadow lies in the fold, and the near bank is in shade.
  - reserve: 0
    wet: 0.45
    rough: 10
    pencil: 0
    with:
      - {wash: M 1380 330 R 1450 306 1510 330 1500 390 1400 410 1330 392 1370 366 Z, colour: viridian with cobalt 0.5, load: 0.28, wet: 0.9, edge: 0}
      - {wash: M 1120 380 R 1190 340 1230 360 1290 394 1250 412 1150 420 Z, colour: viridian with cobalt 0.4, load: 0.26, wet: 0.9, edge: 0}
      - {wash: M 1080 500 R 1160 484 1230 484 1262 490 1230 550 1190 610 1080 610 Z, colour: sap with viridian 0.6, into: bottle with azure 0.3, toward: 90, load: 0.45}
      - {wash: M 1290 570 R 1326 520 1420 486 1480 456 1490 520 1480 640 1270 650 Z, colour: sap with viridian 0.5, into: bottle with azure 0.3, toward: 150, load: 0.2, fade: 2.8, wet: 0.7}
  - {stroke: [0, 0, 70..100, -24..-14], count: 7, at: [t(1450 1470 1450 1460), t(340 620)], width: 34..46, belly: 0.7, brush: scumble, dry: 0.62, wet: 0.4, rough: 8, colour: sap with viridian 0.4, load: 0.22, pencil: 0}
  # Sheep tracks follow the slope round.
  - {stroke: [0, 0, 50..110, -26..-14], count: 9, at: [t(1230 1130) + -30..90, t(330 470)], width: 5..14, belly: 1, bend: -0.12, colour: sap with honey 0..0.7, load: 0.22, reserve: 0, wet: 0.55, dry: 0.35, pencil: 0.3}
  # The path.
  - {wash: M 1146 660 R 1196 604 1240 556 1268 502 1330 478 1400 456 1424 434 1392 408 1320 388 1258 366 1240 344 1268 320 1330 302 1370 284 1383 262 L 1389 262 R 1377 289 1333 307 1276 325 1254 344 1268 360 1324 379 1402 399 1444 432 1416 467 1346 495 1304 514 1282 566 1246 612 1216 660 Z, colour: cream, into: cream with honey 0.4, toward: 90, load: 0.25, reserve: 1, rough: 4, dry: 0.18, wet: 0.18, edge: 0, ink: 0, pencil: 0.5}
  - {line: M 1306 516 R 1348 497 1418 469 1446 436 M 1320 390 R 1256 368 1240 348, width: 3.4, belly: 0.9, colour: olive with violet 0.4, load: 0.4, reserve: 0, dry: 0.4, wet: 0.3, pencil: 0}
  # One hedge crosses the hill. The stile is in it, the fox under it and the tea at its end.
  - {use: elm, count: 3, at: [t(1510 1488 1466), t(384 390 398)], scale: t(0.8 1.3 0.8)}
  - {use: hedge, count: 7, at: [t(1516 1430), t(392 402 408) + -2..2], scale: 1.1}
  - {use: hedge, count: 7, at: [t(1366 1240), t(416 424 432)], scale: t(1 0.7 1)}
  - {use: elm, count: 3, at: [t(1226 1196 1168), t(438 446 456)], scale: t(0.9 1.4 0.9)}
  - {oval: [1140..1330, 440..500, 1.3, 0.9], count: 40, colour: white or gamboge, load: 0.8, ink: 0, pencil: 0}
  # A fence goes on up beside the path, to the gorse where the sledge ran in.
  - {along: M 1348 384 R 1310 372 1278 358, with: [{trace: 0.7, colour: dusk, load: 0.45, reserve: 0, dry: 0.3, at: [0, -6]}, {every: 15, upright: true, with: [{stroke: [0, 0, -1..1, -12], width: 1.8, colour: umber with cobalt 0.5, load: 0.7}]}]}
  - {use: hedge, count: 3, at: [t(1334 1366), t(346 336)], scale: t(0.9 0.6)}
  - {oval: [1322..1372, 328..340, 1.5, 1.1], count: 14, colour: gamboge, load: 0.7, ink: 0, pencil: 0}
  - {use: hedge, count: 4, at: [t(1196 1306), t(318 296 278)], scale: 0.7}
  # A bank of bushes for the bath chair to have stopped against.
  - {use: hedge, count: 3, at: [t(1272 1326), t(488 466)], scale: t(1.3 1.5 1)}
  # The garden, with a wall high enough for what has been left under it.
  - at: [-277, -170]
    stretch: [1.2, 1.64]
    with:
      - {foliage: [t(1338 1362 1432 1456), t(236 240 237 243), t(22 16 22 14), t(18 12 16 10)], count: 4, dab: 5, colour: sap with cerulean 0.4, into: viridian with dusk 0.4, load: 0.55, fade: 1.4, wet: 0.25, reserve: 1, pencil: 0.5}
      - {wash: M 1316 272 V 252 L 1374 246 V 240 H 1379 V 264 Z M 1393 264 V 240 H 1398 V 246 L 1446 249 V 270 Z, colour: cream, into: stone with honey 0.4, load: 0.35, rough: 1.6, wet: 0.25, dry: 0.15, ink: 0}
      - {wash: M 1446 270 V 249 L 1474 256 V 276 Z, colour: violet with cerulean 0.3, load: 0.5, wet: 0.3, ink: 0}
      - {line: M 1316 253 L 1374 247 M 1398 247 L 1446 250 1474 257, width: 1.6, colour: violet, load: 0.7}
      - {stroke: [0, 0, 3..7, 0], count: 18, at: [odd(1318 1400) + 0..42, 254..264], width: 1.6, colour: sienna with shadow 0.5, load: 0.4, reserve: 0, pencil: 0.4}
      - {box: [1379, 249, 14, 15], colour: viridian, into: bottle, load: 0.9, ink: 0.2}
      - {foliage: [t(1326 1424), 252, 9, 5], count: 2, dab: 2.4, loose: 1, colour: sap, into: viridian, load: 0.7, pencil: 0.2}
  - {use: hedge, count: 3, at: [t(1456 1496), t(524 514)], scale: t(1.2 1.5 1)}
  # Elder behind the wall, to set off the maypole and the lychgate.
  - {foliage: [t(1320 1380 1450 1496), t(610 590 604 620), t(40 54 50 26), t(34 56 42 22)], count: 4, dab: 10, loose: 0.55, colour: sap with meadow 0.3, into: bottle with dusk 0.35, toward: 80, load: 0.6, fade: 2, wet: 0.35, reserve: 0.8, pencil: 0.3}
  - {foliage: [1330..1490, 566..616, 5..8, 2..3], count: 12, dab: 2.4, colour: cream, load: 0.5, reserve: 0.8, pencil: 0}
  - {foliage: [t(1130 1168), t(560 574), t(40 36), t(60 36)], count: 2, dab: 9, loose: 0.6, colour: sap with viridian 0.5, into: bottle with dusk 0.4, toward: 140, load: 0.7, fade: 1.8, wet: 0.35, reserve: 0.8, pencil: 0.3}
