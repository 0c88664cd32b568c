# A knot in each corner, so as not to forget. One is floury and one is tarry.
page: 02-roots
at: [1346, 396]
scale: 0.23
depth: 29
spreads: [150, 46]
parts:
  knot:
    - {leaf: [0, 0, 0, 11], turn: -25..25, width: 6, reserve: 1, ink: 0}
    - {oval: [0, 0, 4, 3.4], colour: madder, into: madder, load: 0.79, ink: 0}
  floret:
    - {oval: [0, 0, 2.9, 2.7], colour: 'cerulean with #5aa6ea 0.7', load: 0.68, rough: 0.6, ink: 0, pencil: 0.4}
    - {oval: [0, 0, 0.9, 0.9], colour: gamboge, load: 0.72, ink: 0}
draw:
  - ink: 0
    wet: 0.16
    with:
      - {use: grass-shadow, at: [22, 0], scale: 0.8}
      - {line: M -8 -58 Q -40 -34 -76 -36 M -4 -30 Q -40 -8 -76 -16, brush: pen, width: 1, load: 0.5}
      - {wash: M -80 -2 L -79 -46 -73 -47 -73 -1 Z, brush: wood, load: 0.43, shade: 2}
      - {wash: M -6 2 L -19 -94 -13 -99 -7 -97 7 2 Z, brush: wood, colour: stone with ochre 0.5, load: 0.5, fade: 1.4, shade: 4, rough: 1.2, ink: 0}
      - {line: M -19 -82 L -5 -85, width: 6, colour: scarlet with rose 0.45, into: madder, load: 0.72, reserve: 1, pencil: 1}
      - {foliage: [0, -3, 26, 7], dab: 5, loose: 0.7, colour: sap, into: pine, load: 0.54, reserve: 0.8, pencil: 0.3}
      - {use: floret, count: 20, at: [fan(-26 26), -20..-3]}
life:
  - seconds: 2.9
    at: [-5, -84]
    turn: swing(-7 5)
    draw:
      - {wash: M 0 -2 Q 22 -14 58 -8 Q 54 10 62 30 Q 40 28 18 42 Q 16 18 0 3 Z, colour: scarlet with rose 0.45, into: scarlet with madder 0.6, load: 0.4, fade: 1.2, mingle: 0.4, shade: 4, dry: 0.16, rough: 1.4, ink: 0}
      - {line: M 3 1 Q 30 8 54 26, width: 4, belly: 1, brush: drop, wet: 0.3, colour: plum}
      - {oval: [t(18 48), t(-2 -3), 2.3, 2.1], count: 3, colour: white, ink: 0, pencil: 0.5}
      - {oval: [t(20 47), t(11 8), 2.3, 2.1], count: 3, colour: white, ink: 0, pencil: 0.5}
      - {oval: [t(25 50), t(26 19 21), 2.3, 2.1], count: 3, colour: white, ink: 0, pencil: 0.5}
      - {colour: scarlet with rose 0.45, into: scarlet, load: 0.65, with: [{use: knot, at: [60, -8], turn: -80}, {use: knot, at: [63, 31], turn: -45}, {use: knot, at: [18, 43]}]}
      - {oval: [60, -8, 4.4, 3.6], brush: lift, reserve: 0.7}
      - {oval: [18, 44, 3.6, 3], brush: dark, dry: 0.2}
