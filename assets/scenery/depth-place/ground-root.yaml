# The white root: thick as an arm under the wall, and a thread at the end.
page: 05-depth
shown: ground
at: [0, 0]
depth: 40
draw:
  - {wash: M 696 207 R 682 212 691 255 678 301 685 333 698 380 701 422 717 456 749 490 795 521 839 527 892 545 951 568 983 613 1009 650 1049 674 1091 692 1117 723 1143 748 1180 756 L 1180 757 R 1142 750 1114 726 1088 696 1046 680 1004 656 976 618 944 578 888 556 836 542 790 534 738 504 704 466 682 428 680 384 662 340 656 300 667 256 654 228 640 207 Z, colour: sepia, load: 0.35, reserve: 0, wet: 0.5, pencil: 0}
  - {line: M 660 240 R 620 226 540 232 440 222 330 232 230 226, width: 6, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 660 240 R 620 226 540 232 440 222 330 232 230 226
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 658 316 R 600 330 520 322 420 338 330 334 270 350, width: 8, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 658 316 R 600 330 520 322 420 338 330 334 270 350
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 680 396 R 630 400 580 418 500 404, width: 7, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 680 396 R 630 400 580 418 500 404
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 696 452 R 640 474 540 466 440 486 350 476, width: 8, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 696 452 R 640 474 540 466 440 486 350 476
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 730 502 R 712 536 676 548 640 552, width: 7, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 730 502 R 712 536 676 548 640 552
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 790 538 R 760 590 680 612 560 604 470 618 410 610, width: 7, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 790 538 R 760 590 680 612 560 604 470 618 410 610
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 760 590 R 764 640 740 672 716 680, width: 3.5, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 760 590 R 764 640 740 672 716 680
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 560 604 R 540 650 500 690 470 730, width: 3, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 560 604 R 540 650 500 690 470 730
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 980 620 R 940 660 930 720 860 766 760 784, width: 4.5, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 980 620 R 940 660 930 720 860 766 760 784
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 664 256 R 700 240 750 232 810 244, width: 6, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 664 256 R 700 240 750 232 810 244
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 830 546 R 880 512 970 508 1060 478 1130 440 1166 446, width: 7, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 830 546 R 880 512 970 508 1060 478 1130 440 1166 446
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 1060 478 R 1120 400 1150 330 1176 300, width: 3, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 1060 478 R 1120 400 1150 330 1176 300
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 954 586 R 1030 572 1110 590 1176 586, width: 5, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 954 586 R 1030 572 1110 590 1176 586
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 672 364 R 700 356 730 360, width: 4, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 672 364 R 700 356 730 360
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 676 380 R 706 412 740 428 780 458 830 462 880 476 940 470 1000 456, width: 6, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 676 380 R 706 412 740 428 780 458 830 462 880 476 940 470 1000 456
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {line: M 1090 440 R 1100 410 1118 384 1114 350 1126 316, width: 2.4, colour: cream, load: 0.3, tip: 0.1, reserve: 0.85, rough: 1.6, edge: 0.5, pencil: 0.6}
  - along: M 1090 440 R 1100 410 1118 384 1114 350 1126 316
    with:
      - {count: 7, on: 0.1..1, with: [{line: M 0 0 R 2 -8 -1 -15 3 -26, turn: odd(-55 55) + -20..20, scale: 0.5..1.3, width: 1.3, tip: 0.2, colour: cream, load: 0.3, reserve: 0.7, pencil: 0.3}]}
  - {wash: M 671 207 R 670 219 680 256 668 301 675 336 690 382 693 425 711 461 744 496 793 527 838 534 890 550 948 572 980 615 1007 653 1048 677 1090 694 1115 725 1143 749 1180 756 L 1180 758 R 1141 751 1113 727 1086 698 1044 683 1001 659 972 621 940 584 886 562 834 550 787 541 732 512 697 471 671 431 670 386 649 344 644 299 654 256 638 237 609 207 Z, colour: cream, load: 0.16, rough: 2, edge: 0.4, ink: 0, pencil: 0.9}
  - {wash: M 671 207 R 670 219 680 256 668 301 675 336 690 382 693 425 711 461 744 496 793 527 838 534 890 550 948 572 980 615 1007 653 1048 677 1090 694 1115 725 1143 749 1180 756 L 1180 757 R 1142 750 1114 726 1088 695 1046 679 1005 655 977 617 945 576 889 554 837 540 791 532 740 502 706 465 685 427 683 383 666 339 659 300 671 256 658 226 649 207 Z, colour: shadow with ochre 0.5, load: 0.32, reserve: 0, wet: 0.35, dry: 0.25, rough: 3, pencil: 0}
  - {line: M 628 207 R 648 231 662 256 651 300 657 341, width: 0.9, colour: umber, load: 0.4, belly: 1, reserve: 0, dry: 0.3, pencil: 0.4}
  - {line: M 657 226 R 670 256 658 300 665 339 682 384 684 427, width: 0.9, colour: umber, load: 0.4, belly: 1, reserve: 0, dry: 0.3, pencil: 0.4}
  - {line: M 680 429 R 703 467 737 506 789 535 836 544, width: 0.9, colour: umber, load: 0.4, belly: 1, reserve: 0, dry: 0.3, pencil: 0.4}
  - {line: M 791 531 R 837 539 889 554 946 576 978 617, width: 0.9, colour: umber, load: 0.4, belly: 1, reserve: 0, dry: 0.3, pencil: 0.4}
  - {box: [-14, -6, 26..32, 13], round: 4, count: 4, at: [t(606 680), t(204 206 203)], turn: -6..6, colour: stone with shadow 0.4, into: umber, load: 0.8, grain: 0.9}
  - {foliage: [848, 552, 18, 5], colour: ochre with umber 0.3, load: 0.9, pencil: 0, ink: 0, dab: 3, loose: 1}
