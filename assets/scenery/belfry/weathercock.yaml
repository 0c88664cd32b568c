from: 02-roots
at: [739, -113]
scale: 0.36
depth: 76
spreads: [110, 80]
parts:
  cockerel:
    - {line: M 6 -14 C 10 -40 30 -36 28 -18 M 7 -12 C 14 -30 26 -24 22 -9 M 7 -10 Q 18 -18 16 -4, width: 5, tip: 0.3, colour: amber with gamboge 0.4, into: sienna, load: 1, reserve: 1, pencil: 0.9}
    - {foliage: [-12, -36, 5.4, 3.4], dab: 2.6, loose: 0.3, colour: scarlet with amber 0.4, load: 1, reserve: 1, pencil: 0.7}
    - {wash: M -22 -29 L -16 -32 Q -10 -38 -7 -28 Q -5 -18 4 -18 L 11 -20 Q 12 -7 2 -4 V 1 H -2 V -4 Q -17 -8 -16 -26 Z, colour: gamboge, into: amber with sienna 0.35, load: 1, fade: 1.1, toward: 40, ink: 0.4, rough: 0.2}
    - {line: M -8 -16 Q -2 -7 6 -14, brush: pen, colour: sienna, width: 1.3}
    - {oval: [-17, -25, 1.8, 2.8], colour: scarlet with amber 0.3, load: 1, ink: 0}
    - {oval: [-13, -30, 1, 1], brush: dark}
draw:
  - colour: sepia with indigo 0.5
    load: 1
    reserve: 0.9
    width: 2
    with:
      - {line: M 0 2 V -34 M -20 -18 H 20 M -10 -13 L 10 -23}
      - {line: M -33 -22 l 2.5 8 2.5 -6 2.5 6 2.5 -8 M 30 -22 h -6 v 8 h 6 M 24 -18 h 4, width: 1.5, rough: 0.1}
  - {oval: [0, -5, 4.4, 4.4], colour: gamboge, into: amber, load: 1.1}
life:
  - {seconds: 9, frames: 16, at: [0, -31], draw: [{use: cockerel, stretch: [wave(1.1 1.05 0.7), 1.05]}]}
