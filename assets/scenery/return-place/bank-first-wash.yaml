# The first pale washes, which stop at the drawing.
page: 07-return
shown: always
at: [0, 0]
depth: 0
draw:
  - {wash: M 430 466 L 440 370 540 320 590 330 592 240 630 238 634 310 800 330 980 390 1010 466 Z, reserve: 0, ink: 0, wet: 0.35, edge: 0.4, colour: honey, into: rose, load: 0.3, dry: 0.3, rough: 10, pencil: 0}
  - {stroke: [0, 0, t(700 480 380 200), 0], width: t(20 12), pencil: 0, colour: rinse, load: 0.24, count: 4, at: [t(360 420 560 520), t(486 548)], belly: 0.8, reserve: 0, dry: 0.45, wet: 0.3, rough: 6}
  - {glow: [168, 292, 130, 100], reserve: 0, colour: honey, load: 0.4}
