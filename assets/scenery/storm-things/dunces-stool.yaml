# The stool, with the cap still on it.
page: 04-storm
at: [1322, 760]
draw:
  - turn: -14
    with:
      - {line: M -12 -20 L -17 4 M 12 -20 L 17 4 M 1 -20 V 4 M -14 -8 H 14, colour: pitch, load: 1, width: 3.6, reserve: 0.9}
      - {oval: [0, -22, 18, 5], colour: sepia with night 0.4, into: pitch, load: 1, ink: 0}
      - {line: M -17 -24 Q 0 -29 17 -24, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {wash: M -9 -25 L 2 -60 10 -25 Z, colour: dusk, into: ochre with stone 0.5, load: 0.9, ink: 0, toward: 0}
      - {line: M -2 -40 V -30 C 7 -30 7 -40 -2 -40, colour: pitch, load: 1, width: 1.3, reserve: 0.9}
  - {use: flood-lap, at: [0, 0], stretch: [0.5, 0.68]}
