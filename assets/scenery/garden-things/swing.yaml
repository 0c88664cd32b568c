at: [312, 510]
draw:
  - {box: [-32, -160, 64, 160], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
