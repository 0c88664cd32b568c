at: [1462, 524]
draw:
  - {box: [-100, -290, 200, 290], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
