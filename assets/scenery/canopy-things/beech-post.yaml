# Letters go in the hole. The sign is the Postmistress’s own work.
page: 03-canopy
at: [884, 198]
scale: 1.1
depth: 119
spreads: [84, 64]
draw:
  - {use: wood-letter, at: [0, 2], turn: -58}
  - {use: wood-letter, at: [4, 12], turn: -14, scale: 0.9}
  - at: [-8, -52]
    turn: -9
    with:
      - {oval: [4, 5, 34, 13], colour: teal with dusk 0.4, load: 0.6, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
      - {wash: M -32 -12 L 31 -13 33 12 -31 13 Z, colour: scarlet, into: madder, load: 0.9, dry: 0.1, ink: 0.5}
      - {line: M -23 7 V -7 Q -12 -6 -22 1 M -7 -7 Q -14 0 -7 7 Q 1 0 -7 -7 M 10 -6 Q 0 -6 6 0 Q 13 6 2 7 M 15 -7 H 27 M 21 -7 V 7, width: 2.2, colour: white, load: 0.9, reserve: 1, rough: 0.2}
