# A mole asleep in its chamber, and a worm.
page: 05-depth
shown: later
after: 14
spreads: [1, 1]
at: [0, 0]
depth: 41
draw:
  - {line: M 570 368 R 540 356 500 364 470 352, width: 9, colour: sepia, load: 0.7, tip: 0.5, reserve: 0, wet: 0.25, pencil: 0.3}
  - {oval: [588, 368, 29, 17], colour: ochre with umber 0.4, load: 0.7, rough: 3, wet: 0.2, ink: 0}
  - {stroke: [0, 0, 8..14, -3..3], count: 12, at: [564..602, 376..383], width: 1, colour: gamboge with umber 0.4}
life:
  - {seconds: 4.5, at: [588, 379], scale: wave(1 1.07), draw: [{wash: M -17 -1 R -15 -14 0 -19 13 -13 21 -4 10 0 Z, colour: peat with slate 0.4, load: 1.2, ink: 0}, {oval: [22, -4, 3, 2], colour: rose, load: 0.9, ink: 0}, {oval: [9, -1, 4.5, 2.6], colour: rose, load: 0.7, ink: 0}]}
  - {seconds: 6, at: [1130, 246], bend: swing(-4 4), draw: [{line: M 0 0 R -7 -6 -2 -14 -10 -22, width: 3, colour: rose with umber 0.35, load: 0.8, reserve: 0.9}]}
