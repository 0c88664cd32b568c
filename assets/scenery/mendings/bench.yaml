at: [300, 672]
draw:
  - {box: [-59, -68, 118, 68], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
