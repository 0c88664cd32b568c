# WITHY FERRY ½ one way, GARDEN ONLY the other, and low down, in chalk, AND PEARS.
page: 01-soil
at: [1502, 742]
scale: 0.62
spreads: [80, 90]
parts:
  arm:
    - {wash: M -6 -15 L 72 -16 90 0 73 15 -6 15 Z, colour: cream with stone 0.5, into: violet, load: 0.55, toward: 60, grain: 0.7, shade: 2, rough: 1.2, ink: 0.2}
    - {stroke: [-4, 16, 73, 16], width: 2.6, colour: slate, into: umber, load: 0.9, dry: 0.2}
    - {foliage: [10..60, 10, 14, 3], dab: 4, brush: drop, colour: sap, load: 0.35}
draw:
  - turn: 7
    with:
      - {wash: M -8 -174 H 7 L 11 62 H -9 Z, brush: wood, colour: stone with ochre 0.5, into: umber with sap 0.25, load: 0.5, fade: 1.8, toward: 90, shade: 3, rough: 1.4, ink: 0.2}
      - {oval: [0, -181, 7, 7], colour: white, into: stone, load: 0.5, shade: 4, ink: 0.2}
      - {box: [-11, -175, 21, 4], brush: wood, load: 1}
      - {use: arm, at: [0, -153], turn: -3, stretch: [-1, 1]}
      - {use: arm, at: [0, -119], turn: -13}
      - {colour: dusk with umber 0.5, into: umber, load: 0.8, reserve: 0, width: 1.5, rough: 0, pencil: 1, with: [
          {at: [0, -153], turn: -3, with: [{line: M -20 -4.5 L -18 5.5 -16 -1.5 -14 5.5 -12 -4.5 M -8 -5.5 L -8 4.5 M -4 -4.5 L 2 -4.5 M -1 -4.5 L -1 5.5 M 5 -4.5 L 5 5.5 M 11 -4.5 L 11 5.5 M 5 0.5 L 11 0.5 M 14 -5 L 17 0 20 -5 M 17 0 L 17 5, at: [-34, -7], stretch: [1.2, 0.95]}, {line: M -23.5 -5 L -28.5 -5 -28.5 5 M -28.5 0 L -24.5 0 M -15.5 -5.5 L -20.5 -5.5 -20.5 4.5 -15.5 4.5 M -20.5 -0.5 L -16.5 -0.5 M -12.5 4.5 L -12.5 -5.5 C -5.5 -5.5 -5.5 -0.5 -11.5 -0.5 L -6.5 4.5 M -3.5 5 L -3.5 -5 C 3.5 -5 3.5 0 -2.5 0 L 2.5 5 M 5.5 -5 L 8.5 0 11.5 -5 M 8.5 0 L 8.5 5 M 19.5 -4.5 L 20.5 -5.5 20.5 -0.5 M 25.5 -4.5 L 20.5 5.5 M 24.5 2.5 Q 29.5 0.5 24.5 6.5 L 28.5 6.5, at: [-36, 7], stretch: [1.15, 0.95]}]},
          {at: [0, -119], turn: -13, with: [{line: M -19 -4.5 C -27 -8.5 -27 7.5 -19 3.5 L -19 0.5 -22 0.5 M -16 5.5 L -13 -4.5 -10 5.5 M -15 2.5 L -11 2.5 M -7 4.5 L -7 -5.5 C 0 -5.5 0 -0.5 -6 -0.5 L -1 4.5 M 2 5 L 2 -5 Q 8 -5 8 0 Q 8 5 2 5 M 16 -5 L 11 -5 11 5 16 5 M 11 0 L 15 0 M 19 5 L 19 -5 25 5 25 -5, at: [35, -7], stretch: [1.2, 0.95]}, {line: M -13 -4.5 C -17 -4.5 -17 5.5 -13 5.5 C -9 5.5 -9 -4.5 -13 -4.5 M -7 5 L -7 -5 -1 5 -1 -5 M 2 -4.5 L 2 5.5 7 5.5 M 10 -5.5 L 13 -0.5 16 -5.5 M 13 -0.5 L 13 4.5, at: [35, 7], stretch: [1.2, 0.95]}]}]}
      - {line: M -35.5 5 L -32.5 -5 -29.5 5 M -34.5 2 L -30.5 2 M -26.5 4.5 L -26.5 -5.5 -20.5 4.5 -20.5 -5.5 M -17.5 5.5 L -17.5 -4.5 Q -11.5 -4.5 -11.5 0.5 Q -11.5 5.5 -17.5 5.5 M -3.5 5 L -3.5 -5 C 3.5 -5 3.5 1 -3.5 1 M 9.5 -5.5 L 4.5 -5.5 4.5 4.5 9.5 4.5 M 4.5 -0.5 L 8.5 -0.5 M 12.5 5 L 15.5 -5 18.5 5 M 13.5 2 L 17.5 2 M 21.5 5 L 21.5 -5 C 28.5 -5 28.5 0 22.5 0 L 27.5 5 M 35.5 -4 C 30.5 -7 28.5 -1 33.5 0 C 38.5 2 34.5 7 30.5 4, at: [-0.5, -48], turn: -90, stretch: [0.95, 1.05], colour: white, into: white, reserve: 0.75, width: 1.8, dry: 0.1, rough: 0, pencil: 0.9}
  # The brambles have grown up in front of its foot.
  - {foliage: [t(-30 -4 26), t(44 62 30), t(22 40 22), t(26 24 34)], count: 3, dab: 11, loose: 0.85, colour: olive with viridian 0.5, into: pine with indigo 0.4, toward: 70, load: 0.7, fade: 1.7, reserve: 0.85, wet: 0.2, pencil: 0.2}
  - {line: M -24 40 Q 20 26 12 8 Q -14 4 -22 -14 M 22 20 Q 20 -14 36 -30, width: 2, tip: 0.4, colour: plum with umber 0.5, load: 0.9}
  - {leaf: [0, 0, 0, -15], count: 7, at: [t(-22 -12 10 -4 22 27 36), t(-12 4 14 32 0 -18 -28)], turn: -100..100, width: 9, colour: olive with viridian 0.5, into: pine, load: 0.8, reserve: 0.9}
