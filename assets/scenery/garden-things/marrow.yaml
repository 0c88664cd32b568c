at: [1268, 852]
draw:
  - {box: [-62, -62, 124, 62], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
