# The oven's light in the shop window. It lies on the bakery, under whatever comes back to the sill.
shown: ground
at: [680, 312]
depth: 312.01
effect: lamplight
sliders: {FLICKER: 0.55}
draw:
  - {glow: [-39, -26, 30, 11], colour: amber, load: 0.7, reserve: 0.35}
