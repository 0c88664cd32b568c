at: [690, 440]
draw:
  - {box: [-80, -76, 160, 76], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
