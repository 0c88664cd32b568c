# The corner of Mrs Arden's cottage, in its own shade, with the window open and the fire lit.
page: 07-return
shown: ground
at: [0, 0]
depth: 200
draw:
  - {wash: M 1172 210 L 1570 170 Q 1584 460 1566 724 L 1166 690 Q 1176 450 1172 210 Z, ink: 0.15, colour: violet with cream 0.45, into: violet with cerulean 0.3, load: 0.58, mingle: 0.6, fade: 1.25, rough: 4, grain: 0.7, dry: 0.06, wet: 0.15}
  - {glow: [1300, 580, 170, 110], reserve: 0, colour: honey with rose 0.4, load: 0.35}
  - {line: M 1174 260 Q 1178 460 1171 686, width: 11, colour: cream, into: honey, load: 0.55, reserve: 0.95, rough: 3, dry: 0.15}
  - {wash: M 1172 220 L 1570 180 V 290 Q 1400 276 1172 300 Z, reserve: 0, ink: 0, wet: 0.5, edge: 0.4, colour: dusk, into: violet, load: 0.7, toward: 90, fade: 0.4, rough: 6}
  - {wash: M 1172 640 Q 1300 620 1440 650 V 712 L 1168 690 Z, reserve: 0, ink: 0, wet: 0.7, edge: 0.4, colour: violet, into: dusk, load: 0.45, toward: 90, rough: 8}
  - {box: [0, 0, 20..34, 9..13], ink: 0, rough: 2, colour: sienna with violet 0.5 or violet, load: 0.25, count: 14, at: [t(1190 1400), 600..680], round: 4, reserve: 0, wet: 0.3}
  - {wash: M 1118 246 Q 1150 150 1226 70 Q 1262 30 1330 26 L 1540 24 Q 1590 90 1584 210 Q 1470 214 1400 226 Q 1300 200 1220 238 Q 1160 258 1118 246 Z, ink: 0.15, colour: honey with amber 0.25, into: umber with sienna 0.4, load: 0.85, mingle: 0, toward: 35, fade: 1.1, rough: 6, dry: 0.12, grain: 0.8, wet: 0.22}
  - {stroke: [0, 0, t(-30 -4), 36..70], width: 1.5..4, pencil: 0, colour: umber or sienna or violet or umber, load: 0.45, count: 80, at: [t(1240 1570), 40..150], belly: 1, reserve: 0, dry: 0.3}
  - {stroke: [0, 0, -24, 36..50], width: 1.5..3, pencil: 0, colour: sienna or cream, load: 0.55, count: 26, at: [t(1156 1250) + 0..20, t(194 80) + -6..10], belly: 1, reserve: 0.3}
  - {foliage: [0, 0, 30..46, 12], pencil: 0, colour: olive, into: umber, load: 0.3, count: 3, at: [t(1340 1540), t(180 130 170)], dab: 5, loose: 0.9, reserve: 0.2, wet: 0.4}
  - {wash: M 1290 24 L 1580 10 1590 90 Q 1520 104 1480 78 Q 1440 96 1400 68 Q 1330 74 1290 24 Z, ink: 0, colour: white, into: cerulean with violet 0.3, load: 0.12, rough: 12, wet: 0.4, pencil: 0}
  - {line: M 1124 247 Q 1166 258 1222 238 Q 1300 202 1400 227 Q 1470 215 1578 212, width: 13, colour: sepia with plum 0.3, into: indigo, load: 1.1, rough: 5, dry: 0.1, belly: 0.6, wet: 0.15}
  - {wash: M 1216 312 L 1418 304 1420 522 1216 516 Z, ink: 0.15, colour: sepia with madder 0.5, into: sepia with plum 0.5, load: 1.45, rough: 1.5, grain: 0.6, toward: -60}
  - {wash: M 1240 400 Q 1320 350 1416 390 V 518 H 1230 Z, ink: 0, colour: sienna with madder 0.3, into: amber, load: 1.05, toward: 90, wet: 0.9, rough: 8, edge: 0, pencil: 0, reserve: 0.9}
  - {wash: M 1218 314 H 1256 Q 1250 390 1226 420 L 1234 512 H 1218 Z, ink: 0.15, colour: rose, into: madder with violet 0.4, load: 0.65, rough: 1.5}
  - {line: M 1232 318 L 1224 410 M 1244 318 Q 1242 370 1228 410, width: 1.6, colour: madder, load: 0.5, reserve: 0}
  - {line: M 1214 516 V 310 L 1420 302 V 520, width: 6, colour: cream, into: violet, load: 0.4, reserve: 1, pencil: 0.9}
  - {line: M 1202 298 L 1430 290, width: 13, colour: umber, into: sepia with indigo 0.4, load: 1, rough: 2, dry: 0.1}
  - {wash: M 1212 312 L 1146 296 1146 536 1212 516 Z, ink: 0.15, colour: cerulean, into: cream, load: 0.35, reserve: 0.45, rough: 1}
  - {line: M 1212 312 L 1146 296 V 536 L 1212 516, width: 6, colour: teal, into: bottle, load: 0.85, reserve: 1, pencil: 0.9}
  - {line: M 1180 305 V 525 M 1147 376 L 1212 380 M 1147 456 L 1212 448, width: 2.6, colour: teal, load: 0.9, reserve: 1}
  - {stroke: [1154, 366, 1174, 322], width: 5, pencil: 0, colour: white, load: 0.1, belly: 1, reserve: 0.8}
  - {wash: M 1200 536 L 1430 542 1436 570 1214 556 Z, reserve: 0, ink: 0, wet: 0.35, edge: 0.4, colour: dusk, load: 0.6}
  - {wash: M 1208 512 L 1426 517 1432 532 V 543 L 1194 537 V 526 Z, ink: 0.45, colour: cream, into: stone with violet 0.4, load: 0.55, rough: 1.2}
  - {wash: M 1456 346 L 1548 342 1550 706 1456 698 Z, ink: 0.15, colour: plum with dusk 0.5, into: amber with sienna 0.5, load: 0.8, rough: 1.5, toward: 90, edge: 0.2}
  - {wash: M 1456 346 L 1500 344 V 700 L 1456 698 Z, reserve: 0, ink: 0, wet: 0, edge: 0.4, colour: sepia, into: plum, load: 0.7, toward: 90, fade: 0.3}
  - {wash: M 1494 356 L 1548 344 1550 706 1494 688 Z, ink: 0.15, colour: teal, into: bottle with dusk 0.4, load: 0.95, rough: 1, grain: 0.7}
  - {line: M 1512 356 V 690 M 1530 352 V 696, width: 1.2, colour: indigo, load: 0.7}
  - {oval: [1503, 530, 4, 4], ink: 0, colour: gamboge, load: 1.1}
  - {line: M 1446 340 V 700 M 1560 340 V 714, width: 10, colour: ochre with umber 0.6, into: umber with violet 0.5, load: 0.85, reserve: 1, rough: 1.5}
  - {wash: M 1440 350 L 1502 280 1566 348 Z, ink: 0.15, colour: violet, into: dusk, load: 0.9}
  - {line: M 1426 358 Q 1470 316 1502 272 Q 1540 320 1580 356, width: 15, colour: tile with umber 0.5, into: plum with dusk 0.5, load: 0.95, reserve: 1, rough: 2, pencil: 0.8}
  - {line: M 1446 330 L 1501 266 1530 298, width: 5, colour: white, load: 0.1, reserve: 1, belly: 0.8, rough: 2}
  - {foliage: [1540, 706, 26, 22], pencil: 0.25, colour: sap, into: bottle, load: 0.8, dab: 5, loose: 0.8}
  - {foliage: [1166, 660, 42, 44], pencil: 0.25, colour: sap with bottle 0.5, into: indigo, load: 0.95, dab: 6, loose: 0.8}
  - {foliage: [1182, 598, 20, 32], pencil: 0.25, colour: sap, into: bottle, load: 0.85, dab: 5, loose: 0.9}
  - {oval: [0, 0, 2.6, 2.6], ink: 0, colour: gamboge, load: 1, count: 30, at: [1140..1198, 580..676], pencil: 0}
  - {line: M 1190 692 L 1440 708, width: 9, colour: bottle, into: indigo, load: 0.8, rough: 4, wet: 0.3, dry: 0.2}
  - {use: bank-tuft, at: [t(1140 1420), t(700 712)], scale: 0.8..1.3, count: 10}
life:
  - seconds: 3.4
    at: [1128, phase(0:258 0.7:262 1:420)]
    opacity: phase(0:0 0.3:1 0.9:1 1:0)
    draw:
      - {oval: [0, 0, 1.8, 3.4], ink: 0, colour: white, into: rinse, load: 0.5, pencil: 0}
  - seconds: 4.7
    at: [1140, phase(0:258 0.7:262 1:420)]
    opacity: phase(0:0 0.3:1 0.9:1 1:0)
    draw:
      - {oval: [0, 0, 1.8, 3.4], ink: 0, colour: white, into: rinse, load: 0.5, pencil: 0}
