at: [1024, 310]
scale: 0.32
draw:
  - {wash: M -6 2 L 30 -5 34 -10 62 -9 56 0 30 0 8 5 Z, brush: shadow, rough: 2}
  - turn: -3
    with:
      - {wash: M -8 2 L -7 -112 2 -118 9 -111 8 3 Z, brush: wood, shade: 5, ink: 0.55}
      - {line: M -3 -44 Q 0 -26 -3 -6 M 3 -36 V -16, brush: pen, width: 1.1, dry: 0.3}
      - {wash: M -7 -54 H 9 V -40 Z, brush: shadow, load: 1}
  - at: [-4, -72]
    turn: 4
    with:
      - {wash: M -20 -20 H 20 V 19 Q 0 27 -20 19 Z, colour: scarlet with amber 0.35, into: madder, load: 0.7, fade: 1.3, toward: 0, shade: 7, dry: 0.12, grain: 0.8, ink: 0.6}
      - {wash: M -20 -9 Q 0 -3 20 -9 V 14 Q 0 21 -20 14 Z, colour: white, into: cream with ochre 0.5, load: 0.6, toward: 0, shade: 6, ink: 0.3}
      - {line: M -13 -2 L -11 -3.6 V 4 M -13 12 L -2 -2 M -6 8 Q -3 4 -1 8 L -5 14 H 0 M 11 7 Q 4 4 4.6 10 Q 6 15 11 11 M 11 -3 V 13, brush: pen, colour: indigo, into: indigo, width: 1.7, load: 1.4, belly: 0.1, rough: 0.1}
      - {wash: M -22 -21 H 22 V -15 Q 0 -8 -22 -15 Z, brush: metal}
      - {oval: [0, -21, 22, 6.5], brush: metal, load: 0.3}
      - {stroke: [-10, -21, 10, -21], width: 3, brush: dark, reserve: 1, pencil: 1}
      - {oval: [-1, -30, 7.5, 8], colour: gamboge with amber 0.5, into: sienna, load: 1, ink: 0.7, rough: 0.2}
      - {line: M -5 -29 Q -5 -34 0 -35, width: 1.6, brush: lift, dry: 0}
      - {foliage: [13, 19, 5, 3], dab: 3, brush: drop, colour: sepia, load: 0.6, wet: 0.4}
  - {use: tuft, count: 3, at: [t(-14 14), 5], scale: 0.9..1.3}
  - {use: daisy, count: 2, at: [t(-22 20), 5]}
