# A large green vessel, passing under a parasol.
page: 04-storm
at: [1226, 800]
draw:
  - {use: flood-lap, at: [0, 0], stretch: [0.96, 0.89]}
life:
  - seconds: 6
    turn: swing(-2 2)
    draw:
      - {wash: M -44 -4 Q -46 -22 -20 -21 Q 10 -18 30 -24 Q 48 -22 44 -4 Q 0 6 -44 -4 Z, colour: pine with night 0.2, into: pitch, load: 1.1, ink: 0, toward: 90}
      - {line: M -38 -15 Q 0 -12 40 -18 M -36 -8 Q 0 -4 38 -10, colour: sap with slate 0.4, load: 1, width: 2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {line: M -44 -10 L -52 -16, colour: pine, load: 1, width: 4, reserve: 0.9}
      - {line: M 8 -18 L -5 -66, colour: pitch, load: 1, width: 1.6, reserve: 0.9}
      - {wash: M -33 -40 Q -28 -62 -4 -62 Q 18 -66 28 -52 Q 19 -54 13 -47 Q 4 -50 -2 -44 Q -11 -47 -17 -41 Q -25 -45 -33 -40 Z, colour: night, into: plum with rose 0.3, load: 1.1, ink: 0, toward: 0}
      - {line: M -4 -62 Q 18 -66 28 -52, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
