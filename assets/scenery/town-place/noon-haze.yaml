# The air between us and the top of the hill, and what stands just this side of it.
page: 02-roots
shown: ground
at: [0, 0]
depth: 40
draw:
  - {glow: [1360, 290, 210, 110], colour: cerulean with cobalt 0.2, load: 0.24, reserve: 0.25}
  - {glow: [1350, 420, 200, 90], colour: cerulean, load: 0.1, reserve: 0.16}
  - {glow: [232, 490, 110, 110], colour: cerulean with cobalt 0.4, load: 0.5, reserve: 0.4}
  # The churchyard trees, so that the tower tells even without its yew.
  - {foliage: [t(820 890 1090), t(430 390 500), t(50 56 44), t(56 84 76)], count: 3, dab: 12, loose: 0.55, colour: sap with viridian 0.6, into: bottle with cobalt 0.5, load: 0.6, fade: 1.6, wet: 0.4, reserve: 0.9, pencil: 0.25}
