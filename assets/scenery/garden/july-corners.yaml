# Poppies and moon daisies in grass that has gone to seed.
shown: ground
from: 03-canopy
until: 04-storm
depth: 882
parts:
  seeding:
    - {foliage: [4, -6, 42, 13], dab: 6, loose: 0.7, colour: viridian, into: pine, load: 0.6, reserve: 0, wet: 0.4}
    - {stroke: [-26..26, 2, -36..40, -66..-26], count: 22, width: 1.5..2.6, tip: 0.1, bend: -0.2..0.25, colour: pine or olive or ochre, into: gamboge with ochre 0.5, load: 0.9, reserve: 0.8, pencil: 0.2}
    - {use: daisy, count: 3, at: [-28..28, 0], scale: 1.5..2}
    - count: 3
      at: [-26..26, 0]
      stem: 44..84
      lean: -12..12
      curl: -24..24
      with:
        - {trace: 1, colour: olive, load: 1, pencil: 0.3}
        - {on: 1, foliage: [0, 0, 8, 5.6], dab: 4, loose: 0.15, colour: scarlet with amber 0.3, into: scarlet, load: 0.95, reserve: 1, with: [{oval: [0.6, 0.6, 1.7, 1.4], brush: dark}]}
draw:
  - {use: seeding, count: 6, at: [t(4 40 90 1596 1560 1510), t(800 846 870 800 850 872)], scale: t(1 1.1 0.75 1 1.1 0.75)}
