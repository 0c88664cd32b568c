at: [1030, 266]
depth: 252
draw:
  - {box: [-42, -38, 84, 38], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
