# The band of marl, in two blocks because the fault has dropped the right.
page: 05-depth
shown: ground
at: [0, 0]
depth: 15
draw:
  - {wash: M 140 545 R 196 539 252 532 308 527 364 515 420 501 476 496 533 505 589 518 645 527 701 540 757 558 813 574 869 585 925 589 981 590 1037 585 1093 568 L 1085 593 R 1027 614 969 627 911 631 853 630 795 624 737 613 679 600 621 597 562 597 504 591 446 582 388 581 330 584 272 584 214 586 156 595 Z, colour: brick with umber 0.7, load: 0.72, into: sienna with stone 0.4, fade: 0.9, toward: 10, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 150 594 R 208 585 266 582 324 582 382 579 440 580 498 588 557 595 615 595 673 598 731 609 789 621 847 628 905 629 963 625 1021 614 1079 593, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 266 549 R 342 542 418 529 493 529 569 542 644 551, width: 15, colour: sienna with stone 0.4, load: 0.29, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 929 624 R 1004 615 1079 591, width: 7, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 530 548 R 617 558 704 572 791 595 877 607, width: 1.4, colour: sienna with stone 0.4, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 377 528 R 463 516 549 529 636 542, width: 14, colour: sienna with stone 0.4, load: 0.29, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 920 613 R 1000 608 1079 585, width: 7, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 414 528 R 501 528 588 543, width: 1.4, colour: sienna with stone 0.4, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 759 582 R 839 599 919 605 999 602 1079 581, width: 18, colour: sienna with stone 0.4, load: 0.29, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - along: M 160 568 R 251 557 342 551 433 539 524 547 615 559 706 572 797 596 887 608 978 607 1069 587
    with:
      - {count: 130, on: 0..1, upright: true, with: [{at: [0, -17..17], with: [{oval: [0, 0, 0.8..1.8, 0.7..1.3], colour: umber, load: 0.4..0.9, reserve: 0, pencil: 0.5}]}]}
  - {wash: M 1078 612 R 1133 590 1188 567 1243 550 1299 535 1354 521 1409 508 1465 499 1520 490 L 1496 536 R 1435 543 1374 551 1313 568 1252 587 1191 602 1130 616 1069 637 Z, colour: brick with umber 0.7, load: 0.72, into: sienna with stone 0.4, fade: 0.9, toward: 170, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 1072 634 R 1134 613 1197 599 1259 583 1322 563 1385 547 1447 539 1510 533, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 1276 567 R 1354 545 1432 530 1510 521, width: 14, colour: sienna with stone 0.4, load: 0.29, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 1278 559 R 1354 538 1429 523 1504 513, width: 9, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 1275 573 R 1351 550 1427 536 1504 528, width: 1.4, colour: sienna with stone 0.4, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - along: M 1094 616 R 1195 582 1297 553 1398 528 1500 514
    with:
      - {count: 52, on: 0..1, upright: true, with: [{at: [0, -17..17], with: [{oval: [0, 0, 0.8..1.8, 0.7..1.3], colour: umber, load: 0.4..0.9, reserve: 0, pencil: 0.5}]}]}
