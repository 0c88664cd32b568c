at: [1022, 304]
draw:
  - {box: [-8, -36, 16, 36], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
