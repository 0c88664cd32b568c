page: 02-roots
at: [994, 102]
scale: 0.8
depth: 604
spreads: [150, 110]
parts:
  cockerel:
    - {wash: M 3 -16 C 5 -42 34 -42 31 -17 Q 27 -30 19 -28 Q 29 -21 25 -8 Q 22 -19 16 -18 Q 21 -12 17 -2 Q 14 -10 7 -9 Z, colour: gamboge, into: sienna with amber 0.4, load: 0.8, fade: 1.2, toward: 30, grain: 0.8, dry: 0.18, wet: 0.1, rough: 0.8, ink: 0.3}
    - {foliage: [-12, -36, 5.4, 3.4], dab: 2.6, loose: 0.3, colour: scarlet with amber 0.4, load: 1, reserve: 1, pencil: 0.7}
    - {wash: M -22 -29 L -16 -32 Q -10 -38 -7 -28 Q -5 -18 4 -18 L 11 -20 Q 12 -7 2 -4 V 1 H -2 V -4 Q -17 -8 -16 -26 Z, colour: gamboge with cream 0.3, into: amber with sienna 0.35, load: 0.8, fade: 1.3, toward: 60, grain: 0.8, dry: 0.16, shade: 1.5, ink: 0.35, rough: 0.7}
    - {foliage: [0, -10, 6, 3], dab: 2.5, brush: drop, colour: viridian, load: 0.4, wet: 0.45}
    - {line: M -8 -16 Q -2 -7 6 -14, brush: pen, colour: sienna, width: 1, dry: 0.3}
    - {oval: [-17, -25, 1.8, 2.8], colour: scarlet with amber 0.3, load: 1, ink: 0}
    - {oval: [-13, -30, 1, 1], brush: dark}
draw:
  - colour: sepia with indigo 0.5
    load: 1
    reserve: 0.9
    width: 1.7
    dry: 0.15
    belly: 0.35
    with:
      - {line: M 0 2 V -34 M -20 -18 H 20 M -10 -13 L 10 -23}
      - {line: M -33 -22 l 2.5 8 2.5 -6 2.5 6 2.5 -8 M 30 -22 h -6 v 8 h 6 M 24 -18 h 4, width: 1.3, rough: 0.4}
  - {oval: [0, -5, 4.4, 4.4], colour: gamboge, into: amber, load: 1.1}
life:
  - {seconds: 9, frames: 16, at: [0, -31], draw: [{use: cockerel, stretch: [wave(1.1 1.05 0.7), 1.05]}]}
