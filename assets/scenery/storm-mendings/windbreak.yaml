# Woven hazel, leaning a little, with the leaves that it has talked out of going further.
from: 04-storm
at: [270, 778]
scale: 0.72
shed: {at: [1254, 700], scale: 0.76, spot: frame}
draw:
  - {oval: [11, -2, 70, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [23, -1], scale: 1.4, outdoors: true}
  - {wash: M -64 -4 L -59 -76 Q 4 -68 72 -74 L 64 -2 Z, colour: umber, into: sepia, load: 0.68, reserve: 0.6, rough: 3, ink: 0, pencil: 0.6}
  - {stroke: [t(-60 60), 3, t(-53 69), -94..-84], count: 5, width: 5.6, tip: 0.7, colour: umber with ochre 0.4, load: 0.84, reserve: 1, ink: 0.4, pencil: 1}
  - count: 7
    at: [t(0 6), t(-8 -70)]
    width: 4.2
    reserve: 1
    load: 0.9
    ink: 0.25
    pencil: 0.7
    with:
      - {line: M -70 0 Q -54 4 -34 -1 M -26 -1 Q 0 5 26 -1 M 34 -1 Q 54 4 70 0, turn: -1..1, colour: cream with ochre 0.7 or ochre, into: sienna}
      - {line: M -56 -5 Q -30 0 -4 -5 M 4 -5 Q 30 0 56 -5, turn: -1..1, colour: ochre with sienna 0.5 or ochre with olive 0.3, into: umber}
  - {line: M 74 -72 q 8 -2 13 -9 M 70 -42 q 8 1 14 -3 M -67 -60 l -9 -5, width: 2, tip: 0.3, colour: sienna, load: 0.76, pencil: 0.7}
  - {use: loose-leaf, count: 6, at: [-56..50, -70..-24], scale: 1.3, colour: scarlet or gamboge, load: 0.97, reserve: 1}
  - {use: loose-leaf, count: 20, at: [t(-78 -10), t(-16 -4) + -3..8], scale: 1.2, colour: amber or brick or gamboge, load: 0.97, reserve: 1, outdoors: true}
  - {use: tuft, at: [58, 5], outdoors: true}
