# Mrs Tapp on her ridge in a bee veil, with the slippers and the goat.
page: 04-storm
at: [818, 455]
depth: 47
spreads: [100, 90]
draw:
  - {wash: M -28 1 Q -26 -18 -20 -27 L -22 -33 -10 -33 -11 -27 Q -5 -16 -4 1 Z, colour: pitch with plum 0.25, load: 1, ink: 0, rough: 0.4}
  - {wash: M -25 -39 H -7 L -9 -27 H -23 Z, colour: moonlit, load: 0.9, ink: 0, reserve: 0.7}
  - {oval: [-16, -34, 3.4, 4], colour: sienna, load: 1, ink: 0}
  - {wash: M -29 -38 L -21 -41 Q -16 -48 -11 -41 L -3 -39 Z, colour: pitch with plum 0.25, load: 1, ink: 0, rough: 0.3}
  - {line: M -21 -25 L -31 -24 -36 -32, colour: pitch with plum 0.25, load: 1, width: 3, reserve: 0.9}
  - {line: M -41 -34 L -34 -35 M -40 -30 L -34 -31, colour: madder, load: 1.1, width: 3, reserve: 0.9}
  - {wash: M 5 0 L 5 -12 2 -21 7 -18 22 -18 26 -28 31 -29 37 -23 33 -21 32 -16 29 -21 26 -10 26 0 23 0 22 -9 10 -9 8 0 Z, colour: stone with moonlit 0.4, into: dusk, load: 0.8, ink: 0.7, fade: 1.4, rough: 0.3}
  - {line: M 28 -29 Q 26 -37 20 -35 M -7 -18 Q 10 -14 25 -22, colour: pitch with plum 0.25, load: 1, width: 1.3, reserve: 0.9}
  - {line: M -22 -25 Q -27 -14 -28 -2, colour: lamp, load: 0.8, width: 1.4, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
