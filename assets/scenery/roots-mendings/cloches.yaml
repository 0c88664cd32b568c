from: 02-roots
at: [286, 764]
scale: 0.62
shed: {at: [930, 460], scale: 0.54, spot: frame}
parts:
  cloche:
    - {use: grass-shadow, at: [14, 0], scale: 0.66, outdoors: true}
    - {oval: [0, -1, 28, 6], colour: umber with sienna 0.4, into: sepia, load: 0.55, dry: 0.2, rough: 1.6, ink: 0, pencil: 0}
    - {wash: M -29 0 Q -24 -8 -24 -28 C -24 -60 24 -60 24 -28 Q 24 -8 29 0 Q 0 10 -29 0 Z, colour: white with cerulean 0.4, into: cerulean with viridian 0.3, toward: 0, load: 0.4, fade: 1.7, reserve: 0.72, edge: 1, rough: 0.5, ink: 0.6, pencil: 1}
    - {petal: [0, 0, 0, -27..-21], count: 6, turn: t(-58 58), width: 15, widest: 0.7, veins: 0.5, colour: sap with pine 0.2, into: sap with lime 0.5, load: 0.8, reserve: 0.9, pencil: 0.5}
    - {petal: [0, 1, 0, -17], count: 3, turn: t(-40 40), width: 13, widest: 0.7, veins: 0.5, colour: lime with sap 0.3, into: lime, load: 0.75, reserve: 1, pencil: 0.5}
    - {line: M -18 -12 Q -21 -38 -8 -45, width: 4, belly: 1, brush: lift, reserve: 0.95, dry: 0.15}
    - {line: M 19 -6 Q 21 -34 12 -44, width: 4, belly: 1, brush: glaze, colour: cerulean with dusk 0.3, load: 0.5}
    - {line: M -29 0 Q 0 10 29 0, width: 2, colour: viridian with cerulean 0.5, load: 0.9, pencil: 0.9}
    - {wash: M -3 -51 L -2.4 -55 C -9 -64 9 -64 2.4 -55 L 3 -51 Z, colour: cerulean, into: viridian, load: 0.6, rough: 0.2, ink: 0.6, pencil: 1}
draw:
  - {use: cloche, count: 3, at: [t(-70 2 62), t(0 -2 1)], scale: t(1.12 0.92 0.72), turn: -2..2}
  - {use: tuft, count: 3, at: [t(-106 -32 90), 5], scale: 0.9, outdoors: true}
