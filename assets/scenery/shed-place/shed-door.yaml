# The posts. One was the doorpost, and has two sets of heights: one stops just above the latch.
page: shed
shown: always
depth: 1000
draw:
  - {wash: M 416 222 H 438 R 437 450 439 660 440 876 L 412 876 R 415 640 414 420 Z, colour: cream with ochre 0.5, into: sienna with ochre 0.5, load: 0.6, fade: 1.6, toward: 0, grain: 0.5, rough: 2.4, shade: 5, ink: 0.35}
  - {wash: M 1162 222 H 1184 R 1186 450 1185 660 1188 876 L 1160 876 R 1163 640 1161 420 Z, colour: ochre, into: sienna with umber 0.4, load: 0.7, fade: 1.4, toward: 0, grain: 0.5, rough: 2.4, shade: 5, ink: 0.35}
  - {stroke: [t(419 432), 240..400, t(419 432), 600..860], count: 3, width: 1..2.4, belly: 1, colour: sienna, load: 0.4, reserve: 0, dry: 0.45}
  - {stroke: [t(1166 1180), 240..400, t(1166 1180), 600..860], count: 3, width: 1..2.4, belly: 1, colour: umber, load: 0.4, reserve: 0, dry: 0.45}
  - {stroke: [427..430, t(780 700 630 580 540), 438, t(780 700 630 580 540) + -1..1], count: 10, width: 2, colour: sepia, load: 1.1}
  - {stroke: [415, t(790 656), 423, t(790 656) + -1..1], count: 6, width: 2, colour: sepia, load: 1.1}
  - {wash: M 416 672 H 435 V 666 H 440 V 680 H 416 Z, brush: dark, rough: 1}
  - {line: M 42 346 Q 38 600 34 868 M 1558 346 Q 1562 600 1566 868 M 41 400 L 92 334 M 1559 400 L 1508 334, width: 13, colour: ochre with cream 0.3, into: sienna with umber 0.3, load: 0.8, reserve: 1, grain: 0.5, rough: 2, ink: 0.4}
  - {box: [t(408 1156), 866, 36, 14], count: 2, round: 4, brush: stone, load: 0.6, shade: 4}
  # A rose climbs the sunny post.
  - {line: M 28 870 R 46 780 26 690 48 600 28 510 44 420 30 360, width: 2.6, colour: olive, into: pine, load: 1, reserve: 1}
  - {use: loose-leaf, count: 90, at: [18..54, t(340 860)], scale: 1.3, colour: sap or viridian or pine or lime, load: 0.85, reserve: 0.9}
  - {foliage: [20..52, t(356 700) + -12..12, 7, 6], count: 10, dab: 3, colour: rose, into: madder, load: 0.8, reserve: 1}
  - {use: tuft, count: 12, at: [t(20 30 70 410 440 1160 1190 1540 1566 1580), 878..884], scale: 1..1.5}
