# The air between us and the top of the hill.
page: 02-roots
shown: ground
at: [0, 0]
depth: 40
draw:
  - {glow: [1360, 290, 210, 110], colour: cerulean with cobalt 0.2, load: 0.24, reserve: 0.25}
  - {glow: [1350, 420, 200, 90], colour: cerulean, load: 0.1, reserve: 0.16}
  # Grass over the foot of whatever has been left there.
  - {foliage: [t(1306 1424 1352 1460 1318 1250 1256), t(352 300 400 432 495 470 307), t(24 22 14 18 30 30 22), 3], count: 7, dab: 3, loose: 1, colour: sap with viridian 0.4, load: 0.5, reserve: 0.35, wet: 0.25, pencil: 0}
  - {glow: [232, 490, 110, 110], colour: cerulean with cobalt 0.4, load: 0.5, reserve: 0.4}
