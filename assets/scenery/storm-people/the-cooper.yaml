# Astride the ridge, fishing for his barrels with a boathook.
page: 04-storm
at: [296, 764]
shown: sender
depth: 830
spreads: [200, 120]
draw:
  - {line: M -4 -8 L 26 6 20 38, colour: night with pitch 0.5, load: 1.1, width: 19, reserve: 0.9, tip: 0.7}
  - {wash: M 12 34 H 28 L 40 44 V 48 H 12 Z, colour: pitch, load: 1, ink: 0}
  - {line: M 34 6 L 28 34, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {wash: M -32 2 Q -42 -40 -14 -68 Q 8 -78 24 -62 Q 40 -30 30 -2 Z, colour: slate with moonlit 0.3, into: night, load: 0.95, ink: 0, toward: 150, fade: 1.2}
  - {wash: M 4 -58 L 22 -60 Q 40 -32 34 -6 L 36 14 6 18 Q -6 -8 2 -34 Z, colour: sienna, into: umber with night 0.5, load: 1.15, ink: 0, toward: 120}
  - {line: M 6 -58 L -4 -70 M 2 -26 L -34 -22 -44 -12 M -34 -22 L -46 -26, colour: umber, load: 1.4, width: 2.6, reserve: 0.9}
  - {line: M 22 -64 Q 40 -34 34 -8, colour: lamp, load: 0.8, width: 2.4, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {oval: [14, -80, 12, 13], colour: plum with sienna 0.6, into: rose with lamp 0.55, load: 1, ink: 0, toward: 0, fade: 0.8}
  - {oval: [27, -80, 4, 3.6], colour: rose with amber 0.5, load: 1, ink: 0}
  - {wash: M 4 -80 Q 12 -72 27 -75 Q 28 -60 14 -62 Q 4 -66 4 -80 Z, colour: sepia with brick 0.3, load: 1.1, ink: 0}
  - {oval: [20, -84, 1.4, 1.5], colour: pitch, load: 1, ink: 0}
  - {wash: M 0 -84 Q -2 -98 14 -97 Q 24 -96 32 -88 Z, colour: pitch, load: 1, ink: 0}
  - {line: M 6 -97 Q 22 -98 32 -88, colour: lamp, load: 0.8, width: 1.5, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
life:
  - seconds: 6
    at: [-2, -54]
    turn: wave(-5 2)
    draw:
      - {line: M -34 -2 L 150 62, colour: pitch, load: 1, width: 4, reserve: 0.9}
      - {line: M -34 -4 L 150 60, colour: cream with lamp 0.5, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {line: M 148 61 L 164 67 M 152 63 Q 160 76 148 76, colour: moonlit, load: 0.8, width: 2.4, reserve: 0.9}
      - {line: M 0 0 L 8 18, colour: slate, load: 1.05, width: 16, reserve: 0.9}
      - {line: M 10 21 L 40 24, colour: sienna with rose 0.4, into: rose with lamp 0.55, load: 1, width: 11, reserve: 0.9, tip: 0.75}
      - {oval: [44, 25, 6.5, 6], colour: rose with lamp 0.55, load: 1, ink: 0}
