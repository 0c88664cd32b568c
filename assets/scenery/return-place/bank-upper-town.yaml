# The belfry against its yew, and the brick school.
page: 07-return
shown: ground
at: [0, 0]
depth: 20
draw:
  - {wash: M 372 468 L 410 430 440 396 500 362 550 322 700 320 810 326 900 372 990 420 1010 470 Z, reserve: 0.95, ink: 0, wet: 0.25, edge: 0.4, colour: violet with plum 0.4, into: dusk with indigo 0.4, load: 1, rough: 9, pencil: 0}
  - {foliage: [644, 296, 25, 21.2], pencil: 0.25, colour: bottle with sap 0.3, into: indigo, load: 1.05, dab: 3, loose: 0.6}
  - {foliage: [572, 312, 17, 14.4], pencil: 0.25, colour: bottle with sap 0.3, into: indigo, load: 1.05, dab: 3, loose: 0.6}
  - {use: bank-gable, at: [566, 318], scale: 0.65, colour: cerulean with cream 0.3, into: cerulean, load: 0.8, turn: 1}
  - {use: bank-long, at: [734, 304], scale: 0.65, colour: rose with cream 0.4, into: rose, load: 0.55, turn: -1}
  - {use: bank-tall, at: [516, 348], scale: 0.7, colour: cream, into: cream, load: 0.57, turn: -1}
  - {use: bank-gable, at: [836, 344], scale: 0.75, colour: cream, into: honey, load: 0.65, turn: 2}
  - {use: bank-long, at: [546, 338], scale: 0.8, colour: cream, into: cream, load: 0.58, turn: -2}
  - {use: bank-gable, at: [760, 326], scale: 0.8, colour: cream, into: cream, load: 0.63, turn: 0}
  - {use: bank-tall, at: [800, 338], scale: 0.75, colour: white, into: cream, load: 0.79, turn: 2}
  - {wash: M 622 338 L 620 238 634 243 637 338 Z, ink: 0.15, colour: violet, into: rose with violet 0.5, load: 0.8, rough: 0.6}
  - {wash: M 598 236 L 611 208 628 238 Z, ink: 0.15, colour: tile, into: plum, load: 1, rough: 0.4, toward: 0}
  - {wash: M 590 340 L 593 232 H 598 V 236 H 604 V 232 H 610 V 236 H 616 V 232 H 622 L 623 340 Z, ink: 0.45, colour: cream, into: honey, load: 0.6, rough: 0.5}
  - {wash: M 601 264 V 250 Q 607 239 614 250 V 264 Z, ink: 0.15, colour: sepia with indigo 0.5, into: indigo, load: 1.2, rough: 0.3}
  - {oval: [607.5, 256, 3, 4], ink: 0, colour: viridian, load: 0.9}
  - {oval: [607, 283, 7, 7], ink: 0, colour: cobalt, into: dusk, load: 1}
  - {line: M 603 280 L 607 283 611 286 M 611 208 V 197 M 607 200 H 616, width: 1.3, colour: gamboge with amber 0.6, load: 1.2, reserve: 1}
  - {line: M 592 270 H 622 M 591 298 H 622, width: 1, colour: sienna, load: 0.7}
  - {box: [605, 308, 4, 10], ink: 0, rough: 0.5, colour: indigo, load: 1}
  - {wash: M 692 348 V 316 L 728 318 V 346 Z, ink: 0.15, colour: madder with violet 0.5, into: plum, load: 0.85, rough: 0.5}
  - {wash: M 670 290 L 712 294 732 320 692 318 Z, ink: 0.15, colour: slate with cobalt 0.4, into: dusk, load: 0.9, rough: 0.6}
  - {wash: M 678 291 L 712 294 720 305 700 301 690 304 Z, ink: 0, colour: white, load: 0.1, rough: 1.4}
  - {wash: M 648 350 V 318 L 670 290 692 318 V 350 Z, ink: 0.15, colour: tile with amber 0.3, into: tile, load: 0.85, rough: 0.5}
  - {line: M 645 320 L 670 289 694 319 M 670 288 V 280, width: 2.4, colour: white, load: 0.1, reserve: 1}
  - {wash: M 663 332 V 316 Q 670 306 677 316 V 332 Z, ink: 0.15, colour: dusk, into: indigo, load: 1.1, rough: 0.3}
  - {line: M 670 311 V 332 M 663 321 H 677, width: 1, colour: white, load: 0.1, reserve: 1}
  - {box: [0, 324, 4, 10], ink: 0, rough: 0.5, colour: indigo, load: 1, count: 3, at: [t(698 718), 0]}
