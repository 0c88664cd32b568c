# Three poplars leaning from the gale, and the wire that runs to the third.
page: 04-storm
at: [0, 0]
shown: ground
depth: 20
draw:
  - {line: M 1450 400 Q 1454 320 1430 290, colour: pitch, load: 1.1, width: 2.94, reserve: 0.9, tip: 0.2}
  - {wash: M 1450 390 R 1440 330 1436 315 1426 300 1416 240 1442 310 1456 315 1460 330 Z, colour: pitch with prussian 0.25, into: night, load: 0.85, ink: 0, rough: 7, wet: 0.15, dry: 0.05, mingle: 0.6, pencil: 0.5}
  - {stroke: [0, 0, -20..-8, -44..-24], colour: pitch with night 0.5, load: 0.38, width: 2..6, belly: 0.9, reserve: 0, pencil: 0, count: 44, at: [t(1426 1446 1452) + t(0.2 1 0.9) * -10..10, t(270 370)], bend: -0.12, dry: 0.3, edge: 0}
  - {foliage: [0, 0, 9, 30], colour: pitch, into: night, load: 0.42, dab: 3.4, loose: 1, wet: 0.2, pencil: 0, ink: 0, count: 7, at: [t(1420 1440 1448), t(266 360)], reserve: 0}
  - {line: M 1484 480 Q 1488 335 1464 240, colour: pitch, load: 1.1, width: 3.82, reserve: 0.9, tip: 0.2}
  - {wash: M 1484 460 R 1471 400 1467 325 1458 250 1450 190 1477 260 1493 325 1497 400 Z, colour: pitch with prussian 0.25, into: night, load: 0.95, ink: 0, rough: 7, wet: 0.15, dry: 0.05, mingle: 0.6, pencil: 0.5}
  - {stroke: [0, 0, -20..-8, -44..-24], colour: pitch with night 0.5, load: 0.43, width: 2..6, belly: 0.9, reserve: 0, pencil: 0, count: 44, at: [t(1460 1480 1486) + t(0.2 1 0.9) * -13..13, t(220 440)], bend: -0.12, dry: 0.3, edge: 0}
  - {foliage: [0, 0, 12, 30], colour: pitch, into: night, load: 0.47, dab: 3.4, loose: 1, wet: 0.2, pencil: 0, ink: 0, count: 7, at: [t(1454 1474 1482), t(216 430)], reserve: 0}
  - {line: M 1530 690 Q 1534 415 1510 190, colour: pitch, load: 1.1, width: 7.06, reserve: 0.9, tip: 0.2}
  - {wash: M 1530 570 R 1506 510 1502 355 1498 200 1496 140 1528 210 1550 355 1554 510 Z, colour: pitch with prussian 0.25, into: night, load: 1.1, ink: 0, rough: 7, wet: 0.15, dry: 0.05, mingle: 0.6, pencil: 0.5}
  - {stroke: [0, 0, -20..-8, -44..-24], colour: pitch with night 0.5, load: 0.5, width: 2..6, belly: 0.9, reserve: 0, pencil: 0, count: 44, at: [t(1506 1526 1532) + t(0.2 1 0.9) * -24..24, t(170 550)], bend: -0.12, dry: 0.3, edge: 0}
  - {foliage: [0, 0, 22, 30], colour: pitch, into: night, load: 0.55, dab: 3.4, loose: 1, wet: 0.2, pencil: 0, ink: 0, count: 7, at: [t(1500 1520 1528), t(166 540)], reserve: 0}
  - {line: M 1404 372 Q 1450 420 1504 400, colour: moonlit with cobalt 0.5, load: 0.8, width: 1.2, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - at: [1528, 690]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [0.4, 0.63]}
