# At her window, with the glasses on the town.
page: 07-return
shown: later
after: 20
at: [1334, 516]
depth: 218
spreads: [130, 130]
draw:
  - {wash: M -36 0 Q -38 -40 -18 -58 Q 8 -72 26 -50 Q 40 -30 38 0 Z, ink: 0.35, colour: rose with plum 0.4, into: plum with dusk 0.3, load: 0.8, rough: 0.7, shade: 7, grain: 0.8}
  - {line: M -16 -56 Q -14 -30 -4 -18 Q 14 -34 18 -56 M -4 -18 L -8 0, width: 3, colour: cream, load: 0.5, dry: 0.4, reserve: 0.9}
  - {oval: [-4, -20, 3.4, 3.4], ink: 0, colour: gamboge, load: 1.1}
life:
  - seconds: 9
    at: [-6, -56]
    turn: phase(0 5 5 -2 0)
    draw:
      - {wash: M -16 -30 Q -4 -40 12 -30 L 12 -4 Q 0 4 -12 0 Q -17 -2 -15 -8 L -21 -13 -17 -20 Z, ink: 0.3, colour: rose with ochre 0.62, into: rose with sienna 0.3, load: 0.55, rough: 0.3}
      - {glow: [-5, -10, 7, 6], reserve: 0, colour: rose, load: 0.8}
      - {wash: M -19 -29 Q -16 -46 4 -45 Q 26 -44 24 -22 Q 22 -6 10 -4 Q 8 -26 -19 -29 Z, ink: 0.5, colour: white, into: cerulean with violet 0.4, load: 0.28, rough: 1.2}
      - {line: M -17 -31 Q 8 -30 12 -6, width: 2, colour: cobalt, load: 0.8, dry: 0.3}
      - {line: M -14 -6 Q -10 -3 -7 -7, width: 1.1, colour: madder, load: 1}
      - {wash: M -12 -25 L -40 -29 V -15 L -12 -18 Z, ink: 0.15, colour: sepia with indigo 0.5, into: indigo, load: 1.3, rough: 0.3}
      - {box: [-43, -30, 4, 16], ink: 0, rough: 0.5, colour: gamboge, load: 1.1}
      - {line: M -18 26 L -32 14 -27 -8, width: 10, colour: rose with plum 0.4, into: plum, load: 0.8, tip: 0.6, reserve: 1}
      - {oval: [-26, -16, 5, 6.5], ink: 0.3, colour: rose with ochre 0.62, into: rose with sienna 0.3, load: 0.6}
