at: [934, 366]
draw:
  - {box: [-26, -62, 52, 62], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
