shown: sketch
after: 16
until: 02-roots
depth: 10
parts:
  cloud:
    - {line: M -70 8 Q -62 -8 -44 -4 Q -38 -24 -14 -18 Q 4 -34 24 -14 Q 46 -20 52 -2 Q 68 -4 76 8, width: 0.8, pencil: 0.5}
    - {stroke: [-60..-20, t(10 16), 20..70, t(10 16)], count: 2, pencil: 0.35}
draw:
  - {use: cloud, at: [490, 64], stretch: [0.7, 0.6]}
