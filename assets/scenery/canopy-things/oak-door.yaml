# An old blue door, wedged flat across the fork in a splash of sun.
page: 03-canopy
at: [410, 440]
scale: 1
depth: 80
spreads: [260, 170]
draw:
  - {wash: M -100 80 L 176 8 180 34 -80 108 Z, colour: deep, into: indigo, load: 0.7, reserve: 0, pencil: 0, ink: 0, wet: 0.4}
  - {wash: M -150 -42 L -98 74 174 2 174 14 -99 88 -151 -30 Z, colour: dusk with bark 0.4, into: indigo, load: 1.1}
  - {wash: M -150 -42 L 100 -100 174 2 -98 74 Z, colour: door, into: door with cobalt 0.5, load: 0.85, mingle: 1, dry: 0.08, grain: 0.6, ink: 0.5, rough: 1.2}
  - {wash: M -122 -31 L -41 -50 -24 -18 -107 3 Z, colour: door with dusk 0.4, load: 0.4, reserve: 0, pencil: 0.7, ink: 0.4, edge: 1, rough: 0.8}
  - {wash: M -99 19 L -15 -2 2 30 -84 52 Z, colour: door with dusk 0.4, load: 0.4, reserve: 0, pencil: 0.7, ink: 0.4, edge: 1, rough: 0.8}
  - {wash: M -6 -58 L 90 -81 111 -51 12 -27 Z, colour: door with dusk 0.4, load: 0.4, reserve: 0, pencil: 0.7, ink: 0.4, edge: 1, rough: 0.8}
  - {wash: M 21 -12 L 121 -37 142 -7 40 20 Z, colour: door with dusk 0.4, load: 0.4, reserve: 0, pencil: 0.7, ink: 0.4, edge: 1, rough: 0.8}
  - {wash: M -84 -48 R -20 -72 70 -90 110 -62 134 -22 100 10 20 32 -40 30 -56 -4 Z, colour: cream, into: lemon, load: 0.22, reserve: 0.74, wet: 0.3, rough: 9, ink: 0, pencil: 0, edge: 0.1, mingle: 1}
  - {oval: [0, 0, 7..12, 5..7], colour: cream, load: 0.25, reserve: 0.7, wet: 0.3, ink: 0, pencil: 0, turn: -14, count: 4, at: [t(-84 -72 -104 146), t(10 44 -10 -2)]}
  - {use: oak-leaf, count: 4, at: [t(-50 -60 100 116), t(36 20 -80 -50)], colour: door, into: cobalt, load: 0.5, reserve: 0, wet: 0.25, pencil: 0, scale: 0.75, turn: t(70 40 250 240)}
  - {wash: M -122 -31 L -41 -50 -24 -18 -107 3 Z, colour: door, load: 0.1, reserve: 0, pencil: 0, ink: 0.3, edge: 1, rough: 0.8}
  - {wash: M -99 19 L -15 -2 2 30 -84 52 Z, colour: door, load: 0.1, reserve: 0, pencil: 0, ink: 0.3, edge: 1, rough: 0.8}
  - {wash: M -6 -58 L 90 -81 111 -51 12 -27 Z, colour: door, load: 0.1, reserve: 0, pencil: 0, ink: 0.3, edge: 1, rough: 0.8}
  - {wash: M 21 -12 L 121 -37 142 -7 40 20 Z, colour: door, load: 0.1, reserve: 0, pencil: 0, ink: 0.3, edge: 1, rough: 0.8}
  - {line: M -107 3 L -122 -31 -41 -50, width: 2.4, colour: dusk, load: 0.75, reserve: 0, dry: 0.15}
  - {line: M -84 52 L -99 19 -15 -2, width: 2.4, colour: dusk, load: 0.75, reserve: 0, dry: 0.15}
  - {line: M 12 -27 L -6 -58 90 -81, width: 2.4, colour: dusk, load: 0.75, reserve: 0, dry: 0.15}
  - {line: M 40 20 L 21 -12 121 -37, width: 2.4, colour: dusk, load: 0.75, reserve: 0, dry: 0.15}
  - {stroke: [0, 0, 14..34, -8..-4], count: 7, at: [t(-100 -60 100 -136 60 -20 -112), t(62 56 12 -34 -84 46 20)], width: 2..5, belly: 0.8, colour: ochre, load: 0.7, reserve: 0.9, dry: 0.4, pencil: 0}
  - {line: M -98 74 L 174 2, width: 2, colour: white, load: 0.9, reserve: 0.95, dry: 0.35, pencil: 0}
  - {oval: [33, 33, 10, 4], colour: teal with dusk 0.4, load: 0.7, reserve: 0, wet: 0.3, rough: 2, ink: 0, pencil: 0}
  - {line: M 24 32 V 22, width: 4, colour: umber, load: 0.9, reserve: 0.95}
  - {oval: [24, 20, 7.5, 6.5], colour: gamboge, into: sienna, load: 1.1, ink: 0.6}
  - {oval: [22, 18, 2, 1.5], colour: white, load: 0.8, ink: 0}
  - {line: M -116 -48 L -104 -26 M 60 -89 L 74 -68, width: 5, colour: brick with sepia 0.5, load: 0.9, reserve: 0.95, tip: 0.4}
