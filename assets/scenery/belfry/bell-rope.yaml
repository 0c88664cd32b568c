# The tower door stands open on it.
page: 02-roots
at: [978, 616]
scale: 1.2
depth: 606
spreads: [104, 96]
draw:
  - {wash: M -23 0 V -50 Q -26 -64 -38 -68 V 4 Z, colour: viridian with azure 0.4, into: bottle, load: 0.8, dry: 0.1, ink: 0.35}
  - {line: M -24 -44 L -35 -46 M -24 -12 L -35 -10, width: 1.6, brush: dark, load: 1}
life:
  - seconds: 7
    at: [1, -78]
    turn: swing(-3 3)
    draw:
      - {line: M 0 0 V 46 Q 0 62 3 73, width: 1.8, colour: cream, into: honey, load: 0.7, reserve: 1, pencil: 0.9}
      - {line: M 0 19 V 41, width: 7, belly: 0.3, colour: white, reserve: 1, pencil: 0.8}
      - {stroke: [-3.6, 2, 3.6, -2], count: 3, at: [0, t(20 40)], width: 4, colour: scarlet, load: 1, reserve: 1}
      - {stroke: [-3.6, 2, 3.6, -2], count: 2, at: [0, t(26 36)], width: 2.4, colour: azure, load: 1.1, reserve: 1}
