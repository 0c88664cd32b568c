at: [392, 572]
draw:
  - {box: [-52, -50, 104, 50], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
