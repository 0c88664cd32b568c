at: [1112, 424]
depth: 440
draw:
  - {box: [-26, -42, 52, 42], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
