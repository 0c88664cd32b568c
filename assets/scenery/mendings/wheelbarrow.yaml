at: [1424, 846]
draw:
  - {box: [-66, -70, 132, 70], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
