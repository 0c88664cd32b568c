# In May the near corners stand knee deep, in flowering grass and cow parsley.
shown: ground
from: 02-roots
until: 03-canopy
depth: 882
parts:
  grass:
    - {foliage: [4, -6, 40, 11], dab: 6, loose: 0.6, colour: sap, into: pine, load: 0.4, fade: 1.5, reserve: 0, wet: 0.45}
    - {stroke: [-26..26, 2, -34..44, -52..-22], count: 20, width: 1.5..2.8, tip: 0.1, bend: -0.2..0.25, colour: pine or sap or olive, into: lime, load: 0.7..1.1, reserve: 0.5, pencil: 0.2}
    - count: 4
      at: [-24..24, 0]
      stem: 46..70
      lean: -6..16
      curl: 5..40
      with:
        - {trace: 0.9, colour: olive, load: 0.8, pencil: 0.3}
        - {on: 1, foliage: [0, 0, 2.2, 8], dab: 2, loose: 0.8, colour: ochre, into: plum with ochre 0.6, load: 0.7, reserve: 0.6, pencil: 0}
  parsley:
    - stem: 56..96
      lean: -18..18
      curl: -20..20
      with:
        - {trace: 1.4, tip: 0.6, colour: sap, into: olive, load: 1, pencil: 0.4}
        - on: 1
          with:
            - {foliage: [2, -7, 17, 6], dab: 3.5, loose: 0.6, colour: viridian, into: pine, load: 0.5, reserve: 0, wet: 0.3}
            - {stroke: [0, 4, t(-12 12), t(-7 -12 -7)], count: 5, width: 0.7, colour: olive, load: 0.9, pencil: 0.3}
            - {foliage: [t(-13 13), t(-9 -14 -9), 4.6, 3], count: 5, dab: 2.2, loose: 0.6, colour: white, into: cream, load: 0.25, reserve: 1, pencil: 0.2}
draw:
  - {use: parsley, count: 5, at: [t(0 56), t(826 850)], scale: 0.8}
  - {use: parsley, count: 5, at: [t(1556 1606), t(842 800)], scale: 0.85}
  - {use: grass, count: 2, at: [t(30 76), t(826 850)], scale: t(0.9 0.7)}
  - {use: grass, count: 2, at: [t(1548 1590), t(846 806)], scale: t(0.75 0.9)}
