# The far side of the valley and the road down to it: the first lines on the sheet.
shown: sketch
depth: 40
parts:
  # A few quick strokes down a slope.
  hatching:
    - {stroke: [t(0 30), t(0 5) + -1..1, t(-9 24), t(16 12) + -3..3], count: 7, width: 0.8, bend: 0.1, pencil: t(0.45 0.25)}
  grass:
    - {stroke: [t(-4 4), 0, t(-7 8), -11..-5], count: 3, width: 0.8, bend: t(0.2 -0.2), pencil: 0.45}
draw:
  - width: 0.8
    pencil: 0.55
    with:
      - {line: M 1200 92 R 1330 84 1520 120}
      - {line: M 720 156 R 830 143 1000 139 1250 149 1500 174, pencil: 0.7}
      - {line: M 770 202 R 815 214 850 234 925 261 1040 289 1200 307 1380 326}
      - {line: M 500 324 R 640 319 780 316 880 300 950 282}
      - {line: M 560 353 R 660 352 740 355 M 930 334 R 970 320 1030 302}
  - {use: hatching, at: [1400, 96]}
  - {use: grass, count: 9, at: [t(520 1330) + -30..30, t(323 318 306 262 296 310 321)]}
  - {stroke: [-26..-8, 0, 8..26, 0], count: 16, at: [880..1380, 165..225], bend: -0.06..0.06, pencil: 0.4}
