# The conker tree in pencil, until it is remembered.
page: 02-roots
shown: sketch
after: 0
at: [28, 0]
depth: 725
draw:
  - load: 0
    reserve: 0
    width: 0.6
    pencil: 0.9
    with:
      - {line: M 40 842 Q 68 800 70 720 R 78 610 68 520 70 420 60 310 M 196 838 R 154 808 134 740 126 620 120 500 132 410 196 312 276 256 376 220 M 112 384 R 152 346 196 300 268 248 M 108 376 R 100 320 102 260}
      - {stroke: [0, 0, -4..5, -80..-30], count: 18, at: [84..120, 460..820], bend: -0.1..0.1, pencil: 0.5}
      - {use: conker-leaf, count: 17, at: [t(90 500) + -20..20, t(250 220 180 150 130) + odd(-50 0)], turn: -30..30, scale: 0.8..1.1}
