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
    - {foliage: [0, -7, 15..22, 7..12], dab: 4.5, loose: 0.6, turn: -20, colour: sap with viridian 0.5, into: viridian with dusk 0.5, load: 0.6, fade: 1.6, wet: 0.3, reserve: 0.7, pencil: 0.3}
draw:
  - {wash: M 760 520 L 1000 440 R 1100 380 1200 312 1300 272 1400 260 1490 280 1590 350 L 1590 660 760 660 Z, colour: meadow with viridian 0.15, into: meadow with gamboge 0.3, toward: 110, load: 0.5, fade: 1.8, rough: 5, wet: 0.15, dry: 0.13, grain: 0.5, ink: 0}
  - {line: M 1072 396 R 1140 352 1210 306 1310 270, width: 1, load: 0, reserve: 0, pencil: 0.7}
  - {oval: [1220, 400, 130, 50], turn: -20, brush: drop, colour: gamboge, load: 0.3}
  # The far side turns from the sun, and a cloud's shadow lies in the fold.
  - {wash: M 1400 320 R 1470 290 1590 350 1600 480 1500 520 1480 420 1430 380 Z, colour: viridian with azure 0.4, into: cobalt with viridian 0.4, load: 0.36, reserve: 0, wet: 0.75, rough: 10, pencil: 0}
  - {wash: M 1060 490 R 1130 486 1220 470 1290 470 1250 530 1200 600 1070 610 Z, colour: sap with viridian 0.6, into: sap, toward: 90, load: 0.5, fade: 0.5, reserve: 0, wet: 0.45, rough: 8, pencil: 0}
  - {wash: M 1280 570 R 1320 516 1420 484 1480 450 1590 450 1590 650 1260 650 Z, colour: sap with viridian 0.6, into: bottle with azure 0.3, toward: 90, load: 0.42, fade: 1.5, reserve: 0, wet: 0.45, rough: 8, pencil: 0}
  - {wash: M 1170 350 R 1220 352 1300 396 1350 412 1290 432 1200 412 1120 410 Z, colour: viridian with azure 0.3, into: sap, toward: 90, load: 0.4, fade: 0.4, reserve: 0, wet: 0.4, rough: 8, pencil: 0}
  # Sheep tracks follow the slope round.
  - {stroke: [0, 0, 50..110, -26..-14], count: 9, at: [t(1230 1110) + -30..90, t(330 470)], width: 5..14, belly: 1, bend: -0.12, colour: sap with honey 0..0.7, load: 0.24, reserve: 0, wet: 0.55, dry: 0.35, pencil: 0.3}
  - {stroke: [0, 0, 50..90, 6..20], count: 6, at: [1330..1440, t(312 366)], width: 2..5, belly: 1, bend: -0.12, colour: sap, load: 0.25, reserve: 0, wet: 0.4, dry: 0.3, pencil: 0.3}
  # The path.
  - wash: M 1140 660 R 1196 604 1240 556 1268 502 1330 478 1400 456 1432 432 1396 408 1320 388 1258 366 1240 344 1268 320 1330 302 1370 284 1383 262 L 1389 262 R 1377 289 1333 307 1276 325 1254 344 1268 360 1324 379 1404 399 1452 430 1416 467 1346 495 1304 514 1282 566 1246 612 1216 660 Z
    colour: white
    into: cream with honey 0.2
    toward: 90
    load: 0.5
    rough: 4
    dry: 0.2
    wet: 0.14
    edge: 0
    ink: 0
  - {line: M 1306 516 R 1348 497 1418 469 1454 432 M 1398 410 R 1320 390 1256 368 1240 348 M 1278 327 R 1335 309 1377 291, width: 2.4, belly: 0.9, colour: olive with violet 0.4, load: 0.55, reserve: 0, dry: 0.3, pencil: 0}
  - {along: M 1262 504 R 1330 476 1400 454 1430 432, with: [{use: tuft, every: 17, upright: true, scale: 0.2..0.4}]}
  # A hedge comes down to the path, and goes on from the other side.
  - {use: elm, count: 3, at: [t(1536 1506 1478), t(372 382 388)], scale: t(1 1.35 0.8)}
  - {use: hedge, count: 8, at: [t(1560 1426), t(372 388 406) + -2..2]}
  - {use: hedge, count: 5, at: [t(1366 1296), t(418 436)], scale: t(1 0.5)}
  - {use: elm, count: 3, at: [t(1132 1104 1076), t(368 388 410)], scale: t(0.6 0.9 1.1)}
  - {oval: [1090..1330, 410..500, 1.3, 0.9], count: 60, colour: white or gamboge, load: 0.9, ink: 0, pencil: 0}
  - {use: elm, count: 2, at: [t(1196 1174), t(456 464)], scale: t(1.25 0.85)}
  # The garden.
  - {foliage: [t(1338 1362 1432 1456), t(228 234 228 238), t(22 16 22 14), t(18 12 16 10)], count: 4, dab: 5, colour: sap with cerulean 0.4, into: viridian with dusk 0.4, load: 0.55, fade: 1.4, wet: 0.25, reserve: 1, pencil: 0.5}
  - {wash: M 1402 246 V 232 L 1410 224 1419 232 V 246 Z, colour: rose with violet 0.3, load: 0.6, ink: 0.2}
  - {wash: M 1316 272 V 252 L 1374 246 V 240 H 1379 V 264 Z M 1393 264 V 240 H 1398 V 246 L 1446 249 V 270 Z, colour: cream, into: stone with honey 0.4, load: 0.5, rough: 1, ink: 0.25}
  - {wash: M 1446 270 V 249 L 1474 256 V 276 Z, colour: violet with cerulean 0.3, load: 0.65, ink: 0.15}
  - {line: M 1316 253 L 1374 247 M 1398 247 L 1446 250 1474 257, width: 1.6, colour: violet, load: 0.7}
  - {stroke: [0, 0, 3..7, 0], count: 18, at: [odd(1318 1400) + 0..42, 254..264], width: 1.6, colour: sienna with shadow 0.5, load: 0.4, reserve: 0, pencil: 0.4}
  - {box: [1379, 249, 14, 15], colour: viridian, into: bottle, load: 0.9, ink: 0.2}
  - {foliage: [t(1326 1424), 252, 9, 5], count: 2, dab: 2.4, loose: 1, colour: sap, into: rose, load: 0.8, pencil: 0.2}
  # Elder behind the wall, to set off the maypole.
  - {use: noon-bush, count: 5, at: [t(1330 1540), t(640 624 632)], scale: t(1 1.7 2.1 1.6)}
  - {foliage: [1340..1550, 566..616, 5..8, 2..3], count: 20, dab: 2.4, colour: cream, load: 0.5, reserve: 0.9, pencil: 0}
  - {use: noon-bush, count: 3, at: [t(1094 1140 1104), t(560 600 630)], scale: t(1.3 1.2)}
