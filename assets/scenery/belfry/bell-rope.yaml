# It is the first of the chapel to come back, so its colour reaches the whole tower.
page: 02-roots
at: [734, 28]
scale: 0.4
depth: 73
spreads: [115, 135]
draw:
  - {wash: M -30 0 V -48 Q -27 -73 0 -79 Q 27 -73 30 -48 V 0 Z, colour: cream, into: stone, load: 0.4, ink: 0.3}
  - {line: M -30 -22 h 6 M -30 -46 l 6 1 M -21 -68 l 5 5 M 0 -79 v 7 M 21 -68 l -5 5 M 30 -46 l -6 1 M 30 -22 h -6, brush: pen, load: 0.5}
  - {wash: M -24 0 V -47 Q -21 -67 0 -72 Q 21 -67 24 -47 V 0 Z, brush: dark, into: umber with plum 0.4, load: 1.35, fade: 0.7, toward: 90}
  - {wash: M -24 0 V -48 Q -28 -64 -43 -66 V 6 Z, brush: wood, colour: sienna with ochre 0.4, load: 0.8, ink: 0.35}
  - {line: M -25 -42 L -39 -44 M -25 -12 L -39 -9, width: 2, brush: dark, load: 1}
  - {box: [-27, 0, 58, 6], brush: stone, shade: 2}
life:
  - seconds: 6.4
    at: [1, -71]
    turn: swing(-3 3)
    draw:
      - {line: M 0 0 V 46 Q 2 56 0 66, width: 2.4, colour: cream, into: ochre, load: 0.7, reserve: 1, pencil: 0.9}
      - {oval: [0.6, 58, 3.4, 3.4], colour: cream, into: ochre, load: 0.9}
      - {foliage: [0, 0, 18, 6], at: [0, 29], turn: 90, dab: 3, loose: 0.3, colour: white, reserve: 1, pencil: 0.8}
      - {stroke: [-5, 2, 5, -2], count: 3, at: [0, t(17.5 41.5)], width: 4, colour: scarlet, belly: 0.4, load: 0.9, reserve: 1, rough: 1}
      - {stroke: [-5.4, 2, 5.4, -2], count: 2, at: [0, t(25.5 37.5)], width: 3.6, colour: cobalt, belly: 0.4, load: 1.2, reserve: 1, rough: 1}
