at: [1070, 326]
draw:
  - {box: [-13, -44, 26, 44], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
