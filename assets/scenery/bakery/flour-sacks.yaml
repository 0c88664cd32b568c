at: [574, 320]
draw:
  - {box: [-24, -36, 48, 36], brush: glaze, colour: shadow, load: 0.15, ink: 0.3, pencil: 0.3}
