# The starry blanket, over the chopping block, and the onion.
page: 06-loom
at: [330, 776]
scale: 1.1
draw:
  - {use: lanes-shadow, at: [8, 0], scale: 1, stretch: [0.72, 0.7]}
  - {box: [-22, -34, 44, 34], colour: ochre with sienna 0.6, into: umber, load: 0.9}
  - {wash: M -28 -40 Q 0 -52 26 -40 Q 30 -16 44 0 Q 24 8 8 -4 Q -10 -6 -30 -14 Z, colour: plum with madder 0.4, into: indigo, load: 1, shade: 6}
  - {line: M -29 -20 Q 8 -14 38 -5 M -28 -26 Q 8 -20 34 -12, colour: ochre, into: ochre, load: 1.1, width: 2, reserve: 0.9}
  - {line: M 0 0 l -1 6, colour: plum, into: plum, load: 1, width: 1.2, reserve: 0.9, count: 9, at: [t(-28 10), t(-14 -3)]}
  - {wash: M -29 -39 Q -14 -56 8 -51 Q 24 -50 27 -38 Q 0 -34 -29 -39 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
  - {wash: M -36 -12 Q -24 -2 -32 4 Q -48 6 -42 -5 Z, colour: amber, into: sienna, load: 0.9}
