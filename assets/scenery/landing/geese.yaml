at: [950, 130]
draw:
  - {box: [-75, -62, 150, 62], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
