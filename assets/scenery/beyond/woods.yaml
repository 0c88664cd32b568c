# Drawn as a few masses, with trunks only along the water.
shown: sketch
after: 12
depth: 65
draw:
  - {foliage: [t(1262 1452) + -8..8, t(116 104 112 132), 30..42, 13..18], count: 5, dab: 9, loose: 0.3, load: 0.3, fade: 2, reserve: 1, pencil: 0.45}
  - {use: far-tree, count: 7, at: [t(1232 1496) + -12..12, t(147 154 171)], stretch: [0.6..1, 0.55..1]}
  - {foliage: [t(1268 1440) + -14..14, t(143 149 160), 14..24, 5..7], count: 3, dab: 6, loose: 0.4, load: 0.6, fade: 2, reserve: 1, pencil: 0.5}
