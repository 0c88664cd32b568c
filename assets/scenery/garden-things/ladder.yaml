at: [452, 468]
draw:
  - {box: [-25, -136, 50, 136], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
