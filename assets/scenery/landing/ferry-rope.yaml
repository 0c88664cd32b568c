at: [1040, 262]
depth: 200
draw:
  - {box: [-55, -126, 110, 126], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
