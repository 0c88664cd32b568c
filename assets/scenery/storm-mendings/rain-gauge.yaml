# Full to the lip, and so is the jug.
from: 04-storm
at: [484, 486]
scale: 0.62
shed: {at: [1238, 566], scale: 0.62, spot: wall}
draw:
  - {oval: [5, -2, 32, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [10, -1], scale: 0.67, outdoors: true}
  - {wash: M -7 1 L -6 -58 H 6 L 8 1 Z, brush: wood, colour: cream with ochre 0.6, load: 0.79, dry: 0.03, shade: 4, pencil: 1}
  - {box: [-17, -62, 34, 6], colour: sienna, into: umber, load: 0.76, pencil: 1}
  - {box: [-11, -108, 22, 46], round: 4, colour: cerulean with white 0.4, into: cerulean with dusk 0.4, toward: 60, load: 0.6, fade: 1.7, ink: 0.7, pencil: 1}
  - {stroke: [odd(0 4), t(-100 -68), 10, t(-100 -68)], count: 7, brush: pen, colour: indigo, width: 1.1}
  - {stroke: [-6, -102, -6, -67], width: 3, belly: 0.7, brush: lift}
  - {wash: M -25 -134 H 25 V -127 L 5 -110 3 -100 H -3 L -5 -110 -25 -127 Z, colour: amber with rose 0.3, into: brick, toward: 0, load: 0.88, fade: 1.3, shade: 4, ink: 0.55, pencil: 1}
  - {oval: [0, -134, 25, 5], colour: brick, load: 0.97, ink: 0.5}
  - {oval: [0, -134, 21, 3.2], colour: white, into: cerulean, load: 0.7, ink: 0}
  - {stroke: [-16, -126, -5, -115], width: 3, belly: 1, brush: lift}
  - {wash: M 0 -5 Q 5 3 0 3 Q -5 3 0 -5 Z, count: 2, at: [27, t(-120 -92)], colour: cerulean, load: 0.97, ink: 0.4}
  - {line: M 37 -26 C 52 -28 48 -8 39 -8, width: 3, colour: dusk, load: 0.88, reserve: 1, pencil: 1}
  - {wash: M 14 -33 L 38 -31 Q 35 -24 40 -12 L 39 3 H 17 Q 13 -10 20 -24 Z, colour: white, into: cobalt, load: 0.35, shade: 4, ink: 0.6, pencil: 1}
  - {line: M 15 -33 L 38 -31 M 17 -9 H 39, width: 2.6, colour: dusk, load: 0.88, reserve: 1}
  - {use: tuft, at: [-8, 4], outdoors: true}
