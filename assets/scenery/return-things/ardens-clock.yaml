# A signalman's clock, at eighteen minutes to four.
page: 07-return
at: [1392, 342]
depth: 212
draw:
  - {box: [-8, 14, 16, 36], ink: 0, rough: 0.5, colour: sienna, into: umber, load: 1, round: 4}
  - {oval: [0, 38, 4, 4], ink: 0, colour: gamboge, load: 1.1}
  - {oval: [0, 0, 21, 21], ink: 0.4, colour: sienna, into: umber, load: 1, rough: 0.4}
  - {oval: [0, 0, 16, 16], ink: 0, colour: cream, load: 0.4, rough: 0.3}
  - {stroke: [0, -12, 0, -15], width: 1, pencil: 0, colour: sepia, load: 1, count: 12, turn: t(0 330)}
  - {line: M 0 0 L -12 4 M 0 0 L 8.5 3.3, width: 1.7, colour: sepia, load: 1.4, rough: 0}
