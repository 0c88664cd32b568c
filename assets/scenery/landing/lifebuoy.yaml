at: [1076, 334]
scale: 0.36
draw:
  - {wash: M -6 2 L 26 -5 Q 44 -16 70 -9 Q 66 2 30 0 L 8 5 Z, brush: shadow, rough: 2}
  - {wash: M -6 2 L -4 -122 H 7 L 7 3 Z, brush: wood, shade: 4, ink: 0.55}
  - {wash: M -30 -112 L 1 -132 33 -110 31 -105 1 -123 -28 -106 Z, colour: viridian, into: pine, load: 0.8, ink: 0.55}
  - {wash: M -4 -120 H 7 V -54 H -5 Z, brush: shadow, load: 0.9}
  - at: [0, -74]
    turn: 9
    with:
      - {line: M 0 -34 Q 40 -40 34 0 Q 42 46 0 34 Q -40 48 -34 0 Q -38 -38 0 -34, width: 2, colour: ochre with umber 0.5, load: 1, reserve: 0.9}
      - {wash: M 0 -33 R 23 -23 33 0 23 23 0 33 -23 23 -33 0 -23 -23 Z M 0 -17 R 12 -12 17 0 12 12 0 17 -12 12 -17 0 -12 -12 Z, colour: white, into: cream, load: 0.4, ink: 0.65, rough: 0.4}
      - {count: 4, turn: t(0 270), with: [{wash: M -12 -31 Q 0 -35.5 12 -31 L 6.4 -16 Q 0 -18 -6.4 -16 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.5, load: 0.7..1, mingle: 0.5, ink: 0.2, rough: 0.4}]}
      - {line: M 26 -13 R 28 8 14 25 -10 27, width: 9, belly: 0.9, brush: shadow, load: 0.7}
      - {line: M -18 7 R -16 -10 -6 -18 8 -17, width: 4, belly: 1, brush: shadow}
      - {line: M -27 4 R -22 -15 -10 -25 5 -27, width: 3, belly: 1, brush: lift}
  - {line: M 0 -108 V -114, width: 4, brush: dark}
  # Twenty-three yards of line.
  - {line: M 8 -40 R 20 -26 18 -10 28 2, width: 2.2, colour: ochre with umber 0.4, load: 1, reserve: 0.9}
  - {count: 4, at: [t(30 33), t(10 2)], scale: t(1 0.75), with: [{line: M -6 -5 R 10 -5 20 0 2 6 -19 1 -9 -4, width: 2.6, colour: ochre, into: umber, load: 1, reserve: 1}]}
  - {use: tuft, count: 2, at: [t(-12 0), 5], scale: 0.9..1.3}
