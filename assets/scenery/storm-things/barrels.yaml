# Everything he ever made has turned out to float.
page: 04-storm
at: [482, 808]
draw:
  - at: [30, -32]
    scale: 0.75
    with:
      - turn: 12
        with:
          - {wash: M -26 2 L -27 -20 Q 0 -34 27 -20 L 26 2 Z, colour: sepia with night 0.4, into: pitch, load: 1.05, ink: 0}
          - {oval: [-26, -9, 7, 13], colour: sienna with night 0.45, load: 1, ink: 0}
          - {line: M -14 -25 Q -8 -12 -12 2 M 14 -25 Q 20 -12 16 2, colour: pitch, load: 1, width: 2.6, reserve: 0.9}
          - {line: M -19 -14 Q 4 -20 26 -12, colour: pitch, load: 1, width: 1, reserve: 0.9}
          - {line: M -24 -21 Q 0 -33 25 -21, colour: lamp, load: 0.8, width: 2.2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {use: flood-lap, at: [0, 0], stretch: [0.64, 0.74]}
  - at: [-22, -8]
    scale: 1
    with:
      - turn: -12
        with:
          - {wash: M -26 2 L -27 -20 Q 0 -34 27 -20 L 26 2 Z, colour: sepia with night 0.4, into: pitch, load: 1.05, ink: 0}
          - {oval: [-26, -9, 7, 13], colour: sienna with night 0.45, load: 1, ink: 0}
          - {line: M -14 -25 Q -8 -12 -12 2 M 14 -25 Q 20 -12 16 2, colour: pitch, load: 1, width: 2.6, reserve: 0.9}
          - {line: M -19 -14 Q 4 -20 26 -12, colour: pitch, load: 1, width: 1, reserve: 0.9}
          - {line: M -24 -21 Q 0 -33 25 -21, colour: lamp, load: 0.8, width: 2.2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {use: flood-lap, at: [0, 0], stretch: [0.64, 0.74]}
  - at: [38, 14]
    scale: 1.1
    with:
      - turn: 6
        with:
          - {wash: M -26 2 L -27 -20 Q 0 -34 27 -20 L 26 2 Z, colour: sepia with night 0.4, into: pitch, load: 1.05, ink: 0}
          - {oval: [-26, -9, 7, 13], colour: sienna with night 0.45, load: 1, ink: 0}
          - {line: M -14 -25 Q -8 -12 -12 2 M 14 -25 Q 20 -12 16 2, colour: pitch, load: 1, width: 2.6, reserve: 0.9}
          - {line: M -19 -14 Q 4 -20 26 -12, colour: pitch, load: 1, width: 1, reserve: 0.9}
          - {line: M -24 -21 Q 0 -33 25 -21, colour: lamp, load: 0.8, width: 2.2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {use: flood-lap, at: [0, 0], stretch: [0.64, 0.74]}
