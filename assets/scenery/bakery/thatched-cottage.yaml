at: [440, 322]
draw:
  - {box: [-56, -92, 112, 92], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
