# The far side of the valley: the first lines on the sheet.
shown: sketch
depth: 40
draw:
  - {line: M 330 150 R 470 104 610 92 760 112, width: 0.8, pencil: 0.55}
  - {line: M 700 122 R 880 84 1040 70 1200 92 1330 84 1520 120, width: 0.8, pencil: 0.55}
  - {line: M 700 156 R 830 143 1000 139 1250 149 1500 174, width: 0.8, pencil: 0.75}
  - {line: M 790 204 R 850 232 925 261 M 1090 294 R 1200 306 1380 324, width: 0.8, pencil: 0.6}
  - {line: M 470 324 R 640 319 780 316 880 300 M 812 388 R 796 360 640 354 M 896 388 R 900 346 960 322, width: 0.8, pencil: 0.55}
  - {stroke: [-26..-8, 0, 8..26, 0], count: 16, at: [880..1380, 165..225], bend: -0.06..0.06, pencil: 0.45}
