at: [1086, 222]
draw:
  - {box: [-52, -44, 104, 44], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
