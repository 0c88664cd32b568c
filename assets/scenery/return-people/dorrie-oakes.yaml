# Six, and square, and giving a snail her whole attention.
page: 07-return
shown: sender
at: [1012, 790]
depth: 298
spreads: [110, 80]
draw:
  - {oval: [16, 0, 44, 5], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {line: M 14 -14 L -16 -30 -10 -8, width: 12, colour: umber, into: sienna, load: 0.85, reserve: 1, tip: 0.8}
  - {wash: M -19 -18 H -4 L -3 0 H -27 Q -27 -6 -19 -8 Z, ink: 0.3, colour: bottle, into: indigo, load: 1.1, rough: 0.3}
  - {wash: M -16 -58 Q 8 -70 24 -50 Q 34 -30 30 -10 L 2 -10 Q 2 -32 -18 -36 Z, ink: 0.35, colour: gamboge, into: amber with sienna 0.4, load: 0.95, rough: 0.7, shade: 6}
  - {line: M -4 -52 L -14 -34 -32 -22, width: 8, colour: gamboge, into: amber, load: 1.05, reserve: 1, tip: 0.75, ink: 0.3}
  - {line: M -33 -21 L -42 -15, width: 4.6, colour: rose with ochre 0.62, into: rose with sienna 0.3, load: 0.65, reserve: 1, tip: 0.4}
  - {line: M -50 0 L -68 0 -72 -6, width: 3, colour: stone, into: umber, load: 0.9}
  - {oval: [-58, -7, 6.4, 6], ink: 0.5, colour: ochre, into: sienna, load: 1.1}
  - {line: M -58 -7 Q -55 -10 -60 -11 Q -64 -6 -58 -3, width: 1, colour: sepia, load: 1}
life:
  - seconds: 6
    at: [-14, -58]
    turn: wave(-6 -18)
    draw:
      - {oval: [-6, -12, 14, 14], ink: 0.3, colour: rose with ochre 0.62, into: rose with sienna 0.3, load: 0.55, rough: 0.3}
      - {glow: [-9, -6, 6, 5], reserve: 0, colour: rose, load: 0.9}
      - {wash: M -21 -17 Q -18 -31 -2 -28 Q 12 -24 9 -6 L 2 -4 Q 0 -18 -21 -17 Z, ink: 0.3, colour: sienna, into: umber, load: 1.1, rough: 0.3}
      - {line: M 3 -7 Q 4 6 -2 17 M 7 -20 Q 18 -20 24 -10, width: 5, colour: sienna, into: umber, load: 1.1, rough: 1.3, tip: 0.6, reserve: 1}
      - {oval: [0, 0, 3.6, 2.4], ink: 0, colour: teal, load: 1.1, count: 2, at: [t(-1 22), t(14 -12)]}
      - {oval: [-14, -11, 1.2, 1.5], ink: 0, colour: sepia with indigo 0.5, into: indigo, load: 1.6, rough: 0}
