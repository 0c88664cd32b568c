# Submerged to the slot. Collections continue.
page: 04-storm
at: [1428, 796]
draw:
  - {wash: M -21 0 V -20 H 21 V 0 Z, colour: madder with night 0.25, into: pitch, load: 1.1, ink: 0, toward: 0}
  - {wash: M -26 -19 Q -27 -25 -20 -27 Q 0 -44 20 -27 Q 27 -25 26 -19 Z, colour: scarlet with night 0.3, into: pitch, load: 1.05, ink: 0, toward: 15}
  - {line: M -12 -9 H 9, colour: pitch, load: 1, width: 5, reserve: 0.9}
  - {line: M -25 -22 Q -14 -36 4 -36, colour: lamp, load: 0.8, width: 2, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {use: flood-lap, at: [0, 0], stretch: [0.64, 0.74]}
  - {stroke: [-14, 0, 14, 0], colour: madder, load: 1, width: 3, belly: 0.9, reserve: 0.5, pencil: 0, count: 3, at: [-5..5, t(9 26)]}
