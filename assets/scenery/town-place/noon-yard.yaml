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
      - {stroke: [0, 0, 200..260, -26..-12], count: 3, at: [t(600 800 900), t(864 862 850)], width: 34..44, belly: 0.9, colour: honey with rose 0.15, load: 0.17, wet: 0.7, dry: 0.3, edge: 0.1, rough: 8}
      # The green, sunlit where they dance, with the wall's shadow along the back of it.
      - {wash: M 1236 668 L 1510 682 R 1520 740 1500 820 1450 858 1340 866 1250 846 1180 816 1176 770 1226 716 Z, colour: meadow with sap 0.35, into: sap with viridian 0.6, toward: -60, mingle: 0.35, load: 0.34, fade: 2.1, reserve: 0.6, ink: 0, wet: 0.6, edge: 0.15, dry: 0.28, rough: 18}
      - {stroke: [0, 0, 110..170, -12..-2], count: 7, at: [t(1140 1130 1190 1280 1380 1390 1250), t(772 812 848 872 860 780 750)], width: 20..32, belly: 0.9, colour: sap, load: 0.26, wet: 0.4, dry: 0.65, edge: 0, rough: 6}
      - {oval: [1200..1490, 730..850, 1.6, 1.1], count: 26, colour: white, reserve: 1, ink: 0}
      - {wash: M 1226 664 L 1516 682 R 1516 712 1440 722 1380 708 1320 700 1250 686 Z, colour: bottle with violet 0.5, into: viridian with azure 0.3, load: 0.5, wet: 0.5, dry: 0.15, rough: 12}
  - {wash: M 1290 700 L 1516 700 R 1520 770 1490 800 1420 780 1360 750 1280 740 Z, brush: drop, colour: sap with bottle 0.3, into: bottle with azure 0.3, toward: -20, load: 0.2, fade: 2, wet: 0.6, dry: 0.2, rough: 14, pencil: 0}
  - {use: tuft, count: 8, at: [1250..1510, 730..860], scale: 0.4..0.7}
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
  # The grass by the wall, where the lamb was put.
  - {foliage: [1102, 676, 36, 10], dab: 4, loose: 0.6, colour: sap with meadow 0.4, into: bottle, load: 0.7, wet: 0.3, reserve: 0.7, pencil: 0.3}
  - {foliage: [1104, 646, 24, 22], dab: 5, loose: 0.8, colour: sap with bottle 0.5, into: bottle with dusk 0.4, load: 1, wet: 0.25, reserve: 0.9, pencil: 0.3}
  # Valerian, seeded in the top.
  - count: 2
    at: [t(1262 1400), t(634 640)]
    with:
      - {foliage: [0, 4, 22, 12], dab: 5, loose: 0.9, colour: sap, into: bottle, load: 0.8, wet: 0.3, pencil: 0.3}
      - {foliage: [-16..16, -12..-2, 4, 3], count: 6, dab: 2, colour: rose with scarlet 0.2, load: 0.8, reserve: 0.9, pencil: 0.2}
  # The block that the see-saw comes down on. It is Wilfred's seat with or without the plank.
  - at: [630, 838]
    scale: 1.18
    pencil: 0
    with:
      - {use: noon-shadow, at: [16, -1], scale: 0.6}
      - {wash: M -19 0 L -17 -25 H 16 L 19 0 Q 0 6 -19 0 Z, colour: sienna with honey 0.4, into: umber with violet 0.5, toward: 0, load: 0.7, fade: 1.6, dry: 0.15, grain: 0.8, rough: 1.6, ink: 0.15}
      - {stroke: [0, -20, -1..1, -8..0], count: 5, at: [t(-13 13), 0], width: 1.4, colour: sepia, load: 0.5, reserve: 0, dry: 0.4}
      - {oval: [0, -25, 17, 4.4], colour: cream, into: honey, load: 0.6, ink: 0.25}
