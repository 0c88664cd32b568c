shown: held
after: 3
at: [984, 484]
scale: 0.8
effect: lamplight
draw:
  - {use: lantern-on-a-crook, stretch: [1, 1]}
