shown: held
after: 2
at: [946, 476]
scale: 0.95
effect: lamplight
draw:
  - {use: lantern-on-a-crook, stretch: [1, 1]}
