at: [1010, 386]
depth: 440
draw:
  - {box: [-13, -44, 26, 44], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
