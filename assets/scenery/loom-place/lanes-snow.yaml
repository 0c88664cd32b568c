# The valley in blue shade, with the last light left in long strips and the lane paler still.
page: 06-loom
shown: ground
depth: 2
at: [0, 0]
draw:
  - {wash: M 28 176 R 400 164 900 160 1566 160 L 1578 400 1566 700 R 1560 850 1400 876 1100 860 L 500 720 30 600 Z, colour: frost with rose 0.15, into: snowblue with cerulean 0.3, load: 0.62, toward: 25, fade: 1.3, ink: 0, rough: 12, wet: 0.2, pencil: 0, grain: 0.35}
  - {wash: M 330 560 R 520 540 760 580 900 680 500 720 Z, colour: snowblue, into: snowblue with cerulean 0.5, load: 0.4, reserve: 0, pencil: 0, wet: 0.9, rough: 16}
  - {wash: M 30 206 R 240 176 520 172 800 164 1100 168 1340 164 1570 176 L 1570 226 R 1400 206 1180 196 940 192 720 206 520 204 300 226 30 262 Z, colour: apricot with cream 0.4, into: celadon with cerulean 0.7, load: 0.55, toward: 0, fade: 1.1, ink: 0, rough: 4, pencil: 0.6}
  - {line: M 30 262 R 300 226 520 204 720 206 940 192 1180 196 1400 206 1570 226, colour: dusk, into: dusk, load: 0.6, width: 3, reserve: 0.9, dry: 0.4, belly: 0.7, pencil: 0}
  - {stroke: [0, 0, 50..130, -2], colour: white, into: white, load: 0.1, count: 12, at: [t(200 1400), 176..194], width: 2, belly: 1, dry: 0.3, pencil: 0}
  - {use: lanes-child, at: [t(520 552 610 700 722), 180..198], scale: 0.36, count: 5, colour: dusk, into: dusk, turn: -14..14, pencil: 0}
  - {wash: M 60 290 R 300 246 560 226 760 232 540 264 320 310 90 350 Z, colour: apricot with rose 0.4, into: cream, load: 0.36, toward: 0, wet: 0.55, reserve: 0.85, ink: 0, edge: 0, pencil: 0, rough: 8, dry: 0.15}
  - {wash: M 280 390 R 400 330 560 300 500 360 420 440 Z, colour: apricot with rose 0.4, into: cream, load: 0.36, toward: 0, wet: 0.55, reserve: 0.85, ink: 0, edge: 0, pencil: 0, rough: 8, dry: 0.15}
  - {wash: M 720 460 R 860 420 1020 430 900 480 760 500 Z, colour: apricot with rose 0.4, into: cream, load: 0.36, toward: 0, wet: 0.55, reserve: 0.85, ink: 0, edge: 0, pencil: 0, rough: 8, dry: 0.15}
  - {wash: M 900 200 R 1250 206 1566 230 1570 560 1500 640 1300 560 1100 440 1120 330 Z, colour: snowblue with heather 0.3, into: dusk, load: 0.3, reserve: 0, pencil: 0, wet: 0.85, rough: 16}
  - {wash: M 440 400 R 560 290 800 250 1020 250 980 350 760 392 560 460 Z, colour: snowblue, into: snowblue, load: 0.35, reserve: 0, pencil: 0, wet: 0.8, rough: 14}
  - {wash: M 1420 276 Q 1300 330 1130 350 Q 960 400 800 420 Q 640 460 640 474 Q 680 486 820 498 Q 1000 520 1060 590 Q 1180 650 1320 700 Q 1420 730 1570 740 L 1560 860 Q 1400 800 1280 748 Q 1120 700 900 700 L 790 680 Q 800 630 900 630 Q 980 630 960 590 Q 900 540 700 520 Q 500 510 520 468 Q 640 420 780 392 Q 960 366 1120 322 Q 1300 302 1400 268 Z, colour: rose with white 0.5, into: frost, load: 0.24, toward: 20, fade: 1.3, reserve: 0.93, wet: 0.52, rough: 7, dry: 0.1, edge: 0.2, ink: 0, pencil: 0.4}
  - {wash: M 340 500 Q 460 490 560 516 Q 760 524 900 572 Q 700 570 560 560 Q 440 540 340 550 Z, colour: snowblue, into: heather, load: 0.4, reserve: 0, pencil: 0, toward: 90, fade: 0.1, wet: 0.25, rough: 5, dry: 0.12}
  - {wash: M 330 400 Q 380 360 450 350 L 440 400 340 450 Z, colour: snowblue, into: heather, load: 0.4, reserve: 0, pencil: 0, toward: 90, fade: 0.1, wet: 0.25, rough: 5, dry: 0.12}
  - {line: M 0 0 l 1 -17, colour: soot with dusk 0.5, into: soot with dusk 0.5, load: 1, width: 2.4, reserve: 0.9, count: 9, at: [t(372 540), t(470 500 524 540)], turn: -9..9, scale: t(0.9 1.3)}
  - {line: M 372 459 R 430 482 490 508 540 524, colour: dusk, into: dusk, load: 1.1, width: 0.8, reserve: 0.9}
  - {line: M 0 0 l 34 7, colour: snowblue, into: snowblue, load: 0.5, width: 2.2, reserve: 0, count: 9, at: [t(372 540), t(470 500 524 540)], tip: 0.3, pencil: 0}
  - {with: [{along: M 50 380 R 220 318 340 300 420 290, with: [{foliage: [0, 0, 7..12, 3..7], colour: dusk with heather 0.3, into: indigo, load: 0.3..0.7, pencil: 0, every: 12, upright: true, dab: 2.5, loose: 0.4, wet: 0.3}]}]}
  - {with: [{along: M 330 236 R 380 256 420 288, with: [{foliage: [0, 0, 7..12, 3..7], colour: dusk with heather 0.3, into: indigo, load: 0.3..0.7, pencil: 0, every: 12, upright: true, dab: 2.5, loose: 0.4, wet: 0.3}]}]}
  - {with: [{along: M 1440 330 R 1500 316 1560 320, with: [{foliage: [0, 0, 7..12, 3..7], colour: dusk with heather 0.3, into: indigo, load: 0.3..0.7, pencil: 0, every: 12, upright: true, dab: 2.5, loose: 0.4, wet: 0.3}]}]}
  - {line: M 1440 720 R 1500 716 1560 730, colour: snowblue, into: snowblue, load: 0.3, width: 7, reserve: 0, wet: 0.4, belly: 1, pencil: 0}
