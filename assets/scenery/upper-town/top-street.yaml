# The cottages between the chapel and the mill. The nearest has a bare wall, for number 9's door.
shown: ground
from: 02-roots
at: [990, 38]
depth: 72
draw:
  - {use: town-gable, at: [-62, -14], scale: 1.05, colour: slate with cobalt 0.4}
  - {use: town-house, at: [-22, -22], scale: 1.05, colour: amber with rose 0.6}
  - {foliage: [-48, -10, 30, 6], dab: 4, loose: 0.8, colour: sap, into: viridian with dusk 0.3, load: 0.5, wet: 0.35, pencil: 0.2}
  - {wash: M 20 1 L 46 -5 R 62 -4 66 1 40 5 Z, brush: shadow, load: 0.45, wet: 0.4}
  - {wash: M 28 0 V -36 L 37 -56 46 -37 V -5 Z, colour: shadow with cerulean 0.2, into: shadow with rose 0.4, load: 0.65, fade: 0.5, toward: 90, wet: 0.35, rough: 1.4, ink: 0}
  - {wash: M -32 1 L -31 -37 H 28 V 0 Z, colour: rose with cream 0.45, into: cream with ochre 0.3, load: 0.6, fade: 0.5, dry: 0.18, wet: 0.25, rough: 1.5, ink: 0}
  - {box: [-31, -36, 59, 5], brush: shadow}
  - {box: [-17, -66, 7, 13], brush: clay, load: 0.5, shade: 2, ink: 0.15}
  - {wash: M -36 -35 L -24 -56 Q 6 -54 37 -57 L 30 -35 Q -2 -34 -36 -35 Z, colour: cerulean with cream 0.3, into: cobalt with slate 0.5, load: 0.38, fade: 1.6, toward: 20, grain: 0.7, dry: 0.22, wet: 0.25, rough: 1.6, ink: 0.1}
  - {stroke: [t(-25 -30), t(-49 -42), t(32 30), t(-50 -42)], count: 2, width: 0.6, belly: 1, colour: dusk, load: 0.25, reserve: 0, dry: 0.6, pencil: 0.3}
  - {stroke: [37, -57, 48, -36], width: 1.3, colour: dusk, load: 0.8}
  - {use: window, at: [12, -23], stretch: [0.5, 0.38]}
