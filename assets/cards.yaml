at_the_gate:
  - at: [800, 420]
    draw:
      - {box: [-14, -9, 28, 18], turn: -14, colour: white, into: cream, ink: 0.8}
usual:
  stationery:
    - {box: [14, 14, 492, 372], colour: cream, load: 0.4, ink: 0.4}
  vessel:
    - {wash: M -20 0 H 20 Q 34 40 22 70 H -22 Q -34 40 -20 0 Z, brush: clay, shade: 8}
