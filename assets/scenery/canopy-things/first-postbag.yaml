# A school satchel that did for a postbag, hung up on the beech.
page: 03-canopy
at: [786, 124]
scale: 0.95
depth: 112
spreads: [84, 64]
draw:
  - {line: M -20 52 Q -10 6 0 -6 Q 12 10 22 50, width: 3.4, colour: sienna, load: 0.9, reserve: 0.95, ink: 0.4}
  - {use: wood-letter, at: [8, 44], turn: 20, scale: 0.8}
  - {wash: M -25 48 L 25 46 Q 30 70 25 84 Q 0 90 -24 85 Q -28 66 -25 48 Z, colour: sienna with amber 0.4, into: bark, load: 0.9, shade: 6, grain: 0.6, dry: 0.1, ink: 0.45}
  - {wash: M -25 48 L 25 46 25 66 Q 0 74 -25 68 Z, colour: amber with sienna 0.4, into: sienna, load: 0.75, ink: 0.6}
  - {line: M -12 60 V 78 M 13 59 V 77, width: 3.4, colour: bark, load: 0.9, reserve: 0.95}
  - {oval: [t(-12 13), 71, 2.6, 2.6], colour: gamboge, load: 1, count: 2}
