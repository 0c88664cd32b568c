page: 01-soil
at: [1466, 612]
scale: 0.64
spreads: [70, 70]
draw:
  - {foliage: [30, -2, 42, 6], turn: -6, dab: 9, loose: 0.3, brush: shadow, load: 0.5}
  - {wash: M -6 2 L -3 -122 H 8 L 7 3 Z, colour: ochre with stone 0.4, into: umber with olive 0.3, load: 0.55, fade: 1.3, mingle: 0.6, dry: 0.18, rough: 1.4, shade: 4, ink: 0.5}
  - {wash: M -30 -113 L 2 -132 34 -109 31 -104 2 -123 -28 -107 Z, colour: viridian with lime 0.3, into: pine, load: 0.7, mingle: 0.6, dry: 0.15, rough: 1, ink: 0.5}
  - {wash: M -4 -120 H 7 V -54 H -5 Z, brush: shadow, load: 0.9}
  - at: [0, -74]
    turn: 9
    with:
      - {line: M 0 -32 Q 36 -32 32 0 Q 42 44 0 32 Q -34 50 -32 0 Q -34 -30 0 -32, width: 1.5, colour: ochre with umber 0.5, load: 0.9, reserve: 0.9, dry: 0.15, pencil: 0.7}
      - {wash: M 0 -33 R 23 -23 33 0 23 23 0 33 -23 23 -33 0 -23 -23 Z M 0 -17 R 12 -12 17 0 12 12 0 17 -12 12 -17 0 -12 -12 Z, colour: white, into: cream, load: 0.6, mingle: 0.5, ink: 0.55, rough: 0.9}
      - {count: 4, turn: t(0 270) + -4..4, with: [{wash: M -12 -31 Q 0 -35.5 12 -31 L 6.4 -16 Q 0 -18 -6.4 -16 Z, colour: scarlet with amber 0.3, into: scarlet with madder 0.4, load: 0.55..0.8, fade: 1.3, mingle: 0.8, wet: 0.2, dry: 0.12, ink: 0.1, rough: 1}]}
      - {line: M 26 -13 R 28 8 14 25 -10 27, width: 9, belly: 0.9, brush: shadow, load: 0.6, wet: 0.55}
      - {line: M -18 7 R -16 -10 -6 -18 8 -17, width: 4, belly: 1, brush: shadow}
      - {line: M -27 4 R -22 -15 -10 -25 5 -27, width: 3, belly: 1, brush: lift}
  - {line: M 0 -108 V -114, width: 4, brush: dark}
  # Twenty-three yards of line.
  - {line: M 8 -40 R 20 -26 18 -10 28 2, width: 2.2, colour: ochre with umber 0.4, load: 1, reserve: 0.9}
  - {count: 3, at: [t(28 34), t(10 3)], scale: t(1.1 0.75), turn: -8..8, with: [{line: M -6 -5 R 10 -5 20 0 2 6 -19 1 -9 -4, width: 2, colour: ochre, into: umber, load: 0.9, reserve: 1, pencil: 0.7}]}
  - {use: tuft, count: 2, at: [t(-12 0), 5], scale: 0.9..1.3}
