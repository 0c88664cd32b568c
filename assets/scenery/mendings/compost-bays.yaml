at: [1480, 752]
draw:
  - {box: [-71, -72, 142, 72], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
