# On her step across the river, watching the town come back.
page: 01-soil
shown: later
after: 20
at: [1199, 431]
scale: 0.15
depth: 49
spreads: [70, 50]
draw:
  - {use: mrs-arden, stretch: [-1, 1], ink: 0}
  - {glow: [0, -80, 110, 150], colour: white, reserve: 0.4}
