# The lid is kept bolted.
from: 02-roots
# Dressed for its snow. Its own paint is in hex, which no season's palette changes.
dressed: true
at: [290, 690]
scale: 1.06
draw:
  - {use: grass-shadow, at: [28, -2], scale: 1.35}
  - {wash: M -39 -34 V -112 H -32 V -34 Z M 32 -34 V -112 H 39 V -34 Z, brush: wood, load: 0.8, shade: 2.5, pencil: 1}
  - wash: M -42 -40 H 42 L 43 -5 C 30 9 -30 9 -43 -5 Z
    brush: stone
    colour: '#f3e3bd with ochre 0.4'
    into: '#b9b2a8 with #9c9bbd 0.6'
    toward: 0
    load: 0.45
    fade: 1.8
    shade: 12
    rough: 1.6
    pencil: 1
    with:
      - {use: stone, count: 4, at: [t(-31 31), t(-24 -19 -19 -24)], stretch: [0.66, 0.7], turn: t(14 -14), reserve: 0.3, ink: 0.5}
      - {use: stone, count: 3, at: [t(-23 23), t(-10 -7 -10)], stretch: [0.74, 0.7], turn: t(12 -12), reserve: 0.3, ink: 0.5}
  - {oval: [0, -39, 44, 11], brush: stone, colour: '#f3e3bd', load: 0.35, ink: 0.55, pencil: 1}
  - {oval: [1, -40, 33, 7.4], brush: dark, load: 1}
  - {oval: [0, -42, 33, 7.4], brush: wood, load: 0.6, pencil: 1}
  - {line: M -22 -37 L -10 -49 M -6 -35 L 6 -49 M 11 -35 L 21 -47, brush: pen, load: 0.6}
  - {line: M 2 -41 V -29 M -1 -26 q 3 -6 6 0, width: 2.2, brush: dark, load: 1.1, pencil: 1}
  - {box: [-2.4, -26, 8.8, 7.4], round: 1.6, colour: gamboge with ochre 0.5, into: sienna, load: 1.1, ink: 0.6, pencil: 1}
  - {line: M -33 -86 H 33, width: 8, brush: wood, load: 0.85, reserve: 1, pencil: 1}
  - {stroke: [t(-9 7), -91, t(-7 9), -81], count: 6, width: 2.4, colour: '#f3e3bd with ochre 0.6', load: 0.8, reserve: 1, ink: 0.4}
  - {line: M 39 -86 H 48 V -72 H 58, width: 2.4, brush: dark, load: 1.2, pencil: 1}
  - {wash: M -44 -104 H 46 L 40 -97 H -38 Z, brush: dark, load: 0.9, pencil: 0}
  - wash: M -54 -101 L -40 -134 Q 0 -131 40 -135 L 55 -102 Q 0 -99 -54 -101 Z
    brush: clay
    into: 'umber with #9c9bbd 0.4'
    load: 0.62
    rough: 2.4
    shade: 6
    mingle: 0.6
    dry: 0.22
    pencil: 1
    with:
      - {box: [-4, -2, 8, 5], count: 16, inside: true, colour: madder or umber or ochre or olive, load: 0.15..0.4, reserve: 0.15, wet: 0..0.4}
      - {stroke: [t(-43 -50), t(-125 -109), t(44 51), t(-126 -110)], count: 3, brush: pen, bend: 0.02, load: 0.45, dry: 0.4}
  - {foliage: [t(-26 24), t(-108 -112), 20, 6], count: 2, dab: 4, loose: 0.9, colour: olive with lime 0.3, into: pine, load: 0.55, reserve: 0.4, wet: 0.3, pencil: 0}
  - {use: fern, count: 2, at: [t(-42 36), t(2 7)], scale: t(1 0.8)}
  - {use: well-snow}
life:
  - seconds: 4.4
    at: [0, -82]
    turn: swing(-4 4)
    draw:
      - {line: M 0 0 V 8 M -8 16 Q 0 0 8 16, brush: pen, width: 1.2, load: 1.1, belly: 0}
      - {wash: M -9 15 H 9 L 7 31 Q 0 33 -7 31 Z, brush: metal, load: 0.7, shade: 3, pencil: 1}
      - {oval: [0, 15, 9, 2], brush: dark, load: 0.9}
