# Beyond the wall. Holly and yew close the view on both sides, and their darks light the coping.
shown: ground
until: 05-depth
depth: 392
parts:
  evergreen:
    - {foliage: [0, 0, 54, 44], dab: 11, loose: 0.55, colour: viridian with pine 0.5, into: pine with indigo 0.55, load: 0.56, fade: 1.7, toward: 80, reserve: 0.85, wet: 0.3, grain: 0.6, pencil: 0.12}
    - {foliage: [-14, -22, 30, 15], dab: 8, loose: 0.8, colour: sap with viridian 0.4, into: viridian, load: 0.55, reserve: 0.6, wet: 0.45, pencil: 0}
draw:
  - {use: evergreen, count: 5, at: [t(112 164 220 276 322), t(362 338 346 362 384)], scale: t(0.85 1.15 1.1 0.9 0.6)}
  - {use: evergreen, count: 4, at: [t(1546 1496 1440 1392), t(384 372 380 390)], scale: t(0.7 0.85 0.7 0.45)}
  - {use: leaf-mass, count: 7, at: [t(452 490 560 660 700 730 760), 382 + -4..4], scale: t(0.6 0.62 0.26 0.36 0.56 0.6 0.42)}
  - {use: leaf-mass, count: 3, at: [t(1164 1200 1236), 384 + -4..4], scale: t(0.36 0.5 0.3)}
