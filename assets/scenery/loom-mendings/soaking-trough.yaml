# Rods held under by a stone, where the ice has been broken for them.
from: 06-loom
at: [266, 778]
scale: 0.76
shed: {at: [1250, 868], scale: 0.66, spot: frame}
draw:
  - {oval: [21, 0, 73, 9], brush: shadow, colour: cobalt with dusk 0.3, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 57, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {box: [t(-52 32), -9, 20, 10], count: 2, brush: clay, load: 0.9, pencil: 1}
  - {oval: [0, -48, 66, 13], colour: white with cerulean 0.6, into: slate with dusk 0.3, toward: 0, load: 0.65, fade: 1.5, grain: 0.8, ink: 0.6, pencil: 1}
  - {oval: [0, -48, 61, 10], colour: cerulean, into: dusk, load: 0.9, ink: 0}
  - {stroke: [-48..-30, -44, 62..82, t(-92 -58)], count: 11, width: 3, tip: 0.3, bend: 0.04..0.12, colour: amber with sienna 0.4 or brick or ochre, into: sienna with madder 0.3, load: 0.85, reserve: 1, pencil: 0.8}
  - {wash: M -66 -48 C -56 -32 56 -32 66 -48 L 62 -14 C 50 -2 -50 -2 -62 -14 Z, colour: white with cerulean 0.6, into: slate with dusk 0.3, toward: 0, load: 0.65, fade: 1.5, grain: 0.8, ink: 0.6, pencil: 1, shade: 7}
  - {foliage: [14, -14, 34, 5], dab: 4, brush: glaze, colour: sienna, load: 0.6, wet: 0.4}
  - {line: M -64 -30 C -50 -17 50 -17 64 -30, brush: pen, width: 1.1, colour: indigo}
  - {oval: [-28, -51, 16, 11], colour: stone, into: slate, load: 0.9, rough: 3, shade: 4, ink: 0.5, pencil: 1}
  - {line: M -66 -48 C -56 -32 56 -32 66 -48 M -66 -42 c -13 0 -11 14 2 12, width: 3.6, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {wash: M -43 -55 Q -30 -71 -14 -56 Q -28 -54 -43 -55 Z, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true}
  - {line: M -66 -50 Q -58 -40 -30 -38 M 14 -37 Q 52 -38 65 -49, width: 5, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true}
  - {stroke: [0, 0, 0, 8..20], count: 5, at: [t(16 54), t(-36 -41)], width: 4, tip: 0.1, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true}
  - {wash: M -16 4 Q -8 -6 0 -3 Q 9 -4 18 5 Z, count: 2, at: [t(-51 44), 2], colour: white, into: cobalt, load: 0.15, wet: 0.3, ink: 0, pencil: 0.4, outdoors: true}
