# The wet wall with the sun on it, and a border gone to seed.
shown: ground
from: 04-storm
until: 05-depth
depth: 452
parts:
  seed-head:
    - stem: 64..110
      lean: -12..12
      curl: -16..16
      with:
        - {trace: 1.6, tip: 0.6, colour: umber, into: ochre with amber 0.4, load: 1, reserve: 0.95}
        - on: 1
          one_of:
            - with:
                - {stroke: [0, 3, t(-12 12), t(-7 -13 -7)], count: 7, width: 0.9, colour: ochre, load: 0.9, reserve: 1}
                - {oval: [t(-12 12), t(-8 -14 -8), 2, 1.6], count: 7, colour: cream or amber, ink: 0.3}
            - with:
                - {stroke: [0, 2, odd(-8 8), -12], count: 2, width: 0.9, bend: odd(0.3 -0.3), colour: ochre, reserve: 1}
                - {oval: [0, -6, 4, 7], colour: gamboge with ochre 0.5, into: umber, load: 1, toward: 0, ink: 0.4}
  asters:
    - {foliage: [0, -12, 26, 14], dab: 5, loose: 0.7, colour: pine, into: indigo, load: 0.8, wet: 0.3, pencil: 0}
    - {oval: [-24..22, -32..-10, 2.4..3.6, 2..3], count: 24, colour: cobalt with rose 0.4 or plum with rose 0.5, load: 0.75, ink: 0, pencil: 0}
draw:
  - {stroke: [t(20 928), t(438 432), t(772 1590), t(430 440)], count: 2, width: 30, colour: sepia with indigo 0.35, into: umber with plum 0.3, load: 0.42, mingle: 1, reserve: 0, wet: 0.35, rough: 5, pencil: 0}
  - {stroke: [0, 0, 0, 16..40], count: 40, at: [odd(400 1280) + -350..350, 402], width: 3..9, tip: 0.3, colour: indigo with sepia 0.5, load: 0.3, reserve: 0, wet: 0.4, pencil: 0}
  - {stroke: [t(60 926), t(404 397), t(774 1560), t(396 410)], count: 2, width: 30, colour: gamboge with amber 0.25, load: 0.6, reserve: 0.25, wet: 0.35, pencil: 0}
  - {box: [-12, -3, 16..26, 6], round: 2, count: 30, at: [odd(540 1160) + -220..220, 404..426], colour: gamboge with amber 0.3..0.9, load: 0.75, reserve: 0.7, dry: 0.25, rough: 2, ink: 0, pencil: 0}
  - {box: [t(775 895), 362, 23, 80], count: 2, brush: glaze, colour: gamboge with amber 0.3, load: 0.5, wet: 0.2}
  - {foliage: [t(530 600 670 730 980 1050 1120 1240), 456, 36, 9], count: 8, dab: 5, loose: 0.8, colour: olive with sienna 0.4, into: pine with indigo 0.3, load: 0.8, reserve: 0.7, wet: 0.3, pencil: 0}
  - {use: shrub, count: 8, at: [t(30 120 390 520 1090 1270 1390 1560), 468], scale: t(1.4 1 0.8 0.9 0.7 0.8 0.9 1.4)}
  - {use: asters, count: 5, at: [t(450 716 990 1500 60), t(476 466 466 486 510)], scale: t(1.1 0.7 0.75 1.1 1.2)}
  - {use: seed-head, count: 7, at: [t(416 506), 466..474], scale: 0.9..1.2}
  - {use: seed-head, count: 5, at: [t(1270 1340), 462]}
  - {use: seed-head, count: 10, at: [odd(30 1566) + -36..36, 490..510], scale: 1.1..1.4}
  - {use: seed-head, count: 12, at: [odd(24 1580) + -36..36, 810..860], scale: 1..1.3}
