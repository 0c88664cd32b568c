# The upper town from the garden: the belfry, the school's long roof, and houses in steps below them.
shown: ground
from: 02-roots
depth: 70
draw:
  - {foliage: [t(506 548 590 664 706 748), t(134 116 112 116 136 164), 20..28, 13..17], count: 6, dab: 6, loose: 0.45, colour: viridian with lime 0.2, into: cobalt with viridian 0.55, load: 0.5, mingle: 1, reserve: 0.9, wet: 0.3, pencil: 0.2}
  - at: [618, 126]
    with:
      - {use: town-house, at: [34, 2], scale: 0.8, colour: brick with rose 0.6}
      - {wash: M -8 -62 Q -1 -72 2 -87 Q 6 -72 13 -62 Z, colour: sienna with amber 0.3, into: brick with madder 0.4, load: 0.8, fade: 1.2, toward: 0, rough: 0.5, ink: 0, pencil: 0.7}
      - {line: M 2 -86 V -95 M -1 -93 h 6, width: 1, colour: ochre with umber 0.4, load: 1}
      - {wash: M 8 0 V -66 h 3.4 v 4 h 2.6 v -4 h 4 V -56 H 16 V -2 Z, colour: shadow with cobalt 0.4, into: rose with ochre 0.6, load: 0.8, fade: 0.7, toward: 90, rough: 0.3, ink: 0, pencil: 0.7}
      - {wash: M -13 1 L -12 -56 H -14 V -66 h 5 v 4.6 h 4 v -4.6 h 5 v 4.6 h 4 v -4.6 h 5 V 1 Z, colour: white with cream 0.5, into: cream, load: 0.5, toward: 100, rough: 0.3, ink: 0.3, pencil: 0.7}
      - {box: [-12, -56, 28, 2.4], brush: shadow}
      - {wash: M -6 -36 V -46 Q -1 -56 4 -46 V -36 Z, colour: dusk with plum 0.3, load: 0.8, ink: 0}
      - {oval: [-1, -26, 4, 4], colour: cobalt, load: 0.9, ink: 0.2}
  - {use: town-house, at: [564, 142], stretch: [1.4, 0.72], colour: slate with cobalt 0.5}
  - {use: town-gable, at: [534, 150], scale: 0.72, colour: slate with cobalt 0.4}
  - {use: town-gable, at: [684, 144], scale: 0.6, colour: sienna with rose 0.5}
  - {foliage: [t(596 650), t(146 152), 22, 10], count: 2, dab: 5, loose: 0.5, colour: viridian, into: dusk with viridian 0.5, load: 0.55, reserve: 0.8, wet: 0.3, pencil: 0.15}
  - {use: town-house, at: [668, 158], stretch: [-0.56, 0.56], colour: amber with rose 0.6}
  - {use: town-gable, at: [634, 160], stretch: [0.6, 0.9], colour: brick with rose 0.5}
  - {use: town-house, at: [598, 166], scale: 0.78, turn: -1, colour: sienna with rose 0.5}
  - {use: town-house, at: [704, 170], scale: 0.62, colour: slate with cobalt 0.4}
  - {use: town-gable, at: [560, 174], scale: 0.7, colour: amber with rose 0.6}
  - {use: town-house, at: [626, 182], stretch: [1, 0.56], colour: slate with cobalt 0.4}
  - {foliage: [t(516 560 610 664 730), t(164 182 190 180 180), 30, 11], count: 5, dab: 6, loose: 0.45, colour: viridian with cerulean 0.4, into: cerulean with lime 0.3, load: 0.42, mingle: 1, reserve: 0.85, wet: 0.45, pencil: 0.1}
  # The air between here and there.
  - {glow: [640, 160, 170, 60], colour: cerulean with cobalt 0.3, load: 0.26, reserve: 0.2}
