# The band of sand, in two blocks because the fault has dropped the right.
page: 05-depth
shown: ground
at: [0, 0]
depth: 16
draw:
  - {wash: M 118 598 R 175 590 232 583 289 583 346 581 403 579 459 582 516 590 573 595 630 595 687 600 744 612 801 623 858 629 915 629 972 624 1028 611 1085 591 L 1073 628 R 1014 643 956 652 898 654 839 656 781 657 723 649 664 634 606 626 548 627 489 628 431 630 373 639 314 652 256 658 198 658 139 666 Z, colour: ochre with stone 0.55, load: 0.55, into: cream with umber 0.3, fade: 1, toward: 10, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 128 666 R 183 657 238 656 294 653 349 643 404 631 459 626 514 626 570 625 625 625 680 636 735 650 791 655 846 654 901 652 956 650 1011 641 1067 627, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 586 611 R 662 616 739 633, width: 13, colour: cream with umber 0.3, load: 0.22, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 658 622 R 749 643 841 647 933 646, width: 8, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 757 639 R 838 644 920 643 1001 634, width: 1.4, colour: cream with umber 0.3, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 710 620 R 781 634 853 638 924 638 995 630 1067 609, width: 18, colour: cream with umber 0.3, load: 0.22, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 814 651 R 898 650 982 644 1067 624, width: 10, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 537 601 R 610 603 683 608 756 625 830 634, width: 1.4, colour: cream with umber 0.3, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 788 638 R 881 641 974 636 1067 612, width: 17, colour: cream with umber 0.3, load: 0.22, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - along: M 138 630 R 230 619 322 616 414 604 505 607 597 610 689 619 781 638 873 641 965 637 1057 616
    with:
      - {count: 130, on: 0..1, upright: true, with: [{at: [0, -17..17], with: [{oval: [0, 0, 0.8..1.8, 0.7..1.3], colour: umber, load: 0.4..0.9, reserve: 0, pencil: 0.5}]}]}
  - {wash: M 1069 635 R 1129 615 1188 601 1247 587 1306 568 1366 551 1425 542 1484 536 L 1461 600 R 1403 608 1346 616 1288 630 1231 646 1173 655 1115 659 1058 670 Z, colour: ochre with stone 0.55, load: 0.55, into: cream with umber 0.3, fade: 1, toward: 170, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 1063 666 R 1122 656 1181 652 1239 642 1298 625 1357 612 1415 605 1474 595, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 1257 623 R 1355 596 1453 583, width: 16, colour: cream with umber 0.3, load: 0.22, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 1241 621 R 1319 598 1396 583 1474 572, width: 9, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 1234 598 R 1314 573 1394 554 1474 545, width: 1.4, colour: cream with umber 0.3, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - along: M 1085 645 R 1180 627 1275 605 1369 580 1464 568
    with:
      - {count: 52, on: 0..1, upright: true, with: [{at: [0, -17..17], with: [{oval: [0, 0, 0.8..1.8, 0.7..1.3], colour: umber, load: 0.4..0.9, reserve: 0, pencil: 0.5}]}]}
