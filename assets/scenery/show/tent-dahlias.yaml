# The next trestle: dahlias, onions and a marrow. It is softer than the tray, which must come first.
page: show
shown: always
depth: 80
parts:
  dahlia:
    - {petal: [0, 0, 0, -23..-18], count: 13, turn: t(0 332) + -6..6, width: 10, load: 0.55..0.85, fade: 0.7, reserve: 0.95, wet: 0..0.3, ink: 0}
    - {petal: [0, 0, 0, -13], count: 8, turn: t(10 325), width: 6, load: 0.35, reserve: 0, ink: 0}
    - {glow: [6, 7, 16, 13], colour: plum, into: plum, load: 0.3, reserve: 0}
    - {oval: [0, 0, 3, 3], load: 0.9, reserve: 0}
  vase:
    - {oval: [18, 0, 30, 5], brush: shadow}
    - {stroke: [0, -50, t(-36 36), t(-100 -140 -100)], count: 5, width: 2.2, bend: t(0.1 -0.1), colour: olive, into: pine, load: 0.9}
    - {leaf: [0, -56, -42..42, -104..-66], count: 9, width: 13..18, bend: -0.3..0.3, colour: sap or viridian, into: pine, load: 0.7, wet: 0.25, ink: 0}
    - {wash: M -15 -58 H 15 Q 6 -24 8 -10 L 14 0 Q 0 4 -14 0 L -8 -10 Q -6 -24 -15 -58 Z, colour: viridian, into: pine with indigo 0.4, load: 0.8, fade: 1.3, toward: 0, ink: 0.15}
    - {line: M -8 -52 L -3 -14, width: 3, belly: 1, brush: lift, reserve: 0.55}
  onion:
    - {wash: M 0 0 C -22 0 -20 -22 -3 -28 L -2 -38 H 3 L 3 -28 C 20 -22 22 0 0 0 Z, colour: honey, into: sienna, load: 0.7, fade: 1.2, toward: 20, shade: 4, ink: 0.2}
    - {line: M -1 -27 Q -13 -14 -5 -2 M 2 -27 Q 11 -14 5 -2, brush: pen, colour: sienna, load: 0.6}
    - {oval: [-8, -17, 2.4, 4], brush: lift}
  card:
    - {wash: M -15 -8 H 13 L 17 8 H -13 Z, load: 0.6, ink: 0.25, rough: 0.4}
    - {line: M -8 -2 H 8 M -6 3 H 6, brush: pen, load: 0.6}
draw:
  - {line: M 1204 650 L 1176 786 M 1212 650 L 1240 770 M 1186 742 L 1232 736 M 1464 650 L 1440 772 M 1472 650 L 1504 788 M 1448 738 L 1492 744, width: 10, colour: ochre with umber 0.6, into: umber with violet 0.4, load: 0.85, reserve: 1, dry: 0.1}
  - {wash: M 1132 536 L 1156 606 H 1536 L 1542 702 Q 1490 690 1440 690 Q 1390 680 1350 660 Q 1290 684 1240 684 Q 1190 690 1150 708 L 1128 626 Z, colour: cream with violet 0.3, into: violet with cobalt 0.4, load: 0.4, fade: 1.3, toward: 10, mingle: 0.3, grain: 0.3, wet: 0.12, rough: 3, ink: 0.15}
  - {wash: M 1156 612 L 1166 702 1148 706 Z M 1204 614 L 1216 686 1190 692 Z M 1236 614 Q 1280 662 1350 658 Q 1290 684 1262 680 Z M 1290 612 Q 1316 644 1350 652 Q 1300 654 1290 612 Z M 1440 614 Q 1420 660 1420 684 L 1354 660 Q 1410 650 1440 614 Z M 1480 614 L 1502 692 1474 688 Z M 1530 612 L 1540 700 1520 696 Z, colour: violet, into: cobalt, load: 0.34, mingle: 1, reserve: 0, wet: 0.55, edge: 0.15, rough: 3}
  - {line: M 1152 694 Q 1190 678 1240 673 Q 1290 672 1350 652 Q 1390 670 1440 679 Q 1490 679 1540 690, width: 2.4, colour: cobalt, load: 0.6, reserve: 0, dry: 0.3}
  - {wash: M 1132 534 L 1476 532 1536 608 Q 1340 612 1156 610 Z, colour: cream, into: cream with violet 0.4, load: 0.25, fade: 1.3, toward: 0, wet: 0.12, rough: 2, ink: 0.15}
  - {use: vase, at: [1196, 556], scale: 0.95}
  - {use: dahlia, count: 4, at: [t(1160 1232 1190 1204), t(456 452 418 464)], stretch: [1, 0.75..1], turn: -30..30, colour: madder with scarlet 0.4, into: rose}
  - {use: vase, at: [1452, 552], scale: 0.8}
  - {use: dahlia, count: 3, at: [t(1422 1454 1482), t(470 440 474)], stretch: [0.95, 0.7..0.95], turn: -30..30, colour: amber, into: rose}
  - {use: vase, at: [1272, 550], scale: 0.66}
  - {use: dahlia, count: 3, at: [t(1256 1280 1298), t(490 462 492)], scale: 0.75, colour: rose with plum 0.3, into: rose}
  - at: [1400, 592]
    turn: -4
    with:
      - {oval: [16, -1, 84, 9], brush: shadow, colour: violet with dusk 0.3}
      - {line: M -72 -22 q -14 -2 -18 -12, width: 8, colour: olive, into: umber, reserve: 1}
      - {wash: M -76 -22 R -60 -42 0 -48 56 -54 80 -32 64 -4 0 0 -56 -3 Z, colour: lime, into: sap with pine 0.6, load: 0.65, fade: 1.5, toward: 75, shade: 7, ink: 0.15}
      - {line: M -70 -28 Q -40 -42 0 -41 T 72 -40 M -70 -22 Q 0 -28 76 -30 M -68 -16 Q 0 -6 72 -18, width: 8, belly: 0.8, colour: pine, load: 0.65, reserve: 0, dry: 0.3, rough: 4}
      - {line: M -50 -36 Q -10 -36 30 -40, width: 4, belly: 1, brush: lift}
  - {oval: [1248, 592, 54, 11], brush: shadow}
  - {oval: [1238, 587, 50, 13], colour: white, into: cobalt, load: 0.45, edge: 1, ink: 0.5}
  - {use: onion, count: 3, at: [t(1240 1218 1256), t(582 591 593)], turn: -14..14, scale: 0.9}
  - {use: card, at: [1306, 598], colour: scarlet with rose 0.5}
  - {use: card, at: [1496, 596], colour: cobalt}
