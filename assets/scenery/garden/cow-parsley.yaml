# It comes up in May, wherever there is shade.
shown: ground
from: 02-roots
until: 03-canopy
depth: 530
parts:
  umbel:
    - stem: 44..74
      lean: -16..16
      curl: -20..20
      with:
        - {trace: 1.1, colour: sap, into: olive, load: 0.9, pencil: 0.4}
        - on: 1
          upright: true
          with:
            - {foliage: [2, 3, 11, 3.5], dab: 3, loose: 0.6, colour: viridian, into: pine, load: 0.5, reserve: 0}
            - {foliage: [t(-7 7), t(0 -3 0), 4.6, 3], count: 3, dab: 2.4, loose: 0.6, colour: white, into: cream, load: 0.3, reserve: 1}
  stand:
    - {foliage: [2, -10, 26, 13], dab: 5, loose: 0.9, colour: sap, into: pine, load: 0.6, wet: 0.3}
    - {use: umbel, count: 5, at: [t(-16 16), 0]}
draw:
  - {use: shrub, count: 2, at: [t(14 50), t(500 540)], scale: t(1.1 0.9)}
  - {use: stand, count: 7, at: [t(20 40 226 410 440 540 1060), t(500 560 480 474 476 466 464)], scale: t(1.1 0.8 0.9 0.9 0.7 0.6 0.55)}
  - {use: stand, count: 2, at: [t(1470 1510), t(486 490)], scale: 0.7}
  - {use: spire, count: 3, at: [t(414 446), 470 + -4..4], scale: t(0.7 0.86 0.6), colour: rose with plum 0..0.5}
