# Sun on gravel, with a track of bare paper going up to the lychgate, and what is left of the green.
page: 02-roots
shown: ground
at: [0, 0]
depth: 640
parts:
  walling:
    - {stroke: [0, 0, 10..24, -1..1], count: 6, at: [-46..30, -24..-5], width: 5..8, colour: violet or sienna with stone 0.4 or dusk, load: 0.15..0.4, reserve: 0, dry: 0.25, rough: 1.6, edge: 0.9, pencil: 0.4}
  coping:
    - {stroke: [0, 0, 18..30, -1..1], count: 4, at: [t(-50 26), -32 + -1.5..1.5], width: 5..8, belly: 0.4, colour: white, into: cream, load: 0.4, reserve: 0.95, dry: 0.2, rough: 1.8, pencil: 0.6}
draw:
  - {wash: M 0 652 L 1600 658 1600 900 0 900 Z, colour: white, ink: 0, pencil: 0, rough: 2}
  - reserve: 0
    pencil: 0
    grain: 0.6
    with:
      - {wash: M 300 668 L 1130 658 R 1120 690 1060 730 1040 776 950 806 900 842 720 850 560 846 460 760 Z, colour: honey with rose 0.2, into: honey with cream 0.5, toward: 70, mingle: 0.3, load: 0.42, fade: 0.5, wet: 0.55, dry: 0.22, rough: 18}
      - {wash: M 1214 662 L 1480 676 R 1490 760 1470 840 1360 858 1240 836 1150 800 1190 740 Z, colour: honey with cream 0.3, into: honey with rose 0.3, load: 0.3, fade: 0.8, wet: 0.8, dry: 0.25, edge: 0, rough: 18}
      - {oval: [0, 0, 170, 30], at: [790, 786], turn: -6, brush: drop, colour: terracotta with honey 0.5, load: 0.15, rough: 14, wet: 0.7}
      - {stroke: [0, 0, 110..180, -22..-8], count: 3, at: [t(620 860 930), t(856 826 786)], width: 14..24, belly: 1, brush: scumble, dry: 0.65, wet: 0.4, colour: honey, load: 0.25}
      # The green, and one shadow that runs from the wall round to the pump.
      - {wash: M 1236 668 L 1510 682 R 1516 720 1480 760 1400 776 1320 796 1230 790 1240 750 1262 706 Z, colour: meadow with gamboge 0.2, into: sap with viridian 0.3, toward: -30, mingle: 0.3, load: 0.3, fade: 1.6, wet: 0.8, edge: 0.1, dry: 0.25, rough: 16}
      - {wash: M 1226 664 L 1516 682 R 1510 706 1440 716 1380 700 1320 690 1250 682 Z, colour: violet with bottle 0.25, into: violet with azure 0.4, load: 0.55, wet: 0.3, rough: 8}
      - {wash: M 1230 780 R 1310 764 1400 752 1460 762 1420 790 1450 820 1500 844 1420 858 1330 850 1340 822 1300 800 Z, colour: violet with azure 0.4, into: violet with rose 0.2, toward: 60, load: 0.3, fade: 1.5, reserve: 0.6, ink: 0, wet: 0.55, dry: 0.2, rough: 12}
  - {use: tuft, count: 8, at: [1320..1500, 720..770], scale: 0.4..0.7}
  - {oval: [0, 0, 1..3, 0.8..1.4], count: 30, at: [620..1050, 740..850], colour: sienna or violet, load: 0.45, reserve: 0, pencil: 0.3}
  # The walls, with a gap for the lychgate.
  - colour: violet with honey 0.4
    into: honey with stone 0.4
    toward: 0
    load: 0.8
    fade: 0.6
    grain: 0.8
    rough: 3.5
    wet: 0.25
    ink: 0
    with:
      - {wash: M 820 626 L 1122 628 V 662 L 820 660 Z, colour: indigo with violet 0.4, into: honey with violet 0.35, load: 1.3, fade: 0.5}
      - {wash: M 1222 629 L 1526 638 1530 682 1222 665 Z, colour: violet with sienna 0.25, fade: 0.15, wet: 0.4, dry: 0.2}
      - {wash: M 84 630 L 320 630 V 670 L 70 662 Z, toward: 180, fade: 0.3}
  - {use: walling, count: 7, at: [t(900 1000 1080 1280 1380 1470 230), t(660 660 661 665 670 676 666)]}
  - {use: coping, count: 4, at: [t(1070 1276 1440 210), t(660 662 668 663)]}
  - {line: M 980 664 L 1130 666 M 1200 666 L 1300 672, width: 11, belly: 0.5, colour: violet with dusk 0.3, load: 0.7, reserve: 0, rough: 4, wet: 0.2, pencil: 0}
  - {use: long-grass, count: 9, at: [t(1230 1520) + -14..14, t(668 686)], scale: 0.35..0.7}
  # Valerian, seeded in the top.
  - count: 2
    at: [t(1262 1400), t(634 640)]
    with:
      - {foliage: [0, 4, 22, 12], dab: 5, loose: 0.9, colour: sap, into: bottle, load: 0.8, wet: 0.3, pencil: 0.3}
      - {foliage: [-16..16, -12..-2, 4, 3], count: 6, dab: 2, colour: rose with scarlet 0.2, load: 0.8, reserve: 0.9, pencil: 0.2}
  # Hopscotch.
  - {line: M 960 856 L 1060 790 1108 793 1030 864 Z M 986 839 L 1050 846 M 1008 824 L 1068 830 M 1030 810 L 1086 814 M 1038 827 L 1058 812, width: 1.6, colour: cobalt with rose 0.3, load: 0.4, reserve: 0, dry: 0.3, rough: 1.5, pencil: 0.45}
  # The block that the see-saw comes down on. It is Wilfred's seat with or without the plank.
  - at: [694, 812]
    with:
      - {use: noon-shadow, at: [16, -1], scale: 0.6}
      - {wash: M -19 0 L -17 -25 H 16 L 19 0 Q 0 6 -19 0 Z, colour: sienna with honey 0.4, into: umber with violet 0.5, toward: 0, load: 0.7, fade: 1.6, dry: 0.15, grain: 0.8, rough: 1.6, ink: 0.15}
      - {stroke: [0, -20, -1..1, -8..0], count: 5, at: [t(-13 13), 0], width: 1.4, colour: sepia, load: 0.5, reserve: 0, dry: 0.4}
      - {oval: [0, -25, 17, 4.4], colour: cream, into: honey, load: 0.6, ink: 0.25}
