# Half a coconut hung from the apple bough, with a tit on it.
from: 06-loom
at: [317, 424]
scale: 0.56
shed: {at: [725, 198], scale: 0.8, spot: apple-tree}
depth: 494
spreads: [70, 70]
draw:
  - {line: M 0 -116 V -66, width: 1.8, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, outdoors: true}
  - {line: M 0 -52 C -12 -76 12 -76 0 -52, width: 2.2, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {wash: M -30 -16 C -32 -66 32 -66 30 -16 Z, colour: sienna, into: sepia, toward: 20, load: 0.95, grain: 0.9, shade: 5, ink: 0.5, pencil: 1, dry: 0.07, mingle: 0.35, wet: 0.12}
  - {stroke: [t(-12 12), -50..-42, t(-32 32), -26..-18], count: 13, bend: t(0.15 -0.15), width: 1.2, colour: ochre or sepia, load: 0.9}
  - {oval: [0, -15, 30, 12], colour: umber, load: 1, pencil: 1}
  - {oval: [0, -15, 27, 9.6], colour: white, ink: 0}
  - {oval: [0, -15, 22, 7], colour: cream, into: ochre, load: 0.9, ink: 0}
  - {oval: [-16..16, -19..-11, 1.6, 1], count: 9, colour: umber, load: 1, ink: 0}
  - {wash: M -22 -43 Q -8 -62 14 -52 Q 6 -46 -4 -48 Q -12 -41 -22 -43 Z, colour: white, into: cobalt with white 0.5, toward: 70, load: 0.32, reserve: 1, ink: 0.3, pencil: 0.5, outdoors: true}
  - {leaf: [33, -14, 38, 4], width: 6, colour: dusk, load: 1, reserve: 1}
  - {line: M 28 -20 l -7 -1 M 28 -16 l -7 2 M 25 -48 l -6 2, brush: pen, width: 1.6}
  - {oval: [33, -28, 10.6, 15], colour: gamboge, into: lime, load: 1, ink: 0.5, pencil: 1}
  - {leaf: [39, -40, 38, -10], width: 9, bend: -0.15, colour: cobalt, into: dusk, load: 1, reserve: 1}
  - {oval: [32, -47, 8.6, 8], colour: white, into: cobalt with white 0.3, toward: 30, load: 0.32, reserve: 1, ink: 0.55, pencil: 1}
  - {wash: M 25 -52 Q 33 -60 40 -50 Q 33 -53 25 -52 Z, colour: cobalt with dusk 0.4, load: 1.2}
  - {line: M 24 -48 L 40 -47 Q 36 -38 26 -41, width: 1.6, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {oval: [29, -48, 1.4, 1.4], brush: dark}
