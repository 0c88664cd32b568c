# The cobbled lane and the quay, in low sun, with the shadow of the bakery lying across them.
page: 01-soil
shown: ground
depth: 50
parts:
  cobbles:
    - count: 6
      at: [-36..36, t(-26 26)]
      with:
        - count: 6
          at: [t(-66 66) + -4..4, t(-4 4) + -2..2]
          with:
            - {oval: [0, 0, 9..13, 4..5.5], when: -1..2, colour: shadow or violet or sienna with stone 0.5, load: 0.08..0.26, reserve: 0..0.3, wet: 0..0.4, edge: 0.5, rough: 1.4, ink: 0, pencil: 0}
            - {line: M -10 2 Q 0 8 11 1, when: -2..1, width: 1.2..2, belly: 1, colour: dusk with umber 0.4, load: 0.3..0.6, reserve: 0, dry: 0.15, pencil: 0.8}
draw:
  - {wash: M 740 630 L 884 634 R 920 672 980 706 1060 724 1140 724 L 1150 668 1236 644 1232 612 R 1250 590 1264 560 1380 536 1540 530 L 1560 640 1300 780 740 780 Z, colour: white, ink: 0, pencil: 0, rough: 2}
  - {wash: M 740 630 L 884 634 R 920 672 980 706 1060 724 1140 724 L 1150 668 1236 644 1232 612 R 1250 590 1264 560 1380 536 1490 534 L 1500 600 1460 740 1330 810 1120 850 900 800 740 760 Z, colour: ochre with gamboge 0.15, into: ochre with rose 0.4, load: 0.6, fade: 0.25, toward: 95, reserve: 0, rough: 4, dry: 0.16, wet: 0.25, grain: 0.7}
  - {wash: M 44 700 L 100 672 250 760 330 830 170 824 60 790 54 760 Z, colour: ochre with amber 0.3, into: ochre with rose 0.4, load: 0.4, fade: 0.3, reserve: 0, rough: 14, dry: 0.15, wet: 0.7}
  - {foliage: [t(480 800 1040), t(826 846 826), 150, 18], count: 3, dab: 16, loose: 0.7, colour: ochre, into: ochre with rose 0.4, load: 0.2, reserve: 0, dry: 0.45, wet: 0.3}
  - {wash: M 110 770 R 260 790 500 820 800 830 760 862 480 856 220 832 Z, colour: ochre with amber 0.3, into: ochre with rose 0.4, toward: 90, load: 0.36, fade: 0.4, reserve: 0, wet: 0.55, dry: 0.22, rough: 8}
  # The quay's coping, round the bay.
  - along: M 886 636 R 920 672 980 706 1060 724 1140 724
    with:
      - {trace: 4, colour: dusk with umber 0.4, load: 0.9, dry: 0.25, reserve: 0, pencil: 1}
      - {box: [0, -13, 9, 22..27], every: 28, round: 2, colour: cream or ochre with stone 0.5, into: shadow, load: 0.4..0.7, ink: 0.3, pencil: 0.6}
  # A stone pier head takes the end of the jetty, and two steps come down from it.
  - {wash: M 1140 726 L 1147 668 1182 684 1184 696 1198 702 1199 713 1212 719 1212 732 Z, colour: dusk with umber 0.5, into: umber with violet 0.4, toward: 0, load: 0.95, grain: 0.8, rough: 2, with: [{stroke: [-7, 0, 7, 2], count: 12, inside: true, width: 6, colour: stone, load: 0.5, reserve: 0.5}]}
  - {wash: M 1146 667 L 1248 640 1288 657 1182 685 Z, colour: cream with amber 0.2, into: ochre with stone 0.5, load: 0.65, grain: 0.8, rough: 1.5, ink: 0.3}
  - {wash: M 0 0 L 105 -28 119 -22 14 6 Z, count: 2, at: [t(1183 1198), t(696 713)], colour: cream with amber 0.2, into: ochre with stone 0.5, load: 0.6, rough: 1.5, ink: 0.3}
  - {wash: M 0 0 L 105 -28 V -17 L 0 12 Z, count: 3, at: [t(1182 1212), t(685 719)], colour: violet with umber 0.5, into: violet with stone 0.4, toward: 0, load: 0.85, fade: 0.7, grain: 0.9, wet: 0.2, rough: 2.6, ink: 0.15}
  - {line: M 1236 644 L 1232 612 R 1250 590 1264 560 1380 536, width: 3, colour: dusk with umber 0.4, load: 0.7, dry: 0.3, reserve: 0, pencil: 1}
  # The shadow: eaves, gable and chimney, drawn out long.
  - wash: M 226 786 L 740 640 884 640 Q 920 690 980 714 L 1060 732 1110 738 1020 750 Q 1000 766 950 772 L 980 784 Q 860 832 620 834 Q 300 846 226 786 Z
    colour: dusk with cobalt 0.3
    into: cobalt with cerulean 0.25
    load: 0.9
    fade: 0.42
    toward: 5
    reserve: 0.5
    ink: 0
    pencil: 0
    rough: 6
    dry: 0.14
    wet: 0.3
    grain: 0.75
    with:
      - {foliage: [880, 750, 110, 18], dab: 16, brush: drop, colour: violet, load: 0.22}
      - {foliage: [790, 672, 70, 16], dab: 12, brush: drop, colour: dusk, load: 0.35}
  - {wash: M 240 786 L 750 668 900 664 930 700 760 730 520 780 330 806 Z, colour: dusk, into: violet with cobalt 0.5, toward: 80, load: 0.6, fade: 0.3, reserve: 0, wet: 0.6, rough: 6, grain: 0.7}
  # The way in: low sun along the lane, and two ruts that bend to the steps.
  - {wash: M 760 872 R 940 820 1080 764 1200 736 1290 724 L 1240 770 1160 830 1100 872 Z, colour: amber with rose 0.3, into: gamboge with ochre 0.5, toward: -30, load: 0.2, fade: 2, reserve: 0, wet: 0.6, dry: 0.2, rough: 8}
  - {line: M 860 868 Q 960 780 1200 746 M 1090 872 Q 1110 790 1250 740, width: 26, tip: 0.25, belly: 0.8, colour: sienna with violet 0.55, load: 0.17, reserve: 0, dry: 0.4, wet: 0.6, rough: 6, pencil: 0}
  # The chimney and a tree that we cannot see are drawn out across it.
  - {line: M 900 782 Q 1020 780 1170 794 M 780 818 Q 940 816 1090 834, width: 17, tip: 0.3, belly: 0.7, colour: cobalt with violet 0.6, load: 0.36, reserve: 0.2, dry: 0.2, wet: 0.35, rough: 5, pencil: 0}
  # Lamplight from the door and the window.
  - {wash: M 657 709 L 734 693 Q 810 716 866 748 Q 820 776 756 776 Z, colour: gamboge with amber 0.4, into: gamboge with rose 0.3, load: 0.75, fade: 0.55, toward: 30, reserve: 0.95, wet: 0.42, rough: 5, ink: 0, pencil: 0}
  - {wash: M 400 773 L 610 727 673 765 453 803 Z, colour: amber with gamboge 0.3, into: rose, load: 0.5, reserve: 0.8, wet: 0.7, ink: 0, pencil: 0}
  - {use: cobbles, at: [1130, 800], scale: 0.8}
  - {use: cobbles, at: [1040, 762], scale: 0.68}
  - {use: cobbles, at: [900, 770], scale: 0.73}
  - {use: cobbles, at: [790, 770], scale: 0.73}
  - {use: cobbles, at: [980, 796], scale: 0.80}
  - {use: cobbles, at: [700, 792], scale: 0.79}
  - {use: cobbles, at: [840, 818], scale: 0.86}
  - {use: cobbles, at: [570, 815], scale: 0.85}
  - {use: cobbles, at: [700, 838], scale: 0.91}
  - {glow: [752, 728, 90, 34], turn: 20, colour: gamboge with amber 0.3, load: 0.6, reserve: 0.7}
  - {line: M 880 860 Q 990 786 1190 748 M 1060 866 Q 1090 796 1226 748, width: 9, tip: 0.3, belly: 0.9, colour: sienna with violet 0.5, load: 0.26, reserve: 0, dry: 0.45, wet: 0.35, rough: 4, pencil: 0}
  # The kerb.
  - {line: M 340 812 L 447 788 M 456 786 L 589 754 M 598 753 L 709 727 M 714 725 L 799 705 M 806 704 L 879 685, width: 4.5, belly: 0.4, colour: dusk with umber 0.3, load: 0.55, reserve: 0, dry: 0.3, rough: 1.5, pencil: 1}
  - {line: M 288 779 L 335 811 M 395 756 L 448 785 M 532 728 L 590 752 M 646 704 L 708 725 M 736 685 L 799 704, brush: pen, colour: dusk, into: dusk, width: 1.2, load: 0.6, dry: 0.3, pencil: 0.6}
