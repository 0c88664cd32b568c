# A drawer full of pennies.
page: 04-storm
at: [584, 748]
draw:
  - turn: -7
    with:
      - {wash: M -26 -12 L -12 -24 28 -20 26 -4 16 3 -25 0 Z, colour: sepia with night 0.4, into: pitch, load: 1.1, ink: 0}
      - {wash: M -21 -13 L -11 -21 23 -18 14 -10 Z, colour: pitch, load: 1, ink: 0}
      - {oval: [0, 0, 3.4, 2], colour: amber, load: 0.9, ink: 0, count: 6, at: [t(-12 14), -18..-13]}
      - {line: M -26 -12 L 15 -8 28 -20, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {oval: [-5, -4, 2.2, 2.2], colour: lamp, load: 1, ink: 0}
  - {use: flood-lap, at: [0, 0], stretch: [0.6, 0.72]}
