# Mr Pym in the third poplar, tapping on the wire with his keys.
page: 04-storm
at: [1506, 446]
depth: 49
draw:
  - {glow: [-6, -22, 50, 64], colour: cobalt, load: 0.8, reserve: 0.5, pencil: 0}
  - {line: M 16 6 Q -10 2 -40 -6, colour: pitch, load: 1, width: 4, reserve: 0.9}
  - {line: M 2 -2 L -18 -2 -16 22 M 0 0 L -10 5 -6 26, colour: slate with night 0.4, load: 1, width: 6.5, reserve: 0.9}
  - {line: M -16 24 h -7 M -6 28 h -7, colour: pitch, load: 1, width: 4, reserve: 0.9}
  - {wash: M -8 0 Q -14 -20 -7 -34 H 7 Q 14 -16 10 2 Z, colour: slate, into: night, load: 0.95, ink: 0}
  - {line: M -6 -29 L -22 -28 -32 -38 M 6 -28 L 18 -36, colour: slate, load: 1, width: 5, reserve: 0.9}
  - {wash: M -6 -34 H 2 L -4 -20 Z, colour: moonlit, load: 0.4, ink: 0}
  - {oval: [-2, -41, 6.5, 7.5], colour: rose with lamp 0.55, into: plum, load: 0.9, ink: 0, toward: 0}
  - {oval: [-5, -42, 1, 1], colour: pitch, load: 1, ink: 0}
  - {wash: M -14 -45 L -9 -47 Q -8 -58 0 -57 Q 6 -56 6 -47 L 11 -45 Z, colour: pitch, load: 1, ink: 0, rough: 0.3}
  - {line: M -13 -46 L -9 -48 Q -8 -58 1 -58, colour: moonlit, load: 0.8, width: 1.3, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {oval: [-33, -40, 2.6, 2.6], colour: rose with lamp 0.55, load: 1, ink: 0}
  - {line: M -34 -42 l -3 -6 M -34 -42 l 2 -7, colour: lamp, load: 1, width: 1.4, reserve: 0.9}
