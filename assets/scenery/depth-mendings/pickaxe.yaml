# One point is under the first piece, which comes up like a paving stone.
from: 05-depth
at: [190, 854]
scale: 0.68
shed: {at: [615, 332], scale: 0.66, spot: path}
draw:
  - {oval: [14, 0, 50, 9], brush: shadow, colour: dusk with slate 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 39, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {wash: M -46 0 L -30 -11 22 -10 40 2 4 7 Z, colour: sepia, into: umber, load: 1, rough: 3, outdoors: true}
  - {wash: M 4 -2 L 8 -14 46 -34 54 -26 50 -14 16 4 Z, colour: sienna, into: umber, load: 0.9, rough: 2, shade: 3, pencil: 1, outdoors: true, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {wash: M 2 -12 L 12 -24 42 -42 52 -30 16 -8 Z, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true, dry: 0.2}
  - {wash: M -8 -20 L 22 -116 Q 29 -122 34 -113 L 4 -15 Z, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1, shade: 3, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {stroke: [20, -92, 25, -108], width: 11, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, ink: 0.4}
  - {stroke: [15, -93, 26, -92], count: 3, at: [t(0 4), t(-2 -13)], brush: pen, width: 1.1}
  - {wash: M -52 -36 L -9 -21 -8 -27 9 -22 8 -16 Q 28 -8 52 -5 Q 26 1 3 -5 L 1 1 -15 -4 -13 -10 Q -36 -15 -56 -23 Z, colour: slate with cerulean 0.4, into: indigo, load: 0.95, grain: 0.8, ink: 0.6, pencil: 1}
  - {line: M -50 -31 L -12 -18 M 10 -12 Q 26 -6 42 -5, width: 2.2, belly: 1, brush: lift}
  - {oval: [-44..-16, 2..7, 4, 3], count: 4, rough: 2, colour: umber, load: 0.9, outdoors: true}
  - {use: tuft, count: 2, at: [t(-39 37), 5], scale: 0.75, outdoors: true}
  - {stroke: [0, 0, -5..6, -13..-6], count: 9, at: [t(-44 44) + -6..6, 7..10], scale: 0.7, width: 1.5, tip: 0.2, colour: white, reserve: 0.9, pencil: 0, outdoors: true}
