at: [706, 316]
depth: 320
draw:
  - {box: [-11, -22, 22, 22], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
