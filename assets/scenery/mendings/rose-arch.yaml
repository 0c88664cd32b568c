at: [1322, 516]
draw:
  - {box: [-52, -164, 104, 164], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
