# A high, rinsed blue, with big clouds lifted out while it was wet.
shown: ground
from: 07-return
depth: 4
parts:
  # 360 across, with its base at the origin.
  cloud:
    - {foliage: [t(-120 -50 30 110) + -10..10, t(-18 -48 -40 -16), t(66 70 76 74), t(24 46 40 22)], count: 4, dab: 24, loose: 0.25, colour: white, into: cream, load: 0.2, reserve: 1, wet: 0.5, edge: 0, pencil: 0}
    - {foliage: [t(-70 40 110), t(-2 -10 -2), 74, t(9 17 9)], count: 3, dab: 16, loose: 0.3, colour: cobalt with rose 0.4, into: rose with cream 0.5, load: 0.26, reserve: 0, wet: 0.75, edge: 0.1, pencil: 0}
draw:
  - {wash: M -30 330 R -44 200 -10 110 40 40 180 -10 420 -30 640 -48 900 -40 1120 -50 1340 -30 1520 -8 1610 70 1640 200 1630 330 Z, colour: cerulean with cobalt 0.25, into: cerulean with cream 0.5, load: 0.8, fade: 0.1, toward: 90, rough: 30, wet: 0.25, grain: 0.45, ink: 0, pencil: 0}
  - {glow: [t(160 700 1250), t(150 160 160), t(340 460 460), t(150 80 70)], count: 3, colour: cream with rose 0.08, load: 0.5, reserve: 0.85}
  - {use: cloud, count: 4, at: [t(380 950 1370 760), t(90 104 96 4)], scale: t(1 1.35 0.95 0.45)}
