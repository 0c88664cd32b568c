at: [652, 296]
depth: 315
draw:
  - {box: [-13, -22, 26, 22], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
