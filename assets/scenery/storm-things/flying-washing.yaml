# The gale has taken the line, and is sending everything at once.
page: 04-storm
at: [1440, 196]
depth: 50
spreads: [260, 100]
draw:
  - {line: M 46 4 R -10 -8 -70 -34 -140 -36 -210 -50 -270 -84, colour: moonlit, load: 0.8, width: 1.3, reserve: 0.7}
life:
  - seconds: 3.4
    at: [-46, -24]
    bend: swing(-4 4)
    draw:
      - {wash: M 14 7 L -14 -6 -36 0 -33 9 -20 7 Q -36 26 -62 36 Q -46 40 -40 52 Q -28 48 -16 56 Q -2 36 2 20 L 4 34 12 32 Z, colour: moonlit with dusk 0.15, into: violet with dusk 0.4, load: 0.75, ink: 0, toward: 130, fade: 1.1, wet: 0.12, dry: 0.08, rough: 1.2, reserve: 0.9}
      - {line: M -12 8 Q -22 28 -40 42 M -4 16 Q -10 36 -22 48, colour: dusk, load: 0.5, width: 1.6, reserve: 0, belly: 1}
  - seconds: 2.9
    at: [-134, -35]
    bend: swing(-4 4)
    draw:
      - {wash: M 14 -1 L -14 -1 Q -34 8 -42 26 L -30 33 -14 18 Q -18 30 -18 40 L -4 41 Q 14 22 14 -1 Z, colour: moonlit with dusk 0.15, into: violet with dusk 0.4, load: 0.75, ink: 0, toward: 130, fade: 1.1, wet: 0.12, dry: 0.08, rough: 1.2, reserve: 0.9}
      - {line: M -12 4 L 12 4 M -38 22 L -27 29 M -17 35 H -3, colour: dusk, load: 0.5, width: 1.6, reserve: 0, belly: 1}
  - seconds: 2.5
    at: [-206, -49]
    bend: swing(-4 4)
    draw:
      - {wash: M 6 2 L -3 -1 Q -12 14 -26 20 L -38 19 -37 25 -24 27 Q -2 20 6 2 Z M -20 -9 L -28 -13 Q -38 -2 -52 0 L -62 -4 -63 2 -52 6 Q -30 6 -20 -9 Z, colour: moonlit with dusk 0.15, into: violet with dusk 0.4, load: 0.75, ink: 0, toward: 130, fade: 1.1, wet: 0.12, dry: 0.08, rough: 1.2, reserve: 0.9}
      - {line: M 2 4 L -4 12, colour: dusk, load: 0.5, width: 1.6, reserve: 0, belly: 1}
