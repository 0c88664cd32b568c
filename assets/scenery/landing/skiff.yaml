at: [1128, 284]
draw:
  - {box: [-29, -22, 58, 22], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
