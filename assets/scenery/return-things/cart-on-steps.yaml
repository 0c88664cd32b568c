# The handcart, a step at a time, with Lura in front and Hester behind.
page: 07-return
at: [748, 244]
depth: 41
spreads: [100, 70]
draw:
  - {glow: [0, -12, 50.4, 42.0], reserve: 0.9, colour: gamboge, load: 0.85}
  - {oval: [6, 1, 24, 3], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {use: bank-pot, at: [t(-8 8), -13], scale: 0.55, count: 3}
  - {wash: M -13 -15 H 13 L 11 -6 H -11 Z, ink: 0.15, colour: teal, into: dusk, load: 1, rough: 0.3}
  - {oval: [0, -4, 5, 5], ink: 0, colour: sepia, load: 1.1}
  - {oval: [0, -4, 2.6, 2.6], ink: 0, colour: honey, load: 0.8}
  - {line: M 12 -12 L 21 -17, width: 1.5, colour: sepia, load: 1}
  - {wash: M -27 3 Q -25 -16 -20 -16 Q -15 -14 -14 3 Z, ink: 0.15, colour: scarlet, into: madder, load: 1.1, rough: 0.3}
  - {oval: [-21, -18, 3, 3], ink: 0, colour: rose with ochre 0.62, into: rose with sienna 0.3, load: 0.7}
  - {oval: [-21, -21, 4, 2], ink: 0, colour: dusk, load: 1.2}
  - {wash: M 17 -4 Q 17 -23 23 -23 Q 30 -21 31 -4 Z, ink: 0.15, colour: bottle with sap 0.4, load: 1, rough: 0.3}
  - {oval: [22, -25, 3, 3], ink: 0, colour: rose with ochre 0.62, into: rose with sienna 0.3, load: 0.7}
  - {oval: [22, -28, 5, 1.8], ink: 0, colour: ochre, load: 1.1}
