# The band of clay, in two blocks because the fault has dropped the right.
page: 05-depth
shown: ground
at: [0, 0]
depth: 17
draw:
  - {wash: M 150 662 R 208 656 265 655 323 649 381 636 438 627 496 626 554 625 611 624 669 633 727 648 784 655 842 654 900 652 957 650 1015 640 1073 626 L 1022 769 R 964 765 907 755 849 743 792 739 734 739 677 733 619 722 562 711 504 701 447 692 389 690 332 698 274 707 217 709 159 708 Z, colour: gault with stone 0.3, load: 0.82, into: gault with slate 0.6, fade: 1.35, toward: 10, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 160 706 R 217 707 274 705 331 696 388 688 445 690 502 699 559 708 616 719 674 730 731 737 788 737 845 740 902 752 959 763 1016 767, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 471 646 R 553 649 634 654 715 672 797 679, width: 17, colour: gault with slate 0.6, load: 0.33, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 605 670 R 686 684 767 695, width: 5, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 198 675 R 291 672 384 654, width: 1.4, colour: gault with slate 0.6, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 288 661 R 389 642 490 637, width: 15, colour: gault with slate 0.6, load: 0.33, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 428 663 R 507 669 586 676 665 688 744 701, width: 5, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 798 691 R 873 693 948 699, width: 1.4, colour: gault with slate 0.6, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 357 652 R 444 640 530 642 617 645, width: 18, colour: gault with slate 0.6, load: 0.33, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - along: M 170 682 R 263 681 356 666 449 659 542 665 634 675 727 692 820 696 913 703 1006 704
    with:
      - {count: 80, on: 0..1, upright: true, with: [{at: [0, -22..22], with: [{stroke: [0, 0, 10..34, -2..3], width: 0.8..1.6, belly: 0.8, colour: indigo, load: 0.45, reserve: 0, pencil: 0.45}]}]}
  - {wash: M 1058 668 R 1114 657 1171 653 1228 645 1285 629 1342 615 1398 606 1455 599 1512 587 L 1498 732 R 1436 757 1375 775 1314 784 1253 795 1192 805 1131 808 1069 807 1008 807 Z, colour: gault with stone 0.3, load: 0.82, into: gault with slate 0.6, fade: 1.35, toward: 170, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 1052 805 R 1108 805 1164 805 1221 799 1277 788 1333 780 1389 770 1446 752 1502 729, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 1074 691 R 1153 684 1232 674 1311 653 1390 639, width: 15, colour: gault with slate 0.6, load: 0.33, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 1162 785 R 1238 776 1315 761 1392 748 1468 723, width: 9, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 1185 746 R 1264 732 1343 716 1423 701 1502 676, width: 1.4, colour: gault with slate 0.6, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - along: M 1074 735 R 1178 728 1283 708 1387 689 1492 662
    with:
      - {count: 32, on: 0..1, upright: true, with: [{at: [0, -22..22], with: [{stroke: [0, 0, 10..34, -2..3], width: 0.8..1.6, belly: 0.8, colour: indigo, load: 0.45, reserve: 0, pencil: 0.45}]}]}
