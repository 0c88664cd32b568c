# A shelf and a rail of pegs, with a few things that have always been there.
page: shed
shown: always
depth: 90
parts:
  shelf:
    - {wash: M -108 8 H 112 L 124 34 H -96 Z, colour: indigo, load: 0.7, fade: 0.3, toward: 90, reserve: 0, wet: 0.4, ink: 0}
    - {line: M -84 8 V 36 L -72 8 M 86 8 V 36 L 98 8, width: 4, colour: umber with indigo 0.4, load: 1, reserve: 0.7}
    - {wash: M -108 -6 H 106 L 114 2 H -112 Z, colour: ochre, into: sienna, load: 0.95, toward: 0, dry: 0.12, ink: 0.2}
    - {box: [-112, 2, 226, 8], brush: wood, colour: sienna with umber 0.4, load: 1.1, rough: 1.4}
  jar:
    - {box: [-10, -30, 20, 30], round: 4, colour: cerulean with viridian 0.3, into: pine, load: 0.45, fade: 1.8, toward: 0, reserve: 0.7}
    - {box: [-8, -14, 16, 13], round: 3, colour: ochre or sienna or olive, load: 0.9, ink: 0}
    - {box: [-9, -35, 18, 6], brush: metal}
    - {stroke: [-5, -26, -5, -6], width: 2.4, belly: 1, brush: lift}
draw:
  - {use: shelf, at: [1016, 386], stretch: [1.2, 1], turn: -0.5}
  - {use: shelf, at: [1366, 372], turn: 11, scale: 0.85}
  - {use: jar, count: 3, at: [t(1312 1376), t(360 372)], scale: t(1.1 1.5 1.2)}
  - {use: pot, at: [1424, 382], scale: 0.8}
  - {box: [724, 322, 144, 7], colour: indigo, load: 0.6, reserve: 0, wet: 0.4}
  - {box: [720, 310, 144, 12], brush: wood, colour: umber with sienna 0.4, into: sienna, load: 1, rough: 1.4}
  - {oval: [t(730 770 836), 318, 3.6, 4], count: 3, colour: ochre, into: sienna, load: 0.8, ink: 0.5}
  # A trowel on the first peg.
  - {line: M 730 322 V 344, width: 5.5, colour: ochre, into: sienna, load: 1.1, reserve: 1}
  - {wash: M 722 348 Q 730 343 738 348 Q 738 368 730 378 Q 722 368 722 348 Z, brush: metal, load: 0.9, shade: 4}
