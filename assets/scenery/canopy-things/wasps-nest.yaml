# A paper nest under the oak’s bough, among honeysuckle.
page: 03-canopy
at: [634, 100]
scale: 0.8
depth: 110
spreads: [84, 64]
draw:
  - {line: M -30 -6 Q 10 -14 44 4, width: 6, colour: bark, load: 1.2, reserve: 0.95, tip: 0.3}
  - {wash: M 14 -8 R 36 10 40 40 18 66 -6 44 -6 12 Z, colour: cream, into: stone with umber 0.3, load: 0.7, shade: 8, dry: 0.1}
  - {line: M -4 12 Q 16 24 35 10 M -7 26 Q 16 38 40 24 M -5 40 Q 16 50 39 38, brush: pen, width: 1.2, colour: umber, into: umber, rough: 0.2}
  - {oval: [18, 55, 5, 4], colour: sepia, load: 1.6}
  - count: 3
    at: [t(46 30 56), t(62 82 38)]
    turn: -40..40
    with:
      - {oval: [0, 0, 4, 2.2], colour: gamboge, load: 1.3}
      - {line: M -1 -2 V 2 M 2 -2 V 2, brush: pen, width: 1.2, rough: 0.2}
      - {oval: [0, -3, 2.4, 1.5], colour: white, load: 0.8}
  - count: 2
    at: [t(-16 46), t(8 6)]
    turn: 150..210
    with:
      - {petal: [0, 0, 0, -13], count: 6, turn: t(-90 90), width: 3.4, colour: rose, into: cream, load: 0.9}
