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
      - {line: M 34 842 Q 64 800 62 720 R 66 600 56 480 52 380 46 300 M 196 838 R 154 808 134 740 126 620 124 500 142 420 196 330 280 262 380 218 M 112 380 R 150 322 200 280 270 238 M 108 376 R 100 320 102 260}
      - {stroke: [0, 0, -4..5, -80..-30], count: 18, at: [84..120, 460..820], bend: -0.1..0.1, pencil: 0.5}
      - {use: conker-leaf, count: 17, at: [t(90 500) + -20..20, t(250 220 180 150 130) + odd(-50 0)], turn: -30..30, scale: 0.8..1.1}
