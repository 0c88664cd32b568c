# Seed boxes, with the packets that he learned from.
page: 06-loom
at: [520, 764]
draw:
  - {use: lanes-shadow, at: [8, 0], scale: 1, stretch: [0.8, 0.7]}
  - {box: [-40, -26, 70, 26], colour: ochre with sienna 0.6, into: umber, load: 0.9, shade: 6}
  - {at: [-22, -48], turn: -14, with: [{box: [-7, -20, 14, 20], colour: cream, into: cream, load: 0.5, ink: 0.6}, {oval: [0, -12, 4, 4], colour: scarlet, into: scarlet, load: 1.1}]}
  - {at: [-6, -48], turn: 2, with: [{box: [-7, -20, 14, 20], colour: cream, into: cream, load: 0.5, ink: 0.6}, {oval: [0, -12, 4, 4], colour: amber, into: amber, load: 1.1}]}
  - {at: [10, -48], turn: 14, with: [{box: [-7, -20, 14, 20], colour: cream, into: cream, load: 0.5, ink: 0.6}, {oval: [0, -12, 4, 4], colour: sap, into: sap, load: 1.1}]}
  - {box: [-33, -50, 58, 24], colour: ochre with sienna 0.6, into: umber, load: 0.75, shade: 6}
  - {line: M -40 -13 H 30 M -33 -38 H 25 M -10 -44 h 12, colour: sepia, into: sepia, load: 1.1, width: 1, reserve: 0.9}
  - {line: M -36 -50 Q -4 -54 28 -50, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {use: lanes-drift, at: [-4, 0], scale: 1, stretch: [0.88, 1]}
