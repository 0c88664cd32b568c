at: [512, 474]
draw:
  - {box: [-22, -84, 44, 84], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
