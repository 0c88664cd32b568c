at: [122, 834]
draw:
  - {box: [-66, -60, 132, 60], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
