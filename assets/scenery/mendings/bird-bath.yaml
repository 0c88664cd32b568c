at: [1282, 752]
draw:
  - {box: [-31, -76, 62, 76], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
