at: [520, 262]
draw:
  - {box: [-48, -48, 96, 48], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
