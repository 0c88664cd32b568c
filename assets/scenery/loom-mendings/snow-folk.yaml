# A wide one, a thin one with a bag, and a place between. The hat, bag and coal for the shed lie hidden under the wide one.
from: 06-loom
at: [116, 780]
scale: 0.84
shed: {at: [952, 336], scale: 1.15, spot: yard}
parts:
  hat:
    - {oval: [0, 0, 25, 5.6], colour: gamboge, into: ochre, ink: 0.6}
    - {wash: M -14 -1 Q -16 -21 0 -19 Q 16 -21 14 -1 Z, colour: gamboge, into: ochre, shade: 3, ink: 0.6, dry: 0.07, mingle: 0.35, wet: 0.12}
    - {stroke: [-14, -4, 14, -4], width: 4.6, colour: pine, load: 1, reserve: 1}
  bag:
    - {line: M -9 -22 C -9 -40 9 -40 9 -22, width: 2.4, colour: sepia}
    - {wash: M -14 -24 H 14 L 18 0 H -18 Z, colour: sienna, into: madder with umber 0.5, load: 0.95, shade: 3, ink: 0.5, dry: 0.07, mingle: 0.35, wet: 0.12}
    - {line: M -14 -20 Q 0 -8 14 -20, colour: sepia, width: 1, pencil: 0}
    - {oval: [0, -14, 2.4, 2.4], colour: gamboge, load: 1}
draw:
  - {oval: [24, 0, 82, 9], brush: shadow, colour: cobalt with dusk 0.3, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 64, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {oval: [8, 1, 20, 6], colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, pencil: 0.5, outdoors: true, ink: 0.6}
  - {use: bag, at: [-36, -4], scale: 0.95, pencil: 0}
  - {use: hat, at: [-57, -17], turn: -48, scale: 0.72, pencil: 0}
  - {oval: [t(-58 -44), odd(-6 -7), 3.4, 3], count: 3, rough: 2, brush: dark, pencil: 0}
  - {wash: M -76 0 C -94 -30 -74 -56 -62 -60 C -76 -96 -20 -98 -32 -60 C -12 -50 -4 -22 -16 2 Q -46 8 -76 0 Z, colour: cerulean with white 0.3, into: cobalt, toward: 15, load: 0.18, fade: 2.4, shade: 9, ink: 0.85, pencil: 1, outdoors: true, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {wash: M 34 2 Q 30 -44 42 -82 C 30 -112 70 -114 59 -82 Q 72 -44 70 2 Z, colour: cerulean with white 0.3, into: cobalt, toward: 0, load: 0.18, fade: 2.4, shade: 6, ink: 0.85, pencil: 1, outdoors: true, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {line: M -22 -44 L -4 -36 l 6 -4 m -6 4 l 4 5 M 38 -62 L 20 -46 l -6 0 m 6 0 l -1 6 M 63 -62 L 63 -38, width: 2.2, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9, outdoors: true}
  - {line: M 41 -81 Q 50 -77 60 -81 M 57 -79 L 52 -58, width: 5.4, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, outdoors: true}
  - {oval: [t(-49 -38), -74, 2, 2], count: 2, brush: dark, outdoors: true}
  - {oval: [t(43 52), -96, 1.8, 1.8], count: 2, brush: dark, outdoors: true}
  - {oval: [t(-42 -40), t(-48 -18), 2.8, 2.8], count: 3, brush: dark, outdoors: true}
  - {stroke: [-42, -69, -27, -67], width: 4.4, tip: 0.1, colour: amber with scarlet 0.4, load: 1, reserve: 1, outdoors: true}
  - {stroke: [46, -91, 32, -89], width: 3.6, tip: 0.1, colour: amber with scarlet 0.4, load: 1, reserve: 1, outdoors: true}
  - {use: hat, at: [-49, -84], turn: -10, outdoors: true}
  - {use: bag, at: [62, 3], scale: 1.15, outdoors: true}
  - {oval: [t(30 42), odd(2 0), 3.6, 3], count: 3, rough: 2, brush: dark, outdoors: true}
  - {wash: M -16 4 Q -8 -6 0 -3 Q 9 -4 18 5 Z, count: 2, at: [t(-57 50), 2], colour: white, into: cobalt, load: 0.15, wet: 0.3, ink: 0, pencil: 0.4, outdoors: true}
