# A door on trestles, with its knob still on. The sherds dry on newspaper.
from: 05-depth
at: [114, 778]
scale: 0.86
shed: {at: [350, 868], scale: 0.66, spot: yard}
parts:
  trestle:
    - {line: M 6 -42 L 20 -6, width: 4, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
    - {line: M -15 2 L -2 -42 11 3 M -10 -15 H 6, width: 4.6, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
draw:
  - {oval: [22, 0, 75, 9], brush: shadow, colour: dusk with slate 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 59, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {use: trestle, count: 2, at: [t(-46 44), 0]}
  - {wash: M -76 -44 H 62 L 76 -68 V -62 L 62 -38 H -76 Z, colour: pine, load: 0.85, pencil: 1}
  - {wash: M -76 -44 L -58 -68 H 76 L 62 -44 Z, colour: viridian with white 0.2, into: cerulean, load: 0.8, dry: 0.12, ink: 0.5, pencil: 1}
  - {line: M -64 -48 L -53 -64 H -8 L -17 -48 Z, brush: pen, width: 1.1, colour: pine}
  - {oval: [-12, -46, 4, 4], colour: gamboge, into: sienna, load: 1, ink: 0.6}
  - {wash: M 8 -66 H 64 L 54 -44 55 -22 0 -25 -2 -44 Z, colour: white, into: stone, load: 0.4, ink: 0.55, pencil: 1}
  - {stroke: [4, -39, 48, -38], width: 3, colour: slate, load: 1, dry: 0.3}
  - {stroke: [0, 0, 20, 0.6], count: 6, at: [odd(5 29), t(-34 -27)], brush: pen, colour: slate, dry: 0.4}
  - {wash: M 8 -50 L 12 -66 26 -62 22 -49 Z, colour: dusk, into: cobalt, load: 0.9, ink: 0.5}
  - {oval: [17, -57, 3, 3], brush: lift}
  - {wash: M 28 -50 L 33 -60 43 -50 Z, brush: clay, load: 1}
  - {wash: M 42 -74 h 5 v 7 l 4 4 v 10 h -13 v -10 l 4 -4 Z, colour: sap, into: pine, load: 0.9, ink: 0.5}
  - {wash: M -62 -74 Q -58 -52 -44 -52 H -28 Q -14 -54 -10 -74 Z, colour: white, into: cobalt with white 0.3, toward: 30, load: 0.32, reserve: 1, ink: 0.55, pencil: 1, shade: 4}
  - {oval: [-36, -74, 27, 7], colour: dusk, load: 0.9, pencil: 1}
  - {oval: [-36, -74, 23, 4.6], colour: cerulean, into: ochre, load: 0.7, ink: 0}
  - {line: M -30 -73 L -12 -95, width: 3, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {stroke: [-19, -92, -14, -98], width: 5, colour: white, into: cobalt with white 0.3, toward: 30, load: 0.32, reserve: 1, ink: 0.55, pencil: 1}
  - {use: tuft, count: 2, at: [t(-59 56), 5], scale: 0.75, outdoors: true}
  - {stroke: [0, 0, -5..6, -13..-6], count: 9, at: [t(-66 66) + -6..6, 7..10], scale: 0.7, width: 1.5, tip: 0.2, colour: white, reserve: 0.9, pencil: 0, outdoors: true}
