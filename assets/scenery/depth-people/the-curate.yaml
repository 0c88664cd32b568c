# Long and black, stooping over the shaft with the string.
page: 05-depth
shown: sender
at: [1222, 203]
scale: 0.68
depth: 1000
spreads: [110, 90]
draw:
  - rough: 0.6
    ink: 0.25
    with:
      - {oval: [16, 0, 36, 4], colour: shadow, load: 0.5, reserve: 0}
      - {use: folk-shoe, count: 2, at: [t(-8 10), 0]}
      - {wash: M -20 -8 Q -16 -70 -18 -112 Q -14 -160 22 -172 L 36 -158 Q 16 -136 12 -108 Q 14 -60 22 -9 Z, colour: peat with indigo 0.5, load: 1.25, into: indigo, fade: 0.8, dry: 0.05}
      - {line: M -11 -116 Q -8 -150 14 -164, brush: lift, width: 2, belly: 0.8}
      - {line: M 18 -156 L 38 -124 70 -122, width: 10, colour: peat with indigo 0.4, load: 1.3, tip: 0.7, reserve: 0.95}
      - {use: folk-fist, at: [72, -122]}
      - {line: M 26 -171 L 36 -161, width: 4, colour: white, load: 0.1, reserve: 0.95}
      - {line: M 80 -120 L 80 150, width: 1.3, colour: sepia, load: 0.9}
      - {wash: M 75 150 H 85 L 80 168 Z, colour: ochre with umber 0.4, load: 1.1}
      - {line: M 14 -164 Q -14 -170 -30 -140, width: 6, colour: plum with stone 0.4, load: 0.8, reserve: 0.95}
life:
  - {seconds: 7, at: [33, -168], turn: wave(30 44), draw: [{rough: 0.4, with: [{wash: M -9 -18 Q 2 -26 10 -16 L 11 -11 16 -5 11 -3 Q 10 5 2 4 Q -11 2 -9 -18 Z, colour: rose with ochre 0.6, load: 0.55, ink: 0.3}, {glow: [3, -5, 6, 5], colour: rose, load: 0.6, reserve: 0}, {oval: [6, -12, 1.3, 1.3], colour: sepia, load: 1.4}, {wash: M -20 -17 L -10 -21 Q 0 -36 10 -22 L 22 -20 Q 0 -14 -20 -17 Z, colour: peat, load: 1.4}]}]}
