# The flags and the greens from July on, when the ground round the flags has worn bare.
shown: ground
from: 03-canopy
until: 05-depth
depth: 488.5
parts:
  flag:
    - {wash: M -20 -5 L 14 -7 22 -1 17 6 -22 6 Z, stretch: [0.75..1.15, 0.8..1.1], turn: -5..5, colour: stone with cream 0.5, into: stone with viridian 0.3, load: 0.55..0.85, reserve: 0.9, rough: 3, wet: 0.15, dry: 0.15, grain: 0.8, ink: 0.25, pencil: 0}
  greens:
    - {oval: [4, 0, 13, 3.4], brush: shadow, colour: pine, load: 0.4}
    - {petal: [0, 0, 0, -17..-11], count: 6, turn: t(-78 78), width: 10, widest: 0.7, colour: viridian or sap, into: viridian with pine 0.4, load: 0.6..0.9, reserve: 0.85, wet: 0.15, ink: 0, pencil: 0}
    - {oval: [-1, -5, 4.6, 4], colour: lime, into: sap, load: 0.55, wet: 0.2, ink: 0, pencil: 0}
draw:
  - {oval: [0, 0, 104, 40], at: [1366, 622], turn: -14, colour: cream with ochre 0.3, into: lime with stone 0.4, load: 0.5, mingle: 1, reserve: 0.5, wet: 0.6, rough: 14, dry: 0.15, ink: 0, pencil: 0}
  - {use: flag, count: 4, at: [t(1334 1448), t(602 598)], scale: 0.9}
  - {use: flag, count: 4, at: [t(1316 1432), t(617 613)], scale: 0.95}
  - {use: flag, count: 3, at: [t(1326 1406), t(633 630)]}
  - {use: flag, count: 2, at: [t(1322 1364), t(650 647)]}
  - {use: flag, at: [1330, 666]}
  - {wash: M 1326 722 R 1400 704 1500 702 1536 730 1514 780 1440 786 1390 766 1316 754 Z, colour: ochre with umber 0.5, into: olive with stone 0.5, load: 0.52, mingle: 1, reserve: 0.8, rough: 18, wet: 0.6, dry: 0.15, grain: 0.85, ink: 0, pencil: 0}
  - {stroke: [t(1380 1330 1400), t(718 774), t(1524 1500), t(716 776)], count: 4, width: 5, belly: 1, colour: sepia with pine 0.4, load: 0.25, reserve: 0, wet: 0.4, dry: 0.3, rough: 3, pencil: 0}
  - {use: greens, count: 5, at: [t(1350 1378 1406 1432 1520) + -3..3, 712..716], scale: 0.7..0.95}
  - {use: greens, count: 5, at: [t(1346 1376 1406 1438 1512) + -3..3, 734..739], scale: 0.85..1.1}
  - {use: greens, count: 3, at: [t(1440 1500) + -3..3, 782..787], scale: 1..1.3}
  - {use: tuft, count: 7, at: [t(1318 1312 1350 1392 1420 1374 1404), t(730 754 764 772 786 668 634)], scale: 0.6..0.9, pencil: 0}
