# Lifting off one after another, with a loaf still aboard.
page: 04-storm
at: [566, 700]
draw:
  - at: [-34, -16]
    turn: -5
    scale: 0.8
    with:
      - {wash: M -34 -4 L -16 -15 36 -12 22 2 -32 1 Z, colour: sienna with night 0.3, into: night, load: 1, ink: 0}
      - {line: M -33 -5 L -16 -15 35 -12, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {line: M -32 -3 L 21 -1 35 -11, colour: sienna, load: 1, width: 1.4, reserve: 0.9}
      - {use: flood-lap, at: [0, 0], stretch: [0.64, 0.74]}
  - at: [8, 0]
    turn: 5
    scale: 1
    with:
      - {wash: M -34 -4 L -16 -15 36 -12 22 2 -32 1 Z, colour: sienna with night 0.3, into: night, load: 1, ink: 0}
      - {line: M -33 -5 L -16 -15 35 -12, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {line: M -32 -3 L 21 -1 35 -11, colour: sienna, load: 1, width: 1.4, reserve: 0.9}
      - {use: flood-lap, at: [0, 0], stretch: [0.64, 0.74]}
  - at: [62, -14]
    turn: -9
    scale: 0.75
    with:
      - {wash: M -34 -4 L -16 -15 36 -12 22 2 -32 1 Z, colour: sienna with night 0.3, into: night, load: 1, ink: 0}
      - {line: M -33 -5 L -16 -15 35 -12, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {line: M -32 -3 L 21 -1 35 -11, colour: sienna, load: 1, width: 1.4, reserve: 0.9}
      - {use: flood-lap, at: [0, 0], stretch: [0.64, 0.74]}
  - {oval: [0, 0, 9, 6], colour: amber with sienna 0.5, into: night, load: 1, ink: 0, count: 2, at: [t(0 18), -12]}
