# The ridge that the upper town will stand on.
shown: sketch
until: 02-roots
depth: 41
draw:
  - {line: M 330 150 R 470 104 610 92 730 108 M 690 126 R 880 84 1040 70 1200 92, width: 0.8, pencil: 0.55}
  - count: 3
    at: [t(640 1092 1148), t(97 78 87)]
    with:
      - {stroke: [t(0 30), t(0 5) + -1..1, t(-9 24), t(16 12) + -3..3], count: 7, width: 0.8, bend: 0.1, pencil: t(0.45 0.25)}
