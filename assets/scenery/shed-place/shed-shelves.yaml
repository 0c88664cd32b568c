# Shelves and a rail of pegs, with a few things that have always been there.
page: shed
shown: always
depth: 90
parts:
  shelf:
    - {wash: M -108 8 H 112 L 124 34 H -96 Z, colour: indigo, load: 0.45, fade: 0.3, toward: 90, reserve: 0, wet: 0.4, ink: 0}
    - {line: M -84 8 V 36 L -72 8 M 86 8 V 36 L 98 8, width: 4, colour: umber with indigo 0.4, load: 1, reserve: 0.7}
    - {wash: M -108 -6 H 106 L 114 2 H -112 Z, colour: ochre, into: sienna, load: 0.95, toward: 0, dry: 0.12, ink: 0.2}
    - {box: [-112, 2, 226, 8], brush: wood, colour: sienna with umber 0.4, load: 1.1, rough: 1.4}
  jar:
    - {box: [-10, -30, 20, 30], round: 4, colour: cerulean with viridian 0.3, into: pine, load: 0.45, fade: 1.8, toward: 0, reserve: 0.7}
    - {box: [-8, -14, 16, 13], round: 3, colour: ochre or sienna or olive, load: 0.9, ink: 0}
    - {box: [-9, -35, 18, 6], brush: metal}
    - {stroke: [-5, -26, -5, -6], width: 2.4, belly: 1, brush: lift}
draw:
  - {use: shelf, at: [984, 462], stretch: [1.12, 0.8], turn: -0.5}
  - {use: shelf, count: 2, at: [t(236 1364), 462], stretch: [1.5, 0.85]}
  - {use: shelf, count: 2, at: [t(208 1364), 568], stretch: [t(1.24 1.5), 0.85]}
  - {use: jar, count: 3, at: [t(1462 1510), 566], scale: t(0.9 1.2 1)}
  - {use: pot, count: 3, at: [92, t(460 450)], scale: 0.55}
  - {use: jar, at: [1514, 460], scale: 0.8}
  - {box: [736, 410, 118, 6], colour: indigo, load: 0.6, reserve: 0, wet: 0.4}
  - {box: [732, 400, 118, 10], brush: wood, colour: umber with sienna 0.4, into: sienna, load: 1, rough: 1.4}
  - {oval: [t(740 774 828), 406, 3, 3.4], count: 3, colour: ochre, into: sienna, load: 0.8, ink: 0.5}
  # A trowel on the first peg.
  - {line: M 740 410 V 426, width: 4.4, colour: ochre, into: sienna, load: 1.1, reserve: 1}
  - {wash: M 734 429 Q 740 425 746 429 Q 746 444 740 452 Q 734 444 734 429 Z, brush: metal, load: 0.9, shade: 3}
  # Rope on a hook.
  - {line: M 0 0 C -22 14 -18 52 0 52 C 18 52 22 14 0 0, count: 3, at: [t(391 395), 488], scale: t(0.7 0.85), width: 2.6, colour: ochre, into: sienna, load: 0.9, reserve: 1, ink: 0.3}
  - {oval: [393, 488, 3, 3], brush: dark}
