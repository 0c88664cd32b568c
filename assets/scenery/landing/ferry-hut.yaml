at: [888, 292]
draw:
  - {box: [-36, -70, 72, 70], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
