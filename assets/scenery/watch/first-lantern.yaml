shown: held
after: 1
at: [688, 478]
scale: 0.95
effect: lamplight
draw:
  - {use: lantern-on-a-crook, stretch: [-1, 1]}
