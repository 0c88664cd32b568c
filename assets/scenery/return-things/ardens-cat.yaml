# The cat, who has heard it all, at the sunny end of the sill.
page: 07-return
at: [1220, 528]
depth: 224
draw:
  - {line: M -8 -3 Q -24 8 -18 34 Q -15 44 -22 48, width: 7, colour: amber, into: sienna, load: 0.95, tip: 0.7, reserve: 1}
  - {wash: M -14 0 Q -22 -20 -14 -38 Q -22 -46 -18 -56 L -19 -70 -8 -62 0 -62 9 -70 10 -55 Q 13 -46 8 -39 Q 28 -26 24 0 Z, ink: 0.35, colour: honey with amber 0.6, into: sienna, load: 0.95, rough: 0.7, shade: 5, toward: 10}
  - {wash: M -13 -40 Q -5 -34 2 -40 Q 2 -14 -4 0 H -12 Q -16 -20 -13 -40 Z, ink: 0, colour: white, into: cream, load: 0.3, wet: 0.3}
  - {line: M 9 -32 L 16 -29 M 9 -22 L 21 -19 M 11 -12 L 22 -9 M -5 -61 V -56, width: 2.4, colour: brick, load: 0.7, belly: 1}
  - {line: M -15 -52 Q -12 -49 -9 -52 M -3 -52 Q 0 -49 3 -52 M -7 -46 H -5, width: 1.3, colour: sepia, load: 1.2, rough: 0}
