# Chalk down, with the path going up it to the walled garden.
page: 02-roots
shown: ground
at: [0, 0]
depth: 20
draw:
  - {wash: M 760 520 L 1000 440 R 1100 376 1200 308 1300 268 1400 256 1500 274 1590 320 L 1590 660 760 660 Z, colour: meadow with cerulean 0.35, into: meadow with gamboge 0.25, toward: 100, load: 0.55, fade: 1.4, rough: 5, dry: 0.1, grain: 0.5, ink: 0}
  # The cloud's shadow, and the folds of the ground.
  - {wash: M 1290 352 R 1380 318 1470 296 1580 322 1590 400 1500 386 1420 362 Z, colour: viridian with azure 0.4, into: viridian with cobalt 0.5, load: 0.5, reserve: 0, wet: 0.4, rough: 8}
  - {wash: M 1060 420 R 1130 392 1220 404 1310 436 1240 452 1200 500 1070 520 Z, colour: sap with viridian 0.5, into: sap, load: 0.4, reserve: 0, wet: 0.45, rough: 8}
  - {wash: M 1300 540 R 1400 496 1500 450 1590 440 1590 640 1290 640 Z, colour: sap with viridian 0.5, into: bottle with azure 0.3, toward: 90, load: 0.4, fade: 1.4, reserve: 0, wet: 0.4, rough: 8}
  - {stroke: [0, 0, 30..70, -12..-4], count: 26, at: [1090..1480, 400..520], width: 2..5, belly: 1, bend: -0.1, brush: scumble, colour: sap or olive or honey, load: 0.5, dry: 0.45, pencil: 0.3}
  # The path.
  - wash: M 1140 650 R 1196 600 1240 556 1268 502 1330 474 1410 452 1440 430 1400 410 1310 392 1230 372 1196 346 1232 318 1310 298 1368 282 1381 262 L 1390 262 R 1378 288 1314 305 1244 324 1214 345 1240 363 1316 381 1410 398 1464 428 1428 466 1346 494 1304 514 1282 566 1246 612 1216 650 Z
    colour: white
    into: cream
    toward: 90
    load: 0.5
    rough: 2.5
    dry: 0.12
    ink: 0.12
  - {line: M 1306 516 R 1348 496 1430 468 1466 430 M 1404 412 R 1310 394 1228 374 1196 350 M 1246 326 R 1316 307 1378 290, width: 2.4, belly: 0.9, colour: olive with violet 0.4, load: 0.6, reserve: 0, dry: 0.3, pencil: 0}
  # A hedge comes down to the path, and goes on from the other side.
  - {use: noon-bush, count: 7, at: [t(1560 1428), t(352 374 400) + -2..2], scale: 0.45..0.7}
  - {use: noon-bush, count: 4, at: [t(1364 1300), t(418 440)], scale: t(0.6 0.4) + -0.08..0.08}
  - {use: noon-bush, count: 3, at: [t(1090 1140), t(398 366)], scale: t(0.7 0.35)}
  - {oval: [1090..1330, 400..520, 1.4, 1], count: 60, colour: white or gamboge, load: 0.9, ink: 0, pencil: 0}
  # The garden.
  - {foliage: [t(1338 1362 1432 1456), t(224 230 226 236), t(22 16 22 14), t(18 12 16 10)], count: 4, dab: 5, colour: sap with cerulean 0.3, into: viridian with dusk 0.4, load: 0.65, fade: 1.4, wet: 0.2, reserve: 1, pencil: 0.6}
  - {foliage: [1334, 218, 13, 8], dab: 3, loose: 1, colour: rose, into: white, load: 0.6, reserve: 0.9, pencil: 0}
  - {wash: M 1396 242 V 228 L 1405 219 1416 228 V 242 Z, colour: terracotta, load: 0.6, ink: 0.2}
  - {wash: M 1312 268 V 246 L 1374 241 V 235 H 1379 V 264 Z M 1393 264 V 235 H 1398 V 241 L 1452 244 V 268 Z, colour: cream, into: honey with rose 0.3, load: 0.75, rough: 1, ink: 0.35}
  - {wash: M 1452 268 V 244 L 1484 250 V 271 Z, colour: violet with honey 0.3, load: 0.75, ink: 0.2}
  - {line: M 1312 247 L 1374 242 M 1398 242 L 1452 245 1484 251, width: 2, colour: terracotta with violet 0.4, load: 0.8}
  - {stroke: [0, 0, 4..8, 0], count: 18, at: [odd(1314 1400) + 0..48, 249..263], width: 1.6, colour: sienna, load: 0.4, reserve: 0, pencil: 0.4}
  - {box: [1379, 245, 14, 19], colour: viridian, into: bottle, load: 1, ink: 0.2}
  # Trees behind the wall, to set off the maypole.
  - {use: noon-bush, count: 5, at: [t(1345 1560), t(622 610 600)], scale: t(1.2 1.9 1.7 2.2)}
  - {use: noon-bush, count: 2, at: [t(1085 1110), t(580 622)], scale: t(1.3 1.2)}
