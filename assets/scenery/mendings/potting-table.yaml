at: [122, 738]
draw:
  - {box: [-63, -98, 126, 98], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
