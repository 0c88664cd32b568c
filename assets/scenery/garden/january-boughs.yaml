# Snow along the apple's boughs.
shown: ground
from: 06-loom
until: 07-return
depth: 493
at: [265, 492]
draw:
  - {line: M 16 -113 R 38 -131 62 -143 104 -147 142 -153 M -16 -132 R -36 -149 -52 -164 M -64 -171 R -84 -181 -98 -200 M 6 -184 R 30 -202 54 -221 M 60 -208 R 100 -218 150 -236 M -100 -186 R -126 -197 -150 -216, width: 7, belly: 0.7, colour: white, reserve: 1, rough: 2.5, ink: 0.1}
  - {line: M -22 -6 R -15 -40 -19 -88, width: 6, belly: 1, brush: lift, dry: 0.45, reserve: 0.95}
  - {oval: [4, 6, 52, 9], colour: white, into: cobalt, load: 0.3, toward: 0, wet: 0.3, ink: 0}
