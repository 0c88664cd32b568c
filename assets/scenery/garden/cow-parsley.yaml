# It comes up along the foot of the wall in May.
shown: ground
from: 02-roots
depth: 470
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
  - {use: shrub, count: 4, at: [t(-110 -30 1630 1710), t(472 468 472 476)], scale: t(1.1 0.8 0.9 1.2)}
  - {use: stand, count: 8, at: [t(-95 -5 262 545 1010 1185 1585 1700), t(482 474 470 464 462 466 478 486)], scale: t(1 0.85 0.8 0.65 0.6 0.7 0.9 1)}
