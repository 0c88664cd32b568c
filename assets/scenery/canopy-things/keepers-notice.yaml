# TRESPASSERS WILL BE PROSECUTED, on a post that leans.
page: 03-canopy
at: [884, 660]
scale: 0.8
depth: 166
spreads: [84, 64]
draw:
  - {oval: [20, 2, 28, 6], colour: teal with dusk 0.4, load: 0.5, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {line: M 0 2 L -4 -44, width: 5, colour: bark, load: 0.9, reserve: 0.95}
  - at: [-5, -56]
    turn: -7
    with:
      - {wash: M -28 -18 H 28 L 27 16 H -27 Z, colour: white, into: cream, load: 0.5, ink: 0.8, shade: 2}
      - {line: M -28 -19 H 29, width: 3.4, colour: bark, load: 0.9, reserve: 0.95}
      - {line: M -25 -12 h 4 m -2 0 v 8 M -20 -4 v -8 l 3 2 -3 2 3 4 M -12 -12 h -3 v 8 h 3 m -3 -4 h 2 M -8 -12 l -3 2 3 4 -3 2 M -6 -4 v -8 l 3 2 -3 3 M -3 -4 l 2 -8 2 8 M 5 -12 l -3 2 3 4 -3 2 M 9 -12 l -3 2 3 4 -3 2 M 14 -12 h -3 v 8 h 3 m -3 -4 h 2 M 16 -4 v -8 l 3 2 -3 2 3 4 M 24 -12 l -3 2 3 4 -3 2, brush: pen, width: 1, colour: madder, into: madder, rough: 0.2}
      - {line: M -12 2 H -2 M 2 2 H 10 M -21 9 H 21, brush: pen, width: 2.4, rough: 0.2, dry: 0.45}
