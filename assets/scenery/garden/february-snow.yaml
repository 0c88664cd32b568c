# The last snow keeps to the wall's shadow.
shown: ground
from: 07-return
depth: 445
draw:
  - {stroke: [t(-40 928), t(432 424), t(772 1640), t(422 434)], count: 2, width: 40, colour: umber with shadow 0.6, into: olive, load: 0.32, mingle: 1, reserve: 0, wet: 0.35, pencil: 0}
  - {foliage: [t(0:20 0.55:700 0.56:990 1:1600), 468, 90, 17], count: 12, dab: 6, loose: 0.7, colour: sap with viridian 0.5, into: olive with pine 0.3, load: 0.55, reserve: 0, wet: 0.4, pencil: 0}
  - {foliage: [t(0:20 0.55:710 0.56:980 1:1600) + -14..14, t(460 452 450 452 464), 34..62, 9..16], count: 14, dab: 9, loose: 0.5, colour: cobalt with cerulean 0.3, into: white, load: 0.3, toward: 80, reserve: 1, edge: 0.3, pencil: 0}
  - {foliage: [odd(420 1260) + -330..330, 472..482, 10..26, 2..4], count: 22, dab: 4, loose: 0.8, brush: lift, reserve: 1}
