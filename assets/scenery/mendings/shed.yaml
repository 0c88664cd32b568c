at: [108, 614]
draw:
  - {box: [-72, -150, 144, 150], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
