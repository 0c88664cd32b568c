# On the next chimney, with its collar up.
page: 04-storm
at: [1387, 338]
depth: 48
draw:
  - {glow: [-2, -38, 40, 50], colour: night, load: 0.5, reserve: 0, pencil: 0}
  - {line: M -1 0 L 0 -24 M 5 0 L 4 -24, colour: slate, load: 1, width: 1.6, reserve: 0.9}
  - {wash: M -10 -52 Q -14 -34 0 -22 L 20 -15 Q 16 -44 2 -54 L 0 -63 Q -6 -69 -12 -63 L -31 -56 -11 -58 Z, colour: moonlit with slate 0.2, into: dusk, load: 0.8, ink: 0, toward: 20, fade: 1.3, rough: 0.4}
  - {line: M -9 -64 Q 2 -67 12 -59 M -3 -49 Q 0 -32 16 -20, colour: pitch, load: 1, width: 1.8, reserve: 0.9}
  - {line: M -11 -55 Q -14 -42 -7 -31, colour: white, load: 0.1, width: 2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {line: M -14 -60 L -31 -56, colour: ochre, load: 1, width: 2.2, reserve: 0.9, tip: 0.3}
