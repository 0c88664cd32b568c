at: [731, 300]
depth: 316
draw:
  - {box: [-12, -20, 24, 20], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
