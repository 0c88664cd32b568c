# Far too much, as usual, and the frog responsible.
page: 07-return
at: [310, 812]
depth: 130
parts:
  egg:
    - {oval: [0, 0, 5, 4.2], ink: 0, colour: white, into: viridian, load: 0.3, reserve: 0.75, edge: 1, rough: 0.3, pencil: 0.4}
    - {oval: [0, 0, 1.5, 1.4], ink: 0, colour: sepia with indigo 0.5, into: indigo, load: 1.4, rough: 0, pencil: 0}
draw:
  - {use: egg, at: [t(-40 36) + -6..6, -13..15], scale: 0.8..1.2, count: 36}
  - {wash: M 30 -24 Q 28 -40 40 -40 Q 56 -40 60 -22 Z, ink: 0.15, colour: lime, into: bottle, load: 1, rough: 0.5}
  - {oval: [0, -41, 3.4, 3.4], ink: 0, colour: gamboge, load: 1, count: 2, at: [t(35 45), 0]}
  - {oval: [0, -41, 1.5, 1.5], ink: 0, colour: sepia with indigo 0.5, into: indigo, load: 1.5, count: 2, at: [t(34 44), 0]}
