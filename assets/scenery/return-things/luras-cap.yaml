# Her cap, taken off at last.
page: 07-return
at: [1326, 782]
depth: 306
draw:
  - {oval: [8, 0, 36, 4], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {wash: M -26 -12 Q -40 -24 -26 -32 Q 4 -44 30 -32 Q 38 -22 26 -10 Z, ink: 0.35, colour: cobalt, into: indigo, load: 1.05, rough: 0.7, shade: 3}
  - {wash: M -26 -16 Q 0 -20 27 -14 L 26 -3 Q 0 -7 -26 -5 Z, ink: 0.15, colour: indigo, load: 1.3, rough: 0.5}
  - {wash: M -26 -6 Q -8 -8 10 -4 Q -10 7 -38 2 Z, ink: 0.15, colour: sepia with indigo 0.5, into: indigo, load: 1.4, rough: 0.4}
  - {oval: [-10, -22, 4, 4.6], ink: 0, colour: gamboge, load: 1.2}
