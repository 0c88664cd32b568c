at: [1404, 672]
draw:
  - {box: [-23, -72, 46, 72], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
