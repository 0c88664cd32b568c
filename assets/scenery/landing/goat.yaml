at: [968, 306]
draw:
  - {box: [-19, -32, 38, 32], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
