at: [1300, 640]
draw:
  - {box: [-42, -122, 84, 122], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
