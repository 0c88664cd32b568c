at: [206, 626]
draw:
  - {box: [-26, -70, 52, 70], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
