at: [762, 262]
depth: 316
draw:
  - {box: [-17, -32, 34, 32], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
