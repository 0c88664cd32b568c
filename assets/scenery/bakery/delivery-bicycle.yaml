at: [772, 332]
draw:
  - {box: [-28, -36, 56, 36], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
