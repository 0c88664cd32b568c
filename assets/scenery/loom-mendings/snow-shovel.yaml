# Stood in what it has cleared, with a mitten on the handle.
from: 06-loom
at: [196, 856]
scale: 0.64
shed: {at: [686, 332], scale: 0.6, spot: path}
draw:
  - {oval: [15, 0, 52, 9], brush: shadow, colour: cobalt with dusk 0.3, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 41, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {wash: M -56 2 Q -44 -26 -22 -30 Q -6 -46 14 -32 Q 42 -32 58 2 Z, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true, shade: 7, rough: 3}
  - {line: M 0 -40 L 14 -112, width: 6.6, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {line: M 14 -108 L 4 -122 6 -131 29 -127 28 -118 Z, width: 4, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {wash: M -26 -54 L 32 -46 Q 25 -24 30 1 L -38 -2 Q -36 -30 -26 -54 Z, colour: cerulean with white 0.2, into: viridian, load: 0.85, dry: 0.14, shade: 5, ink: 0.55, pencil: 1, mingle: 0.35, wet: 0.12}
  - {line: M -8 -50 L -17 -4 M 14 -47 L 9 -2, brush: pen, width: 1.1, colour: umber}
  - {line: M 3 -54 L -2 -26, width: 7, tip: 0.5, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {wash: M -38 -11 L 29 -8 30 2 -39 -1 Z, colour: white with cerulean 0.6, into: slate with dusk 0.3, toward: 0, load: 0.65, fade: 1.5, grain: 0.8, ink: 0.6, pencil: 1}
  - {oval: [t(-31 23), t(-6 -3), 1.1, 1.1], count: 5, brush: dark}
  - {wash: M 28 -112 L 40 -114 42 -104 Q 52 -102 49 -96 L 44 -96 Q 46 -82 36 -82 Q 26 -84 28 -112 Z, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, ink: 0.5}
  - {line: M 28 -111 L 40 -113, width: 5, colour: white, into: cobalt with white 0.3, toward: 30, load: 0.32, reserve: 1, ink: 0.55, pencil: 1}
  - {line: M 26 -127 L 33 -114, brush: pen, width: 1.1, colour: madder}
  - {line: M -26 -55 Q -14 -57 -6 -53 M 10 -52 L 31 -48, width: 5, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true}
  - {wash: M -16 4 Q -8 -6 0 -3 Q 9 -4 18 5 Z, count: 2, at: [t(-36 32), 2], colour: white, into: cobalt, load: 0.15, wet: 0.3, ink: 0, pencil: 0.4, outdoors: true}
