# The July border: tall at each end of the wall, and only lavender behind the bed.
shown: ground
from: 03-canopy
until: 04-storm
depth: 456
parts:
  # About 150 high, in the caller's colour.
  hollyhock:
    - stem: 125..165
      lean: -6..7
      curl: -10..12
      with:
        - {trace: 2.4, tip: 0.4, colour: olive, into: sap, load: 1.1, reserve: 0.9}
        - {foliage: [odd(-9 9), 0, t(12 7), t(8 5)], count: 6, on: t(0.04 0.36), upright: true, dab: 5, loose: 0.3, colour: sap or viridian, into: pine, load: 0.85, reserve: 0.9, pencil: 0.3}
        - {oval: [odd(-2.5 2.5), 0, t(3 1.6), t(3 2)], count: 6, on: t(0.84 1), colour: sap with lime 0.4, load: 1, ink: 0, pencil: 0}
        - count: 8
          on: t(0.8 0.36)
          at: [odd(-5 5) + -1..1, 0]
          scale: t(0.6 1.1)
          with:
            - {foliage: [0, 0, 7.6, 7], dab: 4, loose: 0.12, load: 0.7..1.1, fade: 1.2, reserve: 1, edge: 0.9, pencil: 0.4}
            - {oval: [-0.6, 0, 2.8, 2.6], colour: madder with plum 0.4, load: 0.7, reserve: 0, wet: 0.4, ink: 0, pencil: 0}
            - {oval: [-0.8, -0.2, 1.1, 1.1], colour: gamboge, ink: 0, pencil: 0}
  lavender:
    - {foliage: [0, -8, 24, 10], dab: 5, loose: 0.6, colour: viridian with stone 0.4, into: pine, load: 0.7, reserve: 0.85, wet: 0.3, pencil: 0}
    - {foliage: [0, -20, 25, 8], dab: 3, loose: 1, colour: cobalt with rose 0.35, into: dusk with plum 0.3, load: 0.65, reserve: 0.85, wet: 0.3, pencil: 0}
    - {stroke: [0, -18, 0, -34..-26], count: 11, turn: t(-52 52), width: 2.4, belly: 1, colour: cobalt with plum 0.25, load: 0.8, reserve: 0.8, pencil: 0}
draw:
  # Sun along the wall.
  - {stroke: [t(330 930), 404, t(780 1400), t(402 408)], count: 2, width: 34, belly: 0.2, colour: gamboge with amber 0.45, load: 0.35, reserve: 0.15, wet: 0.5, pencil: 0}
  - {use: lavender, count: 7, at: [t(548 690 738 968 1016 1062 1280), 466..470], scale: 0.8..1.05}
  - {use: hollyhock, count: 5, at: [t(424 446 470 492 514), 470..480], scale: t(0.9 1.1 0.95 1.05 0.72), colour: rose with scarlet 0.25 or rose or madder with rose 0.3}
  - {use: hollyhock, count: 2, at: [t(458 408), 486], scale: 0.72, colour: cream with white 0.3}
  - {use: hollyhock, count: 4, at: [t(4 26 48 72), 500..516], scale: t(1 1.25 1.05 1.15), colour: rose or madder with rose 0.3 or cream}
  - {use: hollyhock, count: 3, at: [t(1280 1306 1334), 462], scale: t(0.85 1 0.8), colour: rose with scarlet 0.25 or madder with rose 0.3}
  - {use: hollyhock, count: 4, at: [t(1530 1554 1576 1598), 486..500], scale: t(0.9 1.2 1 1.1), colour: rose or cream or rose with scarlet 0.3}
  - {use: spire, count: 3, at: [t(1090 1124), 466], scale: t(0.6 0.78 0.66), colour: cobalt with dusk 0..0.4}
