at: [612, 350]
draw:
  - {box: [-8, -40, 16, 40], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
