# Seven inches, whitened, and hollow in the middle.
page: 07-return
at: [1500, 738]
depth: 215
draw:
  - {oval: [14, 2, 76, 8], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {wash: M -68 -24 L 60 -16 V 4 L -68 -4 Z, ink: 0.4, colour: stone with violet 0.4, into: dusk, load: 0.75, rough: 1.6}
  - {wash: M -52 -42 L 56 -34 62 -16 Q 0 -15 -68 -24 Z, ink: 0.4, colour: white, into: cream with violet 0.3, load: 0.35, rough: 1.4}
  - {oval: [-6, -29, 26, 4], ink: 0, colour: honey, load: 0.5, reserve: 0, wet: 0.5}
  - {use: bank-snowdrop, at: [t(-80 -66), 0], scale: 0.9, count: 3}
