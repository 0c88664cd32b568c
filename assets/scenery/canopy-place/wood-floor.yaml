# The floor of the wood, far below: a glade of bare paper, the stream and the ride.
page: 03-canopy
shown: ground
at: [0, 0]
depth: 10
draw:
  # The floor goes from lemon round the glade to blue under the trees.
  - {wash: M -20 -20 L 1440 -20 R 1520 110 1500 260 1440 380 1330 470 1240 560 1160 500 1040 470 900 500 820 580 800 700 790 820 640 880 300 890 L -20 900 Z, colour: lemon with shoot 0.5, into: cerulean with teal 0.3, load: 0.45, mingle: 1, fade: 1, wet: 0.35, dry: 0.12, rough: 22, ink: 0, pencil: 0, reserve: 0.7}
  - {wash: M 1240 640 R 1330 590 1440 520 1540 560 1540 720 1470 840 1300 860 1200 830 1230 740 Z, colour: cerulean with teal 0.4, into: shoot, load: 0.4, reserve: 0, pencil: 0, ink: 0, mingle: 1, wet: 0.7, dry: 0.2, rough: 18}
  - {foliage: [1400, 770, 100, 50], dab: 12, loose: 0.9, colour: teal, into: green, load: 0.4, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [1310, 650, 50, 30], dab: 8, loose: 0.9, colour: green, into: teal, load: 0.35, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [1400, 410, 60, 34], dab: 10, loose: 1, colour: shoot, into: teal, load: 0.4, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [1030, 650, 270, 200], dab: 22, loose: 0.8, colour: lemon, into: lemon with shoot 0.4, load: 0.3, reserve: 0, wet: 0.6, pencil: 0, ink: 0, dry: 0.2, mingle: 1}
  - {foliage: [1010, 660, 190, 125], dab: 16, loose: 0.7, colour: white, into: white, load: 0.1, reserve: 1, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [1020, 390, 56, 80], dab: 14, loose: 0.9, colour: white, into: white, load: 0.1, reserve: 0.9, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [1370, 480, 70, 44], dab: 13, loose: 0.9, colour: white, into: lemon, load: 0.15, reserve: 0.95, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [690, 590, 70, 44], dab: 12, loose: 0.9, colour: white, into: lemon, load: 0.2, reserve: 0.95, wet: 0.25, pencil: 0, ink: 0}
  - {foliage: [1000, 400, 70, 50], dab: 12, loose: 0.9, colour: white, into: lemon, load: 0.2, reserve: 0.9, wet: 0.25, pencil: 0, ink: 0}
  # Shadows of the crowns.
  - {foliage: [810, 640, 64, 60], dab: 10, loose: 0.7, colour: teal with cerulean 0.6, into: cobalt with teal 0.4, load: 0.42, reserve: 0, wet: 0.45, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [900, 480, 90, 36], dab: 10, loose: 0.7, colour: teal with cerulean 0.6, into: cobalt with teal 0.4, load: 0.42, reserve: 0, wet: 0.45, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [1130, 470, 100, 40], dab: 10, loose: 0.7, colour: teal with cerulean 0.6, into: cobalt with teal 0.4, load: 0.42, reserve: 0, wet: 0.45, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [1250, 590, 70, 36], dab: 10, loose: 0.7, colour: teal with cerulean 0.6, into: cobalt with teal 0.4, load: 0.42, reserve: 0, wet: 0.45, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [1330, 750, 100, 64], dab: 10, loose: 0.7, colour: teal with cerulean 0.6, into: cobalt with teal 0.4, load: 0.42, reserve: 0, wet: 0.45, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [720, 720, 90, 60], dab: 10, loose: 0.7, colour: teal with cerulean 0.6, into: cobalt with teal 0.4, load: 0.42, reserve: 0, wet: 0.45, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {line: M 940 494 Q 1000 520 1060 560, width: 12, colour: teal with cobalt 0.5, load: 0.35, reserve: 0, wet: 0.25, dry: 0.25, tip: 1.6, rough: 4, belly: 0.9}
  - {line: M 1096 494 Q 1150 512 1200 540, width: 6, colour: teal with cobalt 0.5, load: 0.35, reserve: 0, wet: 0.25, dry: 0.25, tip: 1.6, rough: 4, belly: 0.9}
  - {line: M 832 616 Q 860 640 900 650, width: 8, colour: teal with cobalt 0.5, load: 0.35, reserve: 0, wet: 0.25, dry: 0.25, tip: 1.6, rough: 4, belly: 0.9}
  - {foliage: [885, 668, 62, 26], dab: 5, loose: 1, colour: shoot, into: green with cerulean 0.5, load: 0.42, reserve: 0, wet: 0.25, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [960, 560, 44, 14], dab: 5, loose: 1, colour: shoot, into: green with cerulean 0.5, load: 0.42, reserve: 0, wet: 0.25, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [1156, 566, 50, 16], dab: 5, loose: 1, colour: shoot, into: green with cerulean 0.5, load: 0.42, reserve: 0, wet: 0.25, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [1180, 740, 56, 34], dab: 5, loose: 1, colour: shoot, into: green with cerulean 0.5, load: 0.42, reserve: 0, wet: 0.25, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [1010, 800, 50, 16], dab: 5, loose: 1, colour: shoot, into: green with cerulean 0.5, load: 0.42, reserve: 0, wet: 0.25, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [1040, 620, 20, 22], dab: 5, loose: 1, colour: shoot, into: green with cerulean 0.5, load: 0.42, reserve: 0, wet: 0.25, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [1120, 700, 20, 26], dab: 5, loose: 1, colour: shoot, into: green with cerulean 0.5, load: 0.42, reserve: 0, wet: 0.25, pencil: 0, ink: 0, mingle: 1, edge: 0.8}
  - {foliage: [850, 850, 100, 20], dab: 8, loose: 0.9, colour: teal with cobalt 0.4, into: shoot, load: 0.45, reserve: 0, wet: 0.4, pencil: 0, ink: 0}
  - {foliage: [1150, 830, 50, 24], dab: 7, loose: 0.9, colour: teal, into: green, load: 0.5, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  - {wash: M 621 806 R 654 806 698 805 739 810 770 820 806 805 849 784 882 758 911 723 944 696 975 669 1013 653 1052 641 1097 636 1145 635 1190 622 1240 601 1279 577 1303 552 1329 522 1379 497 1419 479 L 1421 481 R 1383 504 1338 533 1316 560 1294 593 1251 622 1198 645 1147 658 1099 658 1058 667 1022 676 993 696 963 717 935 745 909 783 867 811 822 838 774 858 729 853 694 844 652 842 619 838 Z, colour: cream with ochre 0.4, into: ochre with rose 0.2, load: 0.5, mingle: 1, reserve: 0.9, dry: 0.25, wet: 0.2, ink: 0, pencil: 0.6, rough: 3}
  - {line: M 835 835 R 878 807 912 773 941 741 968 714 996 693 1026 676 1061 666 1101 660 1148 660 1199 647 1249 621 1292 594 1316 563 1335 536, width: 2.4, colour: sienna, load: 0.4, reserve: 0, dry: 0.5, belly: 0.8}
  - {wash: M 1061 381 R 1023 416 1024 452 1048 500 1029 538 1060 569 1092 620 1092 667 1088 714 1086 729 1106 762 1121 805 1111 843 1117 869 1137 912 L 1103 927 R 1088 879 1095 832 1101 811 1071 783 1050 750 1039 695 1067 662 1070 625 1043 588 1009 536 1030 496 1016 458 1017 411 1059 378 Z, colour: cerulean, into: door, load: 0.6, mingle: 1, fade: 0.8, dry: 0.3, wet: 0.2, ink: 0, rough: 4, edge: 0.7}
  - {line: M 1015 431 R 1039 470 1039 520 1037 547 1081 592 1097 643 1088 691 1085 721 1099 743 1113 784 1118 829 1108 854 1127 898, width: 4, colour: teal, load: 0.7, reserve: 0, dry: 0.45, belly: 0.8, rough: 2.5}
  - {line: M 1063 764 R 1067 768 1070 772 1075 777 M 1108 896 R 1112 901 1114 908 1116 913 M 1076 759 R 1077 762 1079 764 1080 768 M 1095 791 R 1098 795 1101 800 1103 805 M 1067 694 R 1065 699 1062 703 1060 708, width: 2.46, colour: white, load: 0.1, reserve: 0.95, belly: 0.9, dry: 0.25, pencil: 0}
  - {line: M 1084 623 R 1086 630 1086 637 1086 644 M 1056 593 R 1061 598 1065 603 1068 608 M 1087 636 R 1087 640 1087 644 1088 648 M 1074 773 R 1078 777 1081 781 1084 786 M 1105 824 R 1103 826 1101 828 1099 831, width: 2.46, colour: white, load: 0.1, reserve: 0.95, belly: 0.9, dry: 0.25, pencil: 0}
  - {line: M 1092 643 R 1091 651 1091 660 1091 668 M 1080 679 R 1079 685 1077 691 1072 696 M 1107 888 R 1112 899 1117 907 1120 916 M 1086 766 R 1090 773 1094 780 1099 787 M 1073 619 R 1074 626 1075 632 1076 638, width: 2.01, colour: white, load: 0.1, reserve: 0.95, belly: 0.9, dry: 0.25, pencil: 0}
  - {oval: [0, 0, 3..6, 2..4], colour: stone, into: slate, load: 0.6, count: 10, at: [t(1004 1040 1050 1100 1104 1034 1130 1096 1118 1010), t(540 560 600 620 680 706 812 820 842 480)]}
  - {use: wood-fern, count: 16, at: [t(842 820 858 905 1065 1215 1240 1150 820 1275 1300 1000 1140 690 920 1310), t(600 650 572 520 500 610 730 835 730 660 540 455 470 700 850 790)], colour: green or teal, into: teal, load: 0.4..0.7, scale: 0.6..1, turn: -40..40}
  - {stroke: [0, 0, -2..3, -8..-4], count: 60, at: [850..1230, 540..850], width: 1.3, tip: 0.2, colour: green, load: 0.55, reserve: 0, pencil: 0}
  # The one deep shadow, under the oak.
  - {wash: M 60 520 R 300 520 520 620 590 700 560 770 500 856 400 876 160 890 20 800 Z, colour: deep with teal 0.4, into: dusk with deep 0.55, load: 1.05, reserve: 0, pencil: 0, ink: 0, mingle: 1, wet: 0.45, rough: 18}
  - {foliage: [570, 796, 130, 76], dab: 13, loose: 0.7, colour: deep with dusk 0.4, into: teal with dusk 0.3, load: 1, reserve: 0.5, wet: 0.3, pencil: 0, ink: 0, toward: 0, fade: 0.7}
  - {foliage: [420, 720, 170, 90], dab: 20, loose: 0.6, colour: deep, into: indigo, load: 0.5, reserve: 0, wet: 0.5, pencil: 0, ink: 0}
  - {foliage: [290, 690, 70, 50], dab: 10, loose: 0.6, colour: teal, into: green, load: 0.8, reserve: 0.5, wet: 0.25, pencil: 0, ink: 0}
  - {wash: M 397 836 R 436 828 488 822 536 810 589 805 648 803 702 807 745 814 772 820 L 767 855 R 739 852 698 842 646 838 591 838 542 842 493 851 442 862 402 864 Z, colour: cobalt with teal 0.5, into: stone, load: 0.85, toward: 0, fade: 0.5, reserve: 0.6, wet: 0.4, dry: 0.2, ink: 0, pencil: 0}
  - {use: wood-fern, count: 6, at: [t(370 540 590 380 330 640), t(752 745 780 810 780 868)], colour: deep, into: deep, load: 0.7, scale: 1..1.4}
