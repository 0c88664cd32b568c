# Freezing mist over the valley floor.
shown: ground
from: 05-depth
until: 06-loom
depth: 206
draw:
  - {glow: [t(640 850 1040 1160), t(150 290 286 310), t(170 150 130 60), 66], count: 4, colour: shadow with rose 0.15, load: 0.45, reserve: 0.45}
  - {glow: [t(200 620 1100 600), t(270 214 236 338), t(320 320 380 260), t(50 28 22 24)], count: 4, colour: rose with white 0.6, load: 0.35, reserve: 0.75}
  # A greyer bank of it behind each tree, for the rime to show against.
  - {glow: [t(260 1420), 262, t(300 220), 140], count: 2, colour: shadow with stone 0.4, load: 0.5, reserve: 0.3}
