# The field glasses, hung by their strap from the sill.
page: 07-return
at: [1244, 590]
depth: 222
draw:
  - {oval: [8, -2, 20, 14], ink: 0, colour: dusk, into: violet, load: 0.4, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {line: M -13 -18 Q -8 -50 0 -58 Q 8 -50 13 -18, width: 2, colour: sienna, into: umber, load: 1}
  - {box: [-6, -18, 12, 7], ink: 0, rough: 0.5, colour: ochre, load: 1}
  - {wash: M -14 -24 H -6 L -2 6 H -18 Z, ink: 0.15, colour: umber, into: sepia with indigo 0.5, load: 1.25, rough: 0.4, toward: 0}
  - {box: [-18, 4, 16, 4], ink: 0, rough: 0.5, colour: gamboge, into: sienna, load: 1}
  - {box: [-15, -27, 10, 4], ink: 0, rough: 0.5, colour: gamboge, into: sienna, load: 1}
  - {wash: M 6 -24 H 14 L 18 6 H 2 Z, ink: 0.15, colour: umber, into: sepia with indigo 0.5, load: 1.25, rough: 0.4, toward: 0}
  - {box: [2, 4, 16, 4], ink: 0, rough: 0.5, colour: gamboge, into: sienna, load: 1}
  - {box: [5, -27, 10, 4], ink: 0, rough: 0.5, colour: gamboge, into: sienna, load: 1}
