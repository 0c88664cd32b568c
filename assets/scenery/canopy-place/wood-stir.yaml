# Sun spots that tremble, and two leaves in the draught.
page: 03-canopy
shown: later
after: 20
at: [0, 0]
depth: 70
spreads: [10, 10]
draw:
  - {glow: [1000, 610, 20, 8], colour: lemon, load: 0.2, reserve: 0}
life:
  - {seconds: 3.1, at: [swing(213 217), 420], opacity: wave(0.9 0.4), draw: [{oval: [-16..16, -9..9, 4..8, 3..4], colour: lemon, into: cream, load: 0.4, count: 3, turn: -20, reserve: 0.8, wet: 0.35, ink: 0, pencil: 0}]}
  - {seconds: 4.3, at: [swing(558 562), 660], opacity: wave(0.9 0.4), draw: [{oval: [-16..16, -9..9, 4..8, 3..4], colour: lemon, into: cream, load: 0.4, count: 3, turn: -20, reserve: 0.8, wet: 0.35, ink: 0, pencil: 0}]}
  - {seconds: 3.7, at: [swing(1298 1302), 640], opacity: wave(0.9 0.4), draw: [{oval: [-16..16, -9..9, 4..8, 3..4], colour: lemon, into: cream, load: 0.4, count: 3, turn: -20, reserve: 0.8, wet: 0.35, ink: 0, pencil: 0}]}
  - {seconds: 5, at: [swing(858 862), 90], opacity: wave(0.9 0.4), draw: [{oval: [-16..16, -9..9, 4..8, 3..4], colour: lemon, into: cream, load: 0.4, count: 3, turn: -20, reserve: 0.8, wet: 0.35, ink: 0, pencil: 0}]}
  - {seconds: 4, at: [286, 206], turn: swing(43 57), draw: [{use: oak-leaf, scale: 0.9, colour: lemon or shoot, into: shoot, load: 0.7..1, reserve: 0.9, pencil: 0.7}]}
  - {seconds: 5.3, at: [574, 130], turn: swing(103 117), draw: [{use: oak-leaf, scale: 0.9, colour: lemon or shoot, into: shoot, load: 0.7..1, reserve: 0.9, pencil: 0.7}]}
