# Snow left in the furrows and under the hedges, and willows along the water.
shown: ground
from: 07-return
depth: 202
draw:
  - {foliage: [t(380 560 1020 1130), t(356 366 360 370), t(110 130 90 90), 18], count: 4, dab: 8, loose: 0.4, colour: ochre with rose 0.3, into: umber with shadow 0.4, load: 0.45, reserve: 0.8, wet: 0.55, edge: 0.2, pencil: 0}
  - {stroke: [-70..-40, 0, 40..70, 5], count: 16, at: [odd(480 1070) + odd(110 40) * -1..1, t(344 380)], width: 2.4..4.4, belly: 1, bend: -0.06, brush: lift, reserve: 1, dry: 0.2, rough: 2}
  - {foliage: [t(450 790 1050 1290 1340), t(212 204 156 142 152), 26..44, 3.4], count: 5, dab: 4, loose: 0.9, brush: lift, reserve: 0.9}
  - {glow: [1160, 300, 120, 22], colour: white, reserve: 0.5}
  - {use: pollard, count: 5, at: [t(1166 1116 1136 1176 1094), t(232 225 338 348 222)], scale: t(0.62 0.45 1 0.8 0.32)}
