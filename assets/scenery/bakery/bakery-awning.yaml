at: [641, 272]
depth: 318
draw:
  - {box: [-42, -22, 84, 22], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
