# Opened at one side to show roots, straw and earth. The twist lets it breathe.
from: 05-depth
at: [266, 778]
scale: 0.8
shed: {at: [230, 868], scale: 0.72, spot: frame}
draw:
  - {oval: [20, 0, 71, 9], brush: shadow, colour: dusk with slate 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 55, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {line: M 1 -84 C -12 -98 14 -106 3 -120 Q -2 -128 8 -138, width: 6, colour: white, into: shadow, load: 0.4, reserve: 0.8, wet: 0.35, belly: 1, ink: 0, pencil: 0.4, outdoors: true}
  - {stroke: [0, -56, t(-15 15), -90..-78], count: 11, width: 3, tip: 0.4, colour: gamboge with cream 0.4, into: ochre with amber 0.4, load: 0.85, reserve: 1, pencil: 0.9, ink: 0.3}
  - {wash: M -68 0 C -50 -18 -36 -60 -6 -63 H 8 C 36 -58 48 -20 68 0 Q 0 12 -68 0 Z, colour: sienna with ochre 0.4, into: umber with plum 0.3, toward: 10, load: 0.8, fade: 1.3, grain: 0.9, rough: 3, shade: 9, ink: 0.45, pencil: 1, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {line: M 0 0 q 5 5 11 1, count: 7, at: [t(6 42) + -8..6, t(-48 -6)], brush: pen, width: 1.1, load: 0.6}
  - {wash: M -52 -18 C -38 -46 -26 -62 -6 -63 H 8 Q 24 -59 32 -46 L 18 -49 8 -43 -4 -50 -22 -44 -34 -30 Z, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true, dry: 0.35}
  - {stroke: [-7, -66, 7, -65], width: 3, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {wash: M -44 4 Q -38 -36 -14 -38 Q 10 -34 16 6 Z, colour: gamboge with cream 0.4, into: ochre with amber 0.4, load: 0.85, reserve: 1, pencil: 0.9, rough: 4}
  - {stroke: [0, -24, -2..2, -42..-36], count: 16, at: [-14, 0], turn: t(-70 70), stretch: [1, 0.85], width: 1.4, colour: sienna or gamboge, load: 0.8}
  - {wash: M -35 4 Q -30 -26 -14 -27 Q 2 -24 7 5 Z, brush: dark}
  - {oval: [t(-20 -8), -15, 6.5, 5], count: 2, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {oval: [t(-27 -1), odd(-5 -7), 7, 5.4], count: 3, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {oval: [t(-36 8), odd(5 4), 7, 5], count: 4, colour: rose with sienna 0.4 or ochre, into: sienna, load: 0.8, ink: 0.5}
  - {use: tuft, count: 2, at: [t(-55 52), 5], scale: 0.75, outdoors: true}
  - {stroke: [0, 0, -5..6, -13..-6], count: 9, at: [t(-62 62) + -6..6, 7..10], scale: 0.7, width: 1.5, tip: 0.2, colour: white, reserve: 0.9, pencil: 0, outdoors: true}
