at: [1514, 640]
draw:
  - {box: [-31, -78, 62, 78], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
