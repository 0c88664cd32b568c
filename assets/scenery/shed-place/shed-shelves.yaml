# Two shelves and a rail of pegs, with a few things that have always been there.
page: shed
shown: always
depth: 90
parts:
  shelf:
    - {wash: M -108 8 H 112 L 124 34 H -96 Z, colour: shadow with dusk 0.3, load: 0.55, fade: 0.3, toward: 90, reserve: 0, wet: 0.4, ink: 0}
    - {line: M -84 8 V 36 L -72 8 M 86 8 V 36 L 98 8, width: 4, colour: umber with indigo 0.4, load: 1, reserve: 0.7}
    - {wash: M -108 -6 H 106 L 114 2 H -112 Z, colour: ochre with cream 0.4, into: sienna, load: 0.65, toward: 0, dry: 0.12, ink: 0.2}
    - {box: [-112, 2, 226, 8], brush: wood, colour: sienna with ochre 0.4, load: 0.9, rough: 1.4}
  jar:
    - {box: [-10, -30, 20, 30], round: 4, colour: cerulean with viridian 0.3, into: pine, load: 0.45, fade: 1.8, toward: 0, reserve: 0.7}
    - {box: [-8, -14, 16, 13], round: 3, colour: ochre or sienna or olive, load: 0.9, ink: 0}
    - {box: [-9, -35, 18, 6], brush: metal}
    - {stroke: [-5, -26, -5, -6], width: 2.4, belly: 1, brush: lift}
draw:
  - {use: shelf, count: 2, at: [t(984 988), t(384 468)], turn: t(-0.5 0.6)}
  - {use: jar, count: 2, at: [t(918 942), 466], scale: t(1.1 0.85)}
  - {use: pot, at: [1078, 382], scale: 0.55}
  - {box: [678, 350, 168, 7], colour: dusk, load: 0.45, reserve: 0, wet: 0.4}
  - {box: [674, 338, 168, 13], brush: wood, colour: ochre with sienna 0.4, into: sienna, load: 0.8, rough: 1.4}
  - count: 4
    at: [t(684 717 770 826), 346]
    with:
      - {stroke: [0, 0, 9, 14], width: 4, colour: dusk, load: 0.45, reserve: 0, wet: 0.3}
      - {oval: [0, 2, 3.6, 4], colour: cream, into: sienna, load: 0.7, ink: 0.5}
  # A trowel on the first peg.
  - {line: M 684 352 V 376, width: 5.5, colour: ochre, into: sienna, load: 0.9, reserve: 1}
  - {wash: M 676 380 Q 684 375 692 380 Q 692 400 684 410 Q 676 400 676 380 Z, brush: metal, shade: 4}
