# Nine uprights and a weaver. It leans as if it were looking at something.
from: 06-loom
at: [1478, 838]
scale: 0.86
shed: {at: [1255, 460], scale: 0.58, spot: poles}
draw:
  - {oval: [12, 0, 41, 9], brush: shadow, colour: cobalt with dusk 0.3, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 32, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M -26 -5 Q -22 -80 13 -138 M -8 -7 Q -8 -80 14 -138 M 10 -7 Q 8 -80 15 -138 M 27 -5 Q 26 -80 16 -138, width: 2.4, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {line: M -32 -38 Q 0 -52 34 -42 M -18 -84 Q 6 -94 27 -84, width: 3, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {line: M -36 0 Q -32 -80 12 -138 L 30 -162 M -19 3 Q -19 -80 13 -138 L 26 -167 M 0 4 Q -2 -80 14 -138 L 20 -168 M 19 3 Q 17 -80 15 -138 L 13 -165 M 36 0 Q 35 -80 16 -138 L 7 -160, width: 3.6, colour: amber with sienna 0.4 or brick or ochre, into: sienna with madder 0.3, load: 0.85, reserve: 1, pencil: 0.8}
  - {line: M -37 -14 Q 0 -2 37 -18, count: 3, at: [0, t(0 -8)], turn: -2..2, width: 3.6, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {line: M -32 -42 Q 4 -40 32 -64 M -24 -72 Q 4 -68 28 -88 M -10 -102 Q 8 -100 22 -114, count: 2, at: [0, t(0 -4)], width: 3.4, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {stroke: [7, -138, 22, -134], width: 7, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {line: M 21 -135 q 12 0 15 12 M 21 -135 q 6 6 5 16, width: 1.8, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {wash: M 29 -124 L 45 -126 48 -104 32 -102 Z, colour: white, into: cobalt with white 0.3, toward: 30, load: 0.32, reserve: 1, ink: 0.55, pencil: 1}
  - {oval: [t(36 41), t(-117 -113), 4, 4], count: 2, colour: rose with plum 0..0.6, load: 0.9, ink: 0}
  - {line: M -34 -26 Q -18 -19 0 -19 M -28 -49 L -4 -50 M -21 -79 L -2 -80 M -8 -109 L 6 -109, width: 4, belly: 0.7, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true}
  - {wash: M -16 4 Q -8 -6 0 -3 Q 9 -4 18 5 Z, count: 2, at: [t(-28 25), 2], colour: white, into: cobalt, load: 0.15, wet: 0.3, ink: 0, pencil: 0.4, outdoors: true}
