# The band of grey chalk, in two blocks because the fault has dropped the right.
page: 05-depth
shown: ground
at: [0, 0]
depth: 18
draw:
  - {wash: M 176 706 R 232 707 289 703 345 693 402 688 458 692 514 701 571 710 627 721 684 732 740 737 796 737 853 741 909 753 965 763 1022 767 L 1017 784 R 962 786 906 784 851 773 796 763 741 762 686 764 631 763 576 766 521 773 466 781 411 782 356 784 300 792 245 802 190 805 Z, colour: stone with cream 0.5, load: 0.36, into: stone with cerulean 0.45, fade: 1.2, toward: 10, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 186 803 R 245 800 304 789 363 781 422 780 481 777 539 768 598 762 657 762 716 761 775 760 834 767 893 780 952 784 1011 782, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 282 754 R 360 741 437 740 515 741 593 741, width: 20, colour: stone with cerulean 0.45, load: 0.14, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 839 751 R 925 767 1011 773, width: 9, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 187 761 R 276 755 366 741, width: 1.4, colour: stone with cerulean 0.45, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 601 744 R 695 751 789 751, width: 19, colour: stone with cerulean 0.45, load: 0.14, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 440 716 R 528 723 617 732 706 743, width: 6, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 842 765 R 926 780 1011 780, width: 1.4, colour: stone with cerulean 0.45, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 802 745 R 907 762 1011 772, width: 20, colour: stone with cerulean 0.45, load: 0.14, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - along: M 196 755 R 297 746 397 734 498 736 598 739 699 748 799 749 900 766 1001 774
    with:
      - {count: 130, on: 0..1, upright: true, with: [{at: [0, -17..17], with: [{oval: [0, 0, 0.8..1.8, 0.7..1.3], colour: umber, load: 0.4..0.9, reserve: 0, pencil: 0.5}]}]}
  - {wash: M 1008 805 R 1070 805 1132 806 1193 803 1255 793 1317 782 1378 772 1440 754 L 1423 796 R 1363 814 1303 821 1243 826 1183 829 1123 827 1063 822 1003 822 Z, colour: stone with cream 0.5, load: 0.36, into: stone with cerulean 0.45, fade: 1.2, toward: 170, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 1002 820 R 1063 821 1125 825 1186 827 1247 823 1308 818 1369 810 1430 792, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 1125 823 R 1203 824 1282 817 1361 808, width: 15, colour: stone with cerulean 0.45, load: 0.14, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 1090 809 R 1183 809 1276 795 1369 782, width: 8, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 1132 820 R 1209 819 1285 811 1361 802, width: 1.4, colour: stone with cerulean 0.45, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - along: M 1024 812 R 1123 815 1222 812 1321 799 1420 778
    with:
      - {count: 52, on: 0..1, upright: true, with: [{at: [0, -17..17], with: [{oval: [0, 0, 0.8..1.8, 0.7..1.3], colour: umber, load: 0.4..0.9, reserve: 0, pencil: 0.5}]}]}
