# Striped ticking over two trestles, with the corner of a diary showing.
from: 07-return
at: [116, 778]
scale: 0.86
shed: {at: [1490, 868], scale: 0.66, spot: yard}
draw:
  - {oval: [22, 0, 75, 9], brush: shadow, colour: viridian with dusk 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 59, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M -34 -40 L -24 -6 M 46 -40 L 58 -6, width: 4, colour: umber, into: sepia, load: 0.8, reserve: 1, pencil: 0.9}
  - {line: M -56 2 L -42 -42 -32 3 M -50 -15 H -36 M 26 2 L 38 -42 50 3 M 31 -15 H 45, width: 4.6, colour: ochre with sienna 0.5, into: umber, load: 0.8, grain: 0.6, reserve: 1, ink: 0.4, pencil: 1}
  - {wash: M -12 -38 L 12 -38 15 -23 -7 -20 Z, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, ink: 0.5}
  - {line: M -6 -22 L 14 -25, width: 2, colour: white, into: cobalt with white 0.3, toward: 30, load: 0.32, reserve: 1, ink: 0.55, pencil: 1}
  - {wash: M -76 -30 Q -80 -46 -72 -52 L -54 -74 Q -36 -80 0 -72 Q 44 -80 68 -72 Q 80 -62 76 -50 L 64 -28 Q 40 -42 0 -31 Q -42 -42 -76 -30 Z, colour: white, into: cream with shadow 0.4, toward: 80, load: 0.5, shade: 5, ink: 0.6, pencil: 1}
  - {line: M 16 -22 Q 6 -12 0 0 Q -2 8 0 16, count: 12, at: [t(-68 56), t(-49 -53 -51 -49 -52 -53 -48)], width: 3.4, brush: glaze, colour: cobalt with dusk 0.3, load: 0.7, pencil: 0.4}
  - {line: M -75 -48 Q -40 -58 0 -49 Q 40 -58 62 -47 L 74 -66, brush: pen, width: 1.1, colour: dusk}
  - {oval: [t(-46 46), odd(-62 -66), 2.2, 1.5], count: 6, colour: madder, load: 1}
  - {wash: M -56 -70 Q -50 -78 -54 -90 Q -34 -96 -14 -87 Q -16 -78 -12 -67 Q -34 -61 -56 -70 Z, colour: white, into: rose, load: 0.5, shade: 4, ink: 0.55, pencil: 1}
  - {use: tuft, count: 2, at: [t(-59 56), 5], scale: 0.75, outdoors: true}
