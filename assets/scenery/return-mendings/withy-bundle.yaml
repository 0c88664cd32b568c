# Stuck in to be out of the way, and every one in leaf at the tip.
from: 07-return
at: [1384, 768]
scale: 0.8
shed: {at: [1445, 460], scale: 0.7, spot: heap}
draw:
  - {oval: [11, 0, 39, 9], brush: shadow, colour: viridian with dusk 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 30, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {oval: [0, -2, 32, 8], colour: sienna, into: umber, load: 0.9, rough: 4, outdoors: true}
  - {count: 11, at: [t(17 -17), 0..3], with: [{stem: 100..128, lean: t(-24 24), curl: t(-6 6), with: [{trace: 3.6, tip: 0.35, colour: gamboge with olive 0.3 or amber or brick, into: olive, load: 0.95, reserve: 1, ink: 0.25, pencil: 0.9}, {leaf: [0, 0, 0, -17..-11], count: 5, on: t(0.68 1), turn: odd(-35 35), width: 5, colour: lime or sap, into: sap, load: 0.95, reserve: 1, ink: 0.2}, {oval: [2, 0, 2.2, 3.6], on: 0.5..0.65, colour: white, into: stone, load: 0.4, ink: 0.4}]}]}
  - {stroke: [-8, 0, 8, -1], count: 3, at: [0, t(-40 -33)], width: 2.8, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {line: M 7 -36 L 20 -28, brush: pen, width: 1.1}
  - {wash: M 17 -31 L 32 -25 28 -15 14 -22 Z, colour: white, into: cobalt with white 0.3, toward: 30, load: 0.32, reserve: 1, ink: 0.55, pencil: 1}
  - {line: M 19 -25 l 8 4, brush: pen, width: 1.1}
  - {use: tuft, count: 2, at: [t(-30 28), 5], scale: 0.75, outdoors: true}
