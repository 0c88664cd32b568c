# Teas and preserves, along the far wall: paler and bluer than what is nearer.
page: show
shown: always
depth: 60
parts:
  jar:
    - {box: [-8, -21, 16, 21], round: 3, load: 0.85, fade: 1.2, ink: 0.1}
    - {box: [-5, -13, 10, 7], colour: cream, into: cream, load: 0.4, ink: 0}
    - {wash: M -8 -26 H 8 L 11 -19 0 -21 -11 -19 Z, colour: white, into: violet, load: 0.3, ink: 0.2}
draw:
  - {oval: [1376, 462, 130, 18], brush: shadow, colour: pine with dusk 0.6, load: 0.55, wet: 0.7, edge: 0}
  - {line: M 1272 410 L 1256 470 M 1276 410 L 1292 466 M 1480 410 L 1466 470 M 1484 410 L 1502 468, width: 6, colour: umber with violet 0.4, load: 0.9}
  - {wash: M 1236 372 L 1526 374 1530 428 Q 1450 436 1380 428 Q 1300 434 1232 428 Z, colour: violet with cream 0.5, into: cobalt with violet 0.5, load: 0.4, toward: 0, wet: 0.2, rough: 2, ink: 0.1}
  - {wash: M 0 378 Q 2 404 14 428 L -5 428 Z, count: 6, at: [t(1252 1496) + -12..12, 0], stretch: [0.6..1.8, 1], colour: violet, into: cobalt, toward: 0, fade: 0.2, load: 0.25..0.45, reserve: 0, wet: 0.45, edge: 0.15, ink: 0}
  - {wash: M 1230 352 L 1500 354 1526 377 1236 375 Z, colour: white, into: cream, load: 0.3, rough: 1.5, ink: 0.1}
  - at: [1290, 364]
    with:
      - {oval: [16, 0, 32, 5], brush: shadow}
      - {line: M -22 -62 q -16 2 -2 18 M 22 -62 q 16 2 2 18 M -20 -22 H -35 V -14 M -30 -22 V -29, width: 3, colour: umber, load: 0.9}
      - {wash: M -17 0 L -10 -10 Q -26 -16 -24 -70 Q -18 -84 -4 -86 L -4 -93 H 4 L 4 -86 Q 18 -84 24 -70 Q 26 -16 10 -10 L 17 0 Z, colour: amber with sienna 0.4, into: brick with violet 0.5, load: 0.7, fade: 1.3, toward: 0, shade: 7, ink: 0.2}
      - {line: M -13 -66 Q -15 -40 -10 -22, width: 5, belly: 1, brush: lift}
      - {line: M -24 -70 Q 0 -65 24 -70, brush: pen, width: 1.4}
  - {wash: M -7 -10 H 7 Q 7 0 0 0 Q -7 0 -7 -10 Z, count: 4, at: [t(1254 1330 1346 1338), t(368 370 368 359)], colour: cerulean, into: cobalt, load: 0.55, ink: 0.3}
  - {oval: [1440, 367, 60, 5], brush: shadow}
  - {use: jar, count: 3, at: [t(1408 1448), 346], colour: amber or madder, into: brick}
  - {use: jar, count: 5, at: [t(1388 1472) + -2..2, 367..370], colour: plum or madder or amber, into: plum with madder 0.5}
life:
  - {seconds: 6, count: 2, at: [phase(1290 1298), phase(266 240)], opacity: wave(0 0.8), draw: [{line: M 0 0 q -8 -10 0 -20 t 2 -22, width: 8, belly: 1, brush: lift, wet: 0.6, dry: 0}]}
