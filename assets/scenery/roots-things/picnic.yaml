# Three mugs, on a bank of thyme.
page: 02-roots
at: [1204, 500]
scale: 0.36
depth: 30
spreads: [150, 46]
parts:
  mug:
    - {oval: [5, 0, 8, 2], brush: shadow}
    - {line: M 5 -10 c 7 -1 7 8 0 7, width: 1.6, load: 0.79, pencil: 0.9}
    - {wash: M -5.6 -13 H 5.6 L 5 0 Q 0 2 -5 0 Z, shade: 3, rough: 0.3, ink: 0}
    - {oval: [0, -13, 5.2, 1.7], colour: sienna, into: umber, load: 0.79, ink: 0}
  thyme:
    - {foliage: [0, 0, 24, 8], dab: 4, loose: 0.7, colour: sap with viridian 0.5, into: pine, load: 0.3, wet: 0.45, reserve: 0.6, pencil: 0.2}
    - {foliage: [-2, -4, 20, 5.4], dab: 3, loose: 1, colour: '#cf8fdc with rose 0..0.5', into: plum with cobalt 0.5, load: 0.36, wet: 0.3, reserve: 0.9, pencil: 0.2}
draw:
  - ink: 0
    wet: 0.16
    with:
      - {use: thyme, count: 5, at: [t(-66 70), t(-22 -40 -44 -42 -26)], scale: 0.85..1.2}
      - {wash: M -62 6 L 44 16 76 -22 60 -24 Z, brush: shadow}
      - {wash: M -42 -36 Q 10 -33 60 -36 Q 62 -22 70 -16 Q 52 -2 42 12 Q -10 4 -66 6 Q -50 -12 -42 -36 Z, colour: gamboge with cream 0.4, into: gamboge with amber 0.3, load: 0.5, mingle: 0.6, dry: 0.16, rough: 1.6, ink: 0}
      - {line: M -56 1 Q -8 -1 39 6 L 62 -17, width: 1.6, brush: lift, reserve: 0.9, pencil: 0.4}
      - at: [-20, -20]
        with:
          - {oval: [9, 1, 20, 3.6], brush: shadow}
          - {wash: M -19 0 C -24 -22 20 -24 18 -1 Q 0 4 -19 0 Z, colour: ochre with amber 0.4, into: sienna, toward: -70, load: 0.58, fade: 1.3, shade: 3, ink: 0}
          - {stroke: [t(-12 5), -8, t(-7 10), -15], count: 3, width: 2.6, belly: 1, colour: cream, load: 0.36, reserve: 1, pencil: 0.7}
      - at: [28, -19]
        colour: sienna
        into: umber with sepia 0.4
        load: 0.61
        reserve: 1
        pencil: 1
        with:
          - {oval: [10, 0, 19, 3.6], brush: shadow}
          - {line: M -11 -8 Q -19 -9 -23 -22, width: 5.4, tip: 0.5}
          - {line: M 11 -20 C 27 -26 26 -6 12 -6, width: 2.6}
          - {wash: M -8 0 C -20 -8 -16 -25 0 -25 C 16 -25 20 -8 8 0 Z, shade: 4}
          - {oval: [0, -27.5, 2.8, 2.8]}
          - {line: M -8 -22 Q 0 -19 8 -22, brush: pen}
          - {oval: [-6, -15, 2.4, 3.4], brush: lift, reserve: 0.85}
      - {use: mug, at: [-38, 0], colour: white, into: cerulean, load: 0.36}
      - {use: mug, at: [-6, 0], colour: cerulean, into: cobalt, load: 0.65}
      - {use: mug, at: [24, 3], scale: 0.85, colour: scarlet with rose 0.4, into: scarlet, load: 0.61}
      - {use: thyme, count: 4, at: [t(-78 -34 30 72), t(4 19 24 6)], scale: 0.7..1}
