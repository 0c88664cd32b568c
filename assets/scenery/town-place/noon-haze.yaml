# The air between us and the top of the hill.
page: 02-roots
shown: ground
at: [0, 0]
depth: 40
draw:
  - {glow: [1370, 310, 230, 130], colour: cerulean, load: 0.25, reserve: 0.14}
  - {glow: [216, 490, 110, 110], colour: cerulean with cobalt 0.4, load: 0.5, reserve: 0.4}
