at: [1226, 336]
draw:
  - {box: [-85, -190, 170, 190], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
