# The far side of the valley and the river's bend. They wait until the title has gone.
shown: sketch
after: 1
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
      - {line: M 330 170 R 440 142 540 112 630 106 720 134 800 176 866 202, pencil: 0.4}
      - {line: M 900 156 R 1010 138 1120 146 1260 126 1400 136, pencil: 0.3}
      - {line: M 1090 181 R 1010 193 974 205 1060 220 1220 236 1420 254, pencil: 0.7}
      - {line: M 1040 183 R 900 196 868 212 916 240 1020 264 1110 288 1170 318}
      - {line: M 480 316 R 660 312 820 300 890 303 M 986 314 R 1060 330 1250 350}
      - {line: M 950 304 R 912 306 866 322 836 350 818 392 M 946 312 R 908 325 890 356 896 396, pencil: 0.9}
  - {use: hatching, count: 3, at: [t(716 1040 1300), t(140 146 134)]}
  - {use: grass, count: 6, at: [t(520 1200) + -30..30, t(317 312 302 312 334 346)]}
  - {stroke: [-26..-8, 0, 8..26, 0], count: 12, at: [t(980 1320) + -50..50, t(222 310)], bend: -0.06..0.06, pencil: 0.4}
