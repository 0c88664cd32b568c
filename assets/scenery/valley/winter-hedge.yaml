# Beyond the wall: thorn and ash gone bare, and hollies for a dark at each side.
shown: ground
from: 05-depth
depth: 392
parts:
  holly:
    - {foliage: [0, 0, 48, 42], dab: 7, loose: 0.65, colour: pine with viridian 0.3, into: pine with indigo 0.5, load: 0.75, fade: 1.4, toward: 80, reserve: 0.9, wet: 0.2, pencil: 0.1}
    - {use: holly-top}
    - {oval: [-34..34, -24..24, 2, 2], count: 7, colour: scarlet, load: 1.1, ink: 0, pencil: 0}
draw:
  - {use: bare-tree, count: 4, at: [t(20 66 1540 1596), t(392 380 392 400)], scale: t(1.3 1.7 1.4 1.1), colour: umber with shadow 0.6, into: shadow, load: 0.75}
  - {use: holly, count: 3, at: [t(118 178 1524), t(368 376 386)], scale: t(1 0.75 0.7)}
  - {use: winter-spray, count: 30, at: [t(0:410 0.3:520 0.31:690 0.55:760 0.56:950 0.7:1010 0.71:1250 1:1380), 394], turn: -30..30, scale: 0.4..0.75}
