# Beyond the wall. Holly and yew close the view on both sides, and their darks light the coping.
shown: ground
depth: 392
parts:
  evergreen:
    - {foliage: [0, 0, 54, 44], dab: 11, loose: 0.55, colour: viridian with pine 0.5, into: pine with indigo 0.55, load: 0.7, fade: 1.6, toward: 80, reserve: 0.85, wet: 0.3, grain: 0.6, pencil: 0.12}
    - {foliage: [-14, -22, 30, 15], dab: 8, loose: 0.8, colour: sap with viridian 0.4, into: viridian, load: 0.55, reserve: 0.6, wet: 0.45, pencil: 0}
draw:
  - {use: evergreen, count: 7, at: [t(-10 60 130 200 270 340 410), t(350 326 340 352 356 372 386)], scale: t(1.1 1.35 1.25 1.15 1.05 0.85 0.6)}
  - {use: evergreen, count: 6, at: [t(1640 1570 1500 1430 1360 1296), t(362 336 344 362 376 388)], scale: t(1.1 1.35 1.2 1.05 0.85 0.6)}
  - {use: leaf-mass, count: 7, at: [t(452 490 560 660 700 730 760), 382 + -4..4], scale: t(0.5 0.36 0.26 0.36 0.56 0.6 0.42)}
  - {use: leaf-mass, count: 4, at: [t(1120 1160 1220 1256), 384 + -4..4], scale: t(0.26 0.36 0.46 0.6)}
