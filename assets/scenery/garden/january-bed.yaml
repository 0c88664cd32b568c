# The plots have been swept, and one line of footprints comes from the gate and goes round them.
shown: always
from: 06-loom
until: 07-return
depth: 488
parts:
  prints:
    - {count: 22, on: t(0 1), with: [{oval: [odd(-6 6), 0, 3, 5.6], rough: 1.4, edge: 0.2, colour: dusk with cobalt 0.4, into: cobalt, load: 0.8, ink: 0, pencil: 0}]}
draw:
  # The sweepings are banked down each side.
  - {line: M 462 516 R 410 590 350 680 296 770 M 1294 520 R 1280 600 1254 690 1226 780, width: 78, belly: 0.3, colour: white with cobalt 0.3, load: 0.25, reserve: 0.95, wet: 0.5, edge: 0, pencil: 0}
  - {foliage: [t(488 280), t(520 824), 16..24, 9..13], count: 13, dab: 8, loose: 0.4, colour: white, into: cobalt, load: 0.2, fade: 2.8, toward: 50, reserve: 1, wet: 0.3, pencil: 0}
  - {foliage: [t(1266 1196), t(520 824), 16..22, 9..13], count: 13, dab: 8, loose: 0.4, colour: white, into: cobalt, load: 0.2, fade: 2.8, toward: 50, reserve: 1, wet: 0.3, pencil: 0}
  - {oval: [t(786 912), 447, 26, 10], count: 2, colour: white, into: cobalt, load: 0.3, wet: 0.3, ink: 0}
  - {along: M 852 444 R 880 470 1000 476 1180 478, with: [{use: prints}]}
  - {along: M 1196 480 R 1290 520 1316 600 1296 700 1240 800, with: [{use: prints}]}
  - {line: M 290 843 R 420 847 560 843 730 848 880 843 1040 847 1172 842, width: 8, colour: white, reserve: 1, rough: 5, ink: 0.1}
  - {oval: [t(286 1174), 824, 7, 5], count: 2, colour: white, shade: 2, ink: 0.25}
each_plot:
  - {box: [-84, -36, 168, 73], round: 13, reserve: 0, rough: 8, wet: 0.35, edge: 0.1, grain: 0.8, toward: 90, ink: 0, pencil: 0, colour: dusk with umber 0.5, into: sepia with dusk 0.5, load: 0.5}
  - {line: M -96 -43 R -30 -44 40 -42 96 -44, width: 9, belly: 0.5, colour: white, reserve: 1, rough: 6, pencil: 0}
  - {line: M -92 46 R -30 44 40 47 92 45, width: 7, belly: 0.8, colour: cobalt, load: 0.45, reserve: 0.7, wet: 0.3, rough: 5, pencil: 0}
  - {stroke: [-70..-20, 0, 10..70, -4..4], count: 3, at: [0, t(-24 26)], width: 5, belly: 1, bend: 0.1, brush: lift, reserve: 0.5, dry: 0.7}
