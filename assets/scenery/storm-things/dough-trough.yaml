# Alderman, facing front, on his second time round the pump.
page: 04-storm
at: [648, 812]
draw:
  - at: [-4, -34]
    with:
      - {line: M 74 -6 V -44 M 74 -32 L 62 -30 61 -24, colour: pitch with pine 0.2, load: 1, width: 8, reserve: 0.9}
      - {line: M 76 -42 Q 96 -50 98 -22, colour: pitch, load: 1, width: 2.6, reserve: 0.9}
      - {oval: [74, -51, 4, 5], colour: pitch, load: 1, ink: 0}
      - {line: M 70 -44 V -10, colour: lamp, load: 0.8, width: 1.4, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {use: flood-lap, at: [0, 0], stretch: [1, 0.9]}
  - at: [70, -39]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [0.32, 0.6]}
life:
  - seconds: 5
    turn: swing(-2.5 2.5)
    draw:
      - {wash: M -48 -22 L -36 -30 46 -29 40 -18 Z, colour: pitch, load: 1, ink: 0}
      - {wash: M -14 -20 Q -18 -40 -8 -49 Q -14 -55 -11 -61 L -11 -71 -4 -65 3 -65 10 -71 10 -60 Q 12 -53 7 -49 Q 20 -38 16 -20 Z, colour: amber with sienna 0.5, into: plum with night 0.5, load: 1, ink: 0, toward: 30, rough: 0.4}
      - {line: M 15 -26 Q 32 -30 26 -48, colour: sienna with plum 0.4, load: 1.1, width: 4.4, reserve: 0.9}
      - {oval: [-2, -38, 5, 9], colour: cream with ochre 0.5, load: 0.9, ink: 0, wet: 0.3}
      - {line: M -8 -58 h 4 M 2 -58 h 4 M -1 -54 h 1 M 7 -40 l 6 -2 M 8 -33 l 7 -1, colour: pitch with plum 0.25, load: 1, width: 1.4, reserve: 0.9}
      - {wash: M -50 -23 L 44 -20 34 2 -38 2 Z, colour: sepia with night 0.4, into: pitch, load: 1.1, ink: 0}
      - {line: M -50 -23 L 44 -20, colour: lamp, load: 0.8, width: 2.2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
