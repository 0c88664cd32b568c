# The tea tray, back at the top again.
page: 06-loom
at: [944, 814]
draw:
  - {use: lanes-shadow, at: [10, 0], scale: 1, stretch: [0.72, 0.7]}
  - {at: [0, -22], turn: 16, with: [{line: M -34 -9 q -13 9 0 18 M 34 -9 q 13 9 0 18, colour: amber with sienna 0.4, into: amber with sienna 0.4, load: 1.1, width: 3, reserve: 0.9}, {box: [-35, -24, 70, 48], colour: madder, into: plum, load: 1.2, round: 7, shade: 4}, {box: [-29, -18, 58, 36], colour: cream, into: ochre, load: 0.7, round: 4}, {leaf: [0, 0, 19, 0], colour: sap, into: pine, load: 1, count: 4, turn: t(-20 24 160 200), width: 7}, {petal: [0, 0, 0, -9], colour: rose, into: madder, load: 1, count: 5, turn: t(0 288), width: 8}, {oval: [0, 0, 2.4, 2.4], colour: gamboge, into: gamboge, load: 0.9}, {line: M -36 -24 Q 0 -29 36 -24, colour: white, into: white, load: 0.1, width: 8, reserve: 1, belly: 0.7, pencil: 0, ink: 0}]}
  - {use: lanes-drift, at: [2, 2], scale: 1, stretch: [0.84, 1]}
