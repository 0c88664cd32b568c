# The one window, with the apple tree in it and a geranium on the sill.
page: shed
shown: always
at: [566, 366]
depth: 30
draw:
  - {box: [-80, -82, 160, 164], brush: wood, colour: pine with cerulean 0.3, into: indigo, load: 0.9, rough: 2}
  - {box: [-68, -70, 136, 140], colour: cerulean with white 0.3, into: cream, load: 0.34, toward: 80, rough: 1.4, ink: 0}
  - {foliage: [t(-36 24), t(52 56), 34, 12], count: 2, dab: 7, loose: 0.5, colour: lime, into: sap, load: 0.45, reserve: 0.5, wet: 0.4}
  - {foliage: [t(42 16 48), t(-52 -58 -24), 19, 11], count: 3, dab: 6, loose: 0.8, colour: lime, into: viridian, load: 0.45, reserve: 0.5, wet: 0.3}
  - {glow: [-26, -22, 50, 52], colour: white, reserve: 0.9}
  - {line: M 0 -70 L 1 70 M -68 -2 L 68 0, width: 6, colour: pine with cerulean 0.4, into: dusk, load: 0.8, reserve: 1, dry: 0.1, rough: 1}
  - {line: M -68 -40 Q -52 -50 -42 -70 M -68 -52 Q -58 -56 -53 -70 M -68 -70 L -46 -44 M -68 -70 L -58 -38, brush: pen, colour: slate, into: slate, width: 0.6, load: 0.6}
  - {wash: M -72 70 H 74 L 90 82 H -86 Z, colour: cream, into: gamboge with ochre 0.5, load: 0.5, ink: 0.3}
  - {box: [-86, 82, 176, 7], brush: wood, colour: umber, load: 1.1}
  - {use: pot, at: [38, 76], scale: 0.62}
  - {line: M 38 52 Q 34 34 26 20 M 38 52 Q 42 30 48 14, width: 1.4, colour: olive, load: 1.1}
  - {foliage: [t(24 38 52), t(44 38 44), 9, 6], count: 3, dab: 5, loose: 0.4, colour: sap, into: pine, load: 0.9, reserve: 0.9}
  - {foliage: [t(25 48), t(18 11), 8, 7], count: 2, dab: 3.5, loose: 0.6, colour: scarlet with rose 0.3, into: madder, load: 0.95, reserve: 1}
