# The corner of Hester's cottage, and its coal house.
page: 06-loom
shown: ground
depth: 710
at: [0, 0]
draw:
  - {wash: M 316 610 L 440 632 438 736 316 744 Z, colour: brick with dusk 0.4, into: soot, load: 1.1}
  - {box: [0, 0, 14..28, 7..10], colour: soot or sienna or dusk or apricot, into: soot or sienna or dusk or apricot, load: 0.2..0.45, count: 14, at: [320..410, 640..724], round: 3, turn: 0..8, reserve: 0.15, ink: 0.15, pencil: 0.35}
  - {box: [346, 648, 62, 90], colour: soot, into: soot, load: 0.9}
  - {wash: M 310 572 R 370 574 430 598 456 630 436 642 380 632 314 624 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4, shade: 8}
  - {wash: M 34 550 L 324 540 322 746 36 756 Z, colour: sienna with brick 0.5, into: plum with soot 0.55, load: 1.1, toward: -25, grain: 0.8, rough: 3}
  - {box: [0, 0, 14..28, 7..10], colour: soot or sienna or dusk or apricot, into: soot or sienna or dusk or apricot, load: 0.2..0.45, count: 70, at: [40..294, 580..736], round: 3, turn: 0..8, reserve: 0.15, ink: 0.15, pencil: 0.35}
  - {wash: M 34 550 L 324 540 V 588 L 34 604 Z, colour: soot, into: soot, load: 0.65, reserve: 0, pencil: 0, wet: 0.45}
  - {wash: M 22 572 Q 14 480 26 404 Q 120 394 190 398 Q 240 398 272 388 Q 290 390 300 420 Q 322 490 346 536 Q 352 562 322 562 Q 280 558 240 568 Q 180 564 130 574 Q 70 570 22 572 Z, colour: apricot with white 0.7, into: frost, load: 0.4, toward: 15, rough: 3, ink: 0.2}
  - {wash: M 24 552 R 130 554 240 546 340 536 L 336 560 240 568 130 574 22 572 Z, colour: snowblue, into: snowblue, load: 0.45, reserve: 0, pencil: 0, wet: 0.4}
  - {wash: M 26 410 L 200 402 150 540 24 550 Z, colour: apricot with rose 0.4, into: apricot with rose 0.4, load: 0.25, reserve: 0, pencil: 0, toward: 0, fade: 0.1, wet: 0.7}
  - {wash: M 230 400 L 286 400 340 540 200 548 Z, colour: frost, into: frost, load: 0.45, reserve: 0, pencil: 0, wet: 0.8}
  - {wash: M 110 440 L 140 428 250 480 236 500 Z, colour: frost, into: frost, load: 0.7, reserve: 0, pencil: 0, wet: 0.3}
  - {line: M -2 -3 L 0 0 2 -3 M 0 -4 V 2, colour: snowblue, into: snowblue, load: 0.8, width: 0.8, reserve: 0.9, count: 9, at: [t(70 200), t(530 508 516 528) + odd(-3 3)], turn: 80, pencil: 0}
  - {wash: M 92 440 V 366 H 140 V 432 L 124 444 Z, colour: brick with apricot 0.3, into: plum with soot 0.4, load: 1.1, toward: 0, shade: 14}
  - {line: M 92 390 h 46 M 92 406 h 46 M 92 422 h 46, colour: soot, into: soot, load: 0.6, width: 0.8, reserve: 0.9}
  - {wash: M 85 370 Q 86 348 116 350 Q 146 348 147 370 Q 116 378 85 370 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
  - {stroke: [0, 0, 0, 8..26], colour: white, into: white, load: 0.1, count: 17, at: [t(44 326) + -6..6, t(570 558)], width: 4, tip: 0.1, reserve: 0.9, pencil: 0.3}
  - {box: [84, 612, 76, 132], colour: soot, into: soot, load: 1.3}
  - {box: [90, 618, 62, 124], colour: viridian with holly 0.6, into: holly, load: 1.1}
  - {line: M 106 620 V 740 M 121 620 V 740 M 137 620 V 740, colour: soot, into: soot, load: 0.7, width: 0.9, reserve: 0.9}
  - {oval: [144, 684, 3, 3], colour: ochre, into: ochre, load: 0.9}
  - {use: lanes-lit, at: [244, 642], scale: 3.1}
  - {wash: M 72 744 L 170 740 182 758 V 770 L 78 776 72 762 Z, colour: stone with heather 0.4, into: dusk, load: 0.8}
  - {wash: M 70 744 L 170 739 183 757 78 763 Z, colour: white, into: frost, load: 0.4, toward: 40, ink: 0.12, edge: 0.4}
life:
  - {seconds: 11, count: 3, at: [phase(118 170), phase(340 270)], scale: phase(0.6 1.7), opacity: phase(0.5 0.7 0), draw: [{foliage: [0, 0, 16, 13], colour: white, into: white, load: 0.1, pencil: 0, wet: 0.7, dab: 6, reserve: 0.7}]}
