# The lamp on the wall: the brightest thing on the page.
page: 06-loom
depth: 742
spreads: [170, 130]
at: [714, 675]
scale: 1.75
draw:
  - {glow: [0, -8, 84, 70], colour: amber, into: amber, load: 0.75, reserve: 0.55}
  - {glow: [0, -14, 44, 42], colour: gamboge, into: gamboge, load: 0.8, reserve: 1}
  - {glow: [0, -13, 36, 34], colour: cream, into: cream, load: 0.3, reserve: 1}
  - {glow: [-4, 62, 84, 26], colour: gamboge with apricot 0.4, into: gamboge with apricot 0.4, load: 0.55, reserve: 0.85}
  - {stroke: [0, -22, 0, -34..-28], colour: cream, into: cream, load: 0.3, count: 11, at: [0, -14], turn: t(-120 120), width: 1, belly: 1, reserve: 0.7, pencil: 0}
  - {use: lanes-lantern, at: [0, 0], scale: 1}
life:
  - {seconds: 4, at: [0, -19], opacity: wave(0.3 0.8), draw: [{glow: [0, 0, 12, 15], colour: cream, into: cream, load: 0.3, reserve: 0.8}]}
