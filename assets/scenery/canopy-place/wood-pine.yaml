# The pine, red-barked, whose top comes nearly up to us.
page: 03-canopy
shown: ground
at: [0, 0]
depth: 36
draw:
  - {foliage: [1260, 804, 44, 16], dab: 6, loose: 0.8, colour: teal, into: cobalt with teal 0.5, load: 0.5, reserve: 0, wet: 0.4, pencil: 0, ink: 0}
  - at: [1250, 800]
    scale: 0.62
    turn: 43
    with:
      - {wash: M -13 -26 Q -13 -4 -28 6 Q -14 6 -8 3 Q -8 12 -4 15 Q 4 4 10 5 Q 18 9 28 7 Q 13 -4 13 -26 Z, colour: sienna with slate 0.3, into: teal, load: 0.62, ink: 0, rough: 1, wet: 0.35, edge: 0.2, toward: 90}
  - {wash: M 1246 793 R 1278 773 1316 745 1353 706 1391 667 1425 634 1460 610 1485 590 L 1506 611 R 1487 636 1457 671 1417 700 1375 730 1332 765 1287 790 1254 807 Z, colour: brick with bark 0.3, into: sienna with slate 0.3, load: 1.1, toward: 141, fade: 0.55, grain: 0.65, ink: 0.25, rough: 2.5, dry: 0.06}
  - {wash: M 1255 798 R 1293 781 1331 751 1370 714 1411 686 1446 654 1478 627 1498 602 L 1506 610 R 1488 636 1458 668 1420 697 1381 726 1338 759 1296 786 1259 804 Z, colour: deep with dusk 0.5, into: teal, load: 0.6, reserve: 0, pencil: 0, ink: 0, toward: 141, fade: 0.6, wet: 0.45}
  - {wash: M 1289 767 R 1300 766 1297 775 1318 773 L 1342 756 R 1323 762 1323 751 1302 757 Z, colour: deep with dusk 0.4, into: teal, load: 0.36, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {wash: M 1361 697 R 1376 697 1377 709 1402 710 L 1422 696 R 1400 697 1398 683 1372 686 Z, colour: deep with dusk 0.4, into: teal, load: 0.36, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {wash: M 1446 620 R 1462 623 1465 635 1488 636 L 1505 611 R 1493 612 1488 602 1468 603 Z, colour: deep with dusk 0.4, into: teal, load: 0.36, reserve: 0, pencil: 0, ink: 0, rough: 5, wet: 0.25, dry: 0.12, mingle: 1}
  - {foliage: [1246, 808, 24, 8], dab: 4, loose: 1, colour: green, into: teal, load: 0.7, reserve: 0.4, wet: 0.25, pencil: 0, ink: 0}
  - {use: wood-fern, at: [1264, 812], colour: teal, into: deep, load: 0.6, scale: 0.8}
  - {line: M 1414 693 R 1418 690 1422 688 1425 684 M 1422 685 R 1427 680 1434 677 1439 673 M 1484 632 R 1488 629 1490 625 1493 621 M 1289 782 R 1294 779 1299 776 1305 773 M 1442 656 R 1445 652 1450 650 1453 646, width: 3.84, colour: bark, load: 0.8, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1321 753 R 1328 747 1335 741 1342 734 M 1389 682 R 1392 678 1395 675 1399 673 M 1464 633 R 1470 626 1476 620 1481 615 M 1317 772 R 1325 766 1334 759 1343 754 M 1414 675 R 1418 672 1424 670 1427 667, width: 2.01, colour: bark, load: 0.8, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1461 615 R 1467 611 1471 605 1476 602 M 1360 731 R 1370 724 1378 716 1386 710 M 1476 633 R 1480 629 1483 625 1487 621 M 1410 683 R 1414 679 1418 675 1424 673 M 1453 645 R 1456 642 1459 638 1462 634, width: 3.48, colour: bark, load: 0.8, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {line: M 1419 685 R 1421 681 1425 678 1429 678 M 1396 700 R 1403 695 1411 690 1418 685 M 1319 763 R 1322 759 1326 755 1330 752 M 1370 712 R 1377 704 1384 698 1391 692 M 1354 734 R 1357 731 1361 729 1364 726, width: 2.62, colour: bark, load: 0.8, reserve: 0, belly: 0.9, dry: 0.25, pencil: 0.4}
  - {foliage: [0, 0, 28, 6], dab: 4, loose: 0.8, colour: amber, into: cream, load: 0.45, reserve: 0.85, wet: 0.2, pencil: 0, ink: 0, dry: 0.2, edge: 0.2, at: [1378, 693], turn: -42}
  - {foliage: [1490, 600, 76, 56], dab: 9, loose: 0.6, colour: teal, into: deep, load: 0.7, reserve: 0.8, wet: 0.4, pencil: 0, ink: 0, dry: 0.2}
  - {foliage: [1420, 590, 50, 24], dab: 7, loose: 0.6, colour: teal, into: deep, load: 0.7, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [1520, 700, 54, 30], dab: 7, loose: 0.6, colour: teal, into: deep, load: 0.8, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  - {line: M 1440 660 R 1440 620 1404 592, width: 9, colour: bark, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {line: M 1420 684 R 1460 712 1530 706, width: 10, colour: bark, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {use: pine-tuft, count: 11, at: [t(1410 1440 1470 1540 1556 1520 1490 1530 1496 1380 1550), t(596 570 610 570 620 650 580 704 708 600 690)], colour: deep, into: teal, load: 1.1, turn: -40..50}
  - {use: pine-tuft, count: 5, at: [t(1450 1490 1526 1470 1516), t(590 620 600 560 690)], colour: shoot, into: viridian, load: 0.7, reserve: 0.9, turn: -40..30, scale: 0.8}
  - {line: M 1492 580 Q 1500 550 1508 512, width: 8, colour: bark, load: 1.1, reserve: 0.95, tip: 0.2, rough: 1, dry: 0.08, pencil: 0.7}
  - {use: pine-tuft, count: 5, at: [t(1494 1500 1400 1350 1450), t(584 560 690 720 660)], colour: deep, into: green, load: 0.9, turn: -40..30, scale: t(1 0.7 0.8 0.55 1)}
