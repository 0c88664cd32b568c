# The doorpost, with two sets of heights. One stops just above the latch.
page: shed
shown: always
depth: 1000
draw:
  - {wash: M 100 70 L 158 84 R 160 400 157 640 162 880 L 92 872 R 96 600 90 340 Z, colour: cream with ochre 0.5, into: sienna with ochre 0.5, load: 0.4, fade: 2.2, toward: 0, wet: 0.34, grain: 0.5, rough: 5, ink: 0}
  - {wash: M 156 96 L 176 122 V 858 L 160 880 Z, colour: sepia with plum 0.2, into: umber, load: 1.3, fade: 0.8, toward: 90, rough: 2, ink: 0.3}
  - {stroke: [t(102 150), 110..300, t(102 150) + -3..3, 560..870], count: 7, width: 1..5, belly: 1, colour: sienna or umber, load: 0.3..0.5, reserve: 0, dry: 0.45}
  - {stroke: [132..142, t(690 560 450 360 300), 154, t(690 560 450 360 300) + -2..2], count: 10, width: 2.6, tip: 1.4, colour: sepia, load: 1.1}
  - {stroke: [104, t(706 490), 118..122, t(706 490) + -2..2], count: 6, width: 2.6, tip: 0.6, colour: sepia, load: 1.1}
  - {wash: M 108 512 H 150 V 503 H 158 V 526 H 108 Z, brush: dark, rough: 1}
  - {oval: [t(115 142), 519, 2, 2], count: 2, colour: stone, load: 0.8, ink: 0}
