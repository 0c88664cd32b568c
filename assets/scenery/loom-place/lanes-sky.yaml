# A strip of afterglow, the far bank and the frozen river.
page: 06-loom
shown: ground
depth: 1
at: [0, 0]
draw:
  - {wash: M 36 150 R 30 70 90 30 400 24 800 30 1200 20 1520 30 1572 80 1560 150 800 160 Z, colour: apricot with rose 0.2, into: cream with celadon 0.7, load: 0.75, reserve: 0, pencil: 0, toward: 0, wet: 0.25, rough: 14, dry: 0.06}
  - {wash: M 760 40 R 900 26 1200 26 1540 34 1560 90 1200 70 900 56 Z, colour: celadon with cerulean 0.4, into: cerulean, load: 0.32, reserve: 0, pencil: 0, toward: 0, wet: 0.8, rough: 14}
  - {stroke: [0, 0, 240..380, -6], colour: rose, into: rose, load: 0.35, count: 5, at: [t(330 1150), 62..100], width: 7..14, belly: 1, reserve: 0, wet: 0.4, pencil: 0}
  - {glow: [400, 112, 220, 50], colour: gamboge, into: gamboge, load: 0.6, reserve: 0.5}
  - {wash: M 30 134 R 150 108 330 122 520 116 720 96 900 110 1100 88 1330 76 1570 108 L 1570 190 30 190 Z, colour: heather with rose 0.3, into: snowblue, load: 0.65, toward: 0, fade: 1.2, ink: 0, rough: 5, wet: 0.15, pencil: 0.5}
  - {wash: M 30 160 R 260 140 560 146 820 128 1100 138 1340 122 1572 140 L 1576 240 26 240 Z, colour: frost with rose 0.3, into: frost, load: 0.6, toward: 0, ink: 0, rough: 4, pencil: 0}
  - {foliage: [0, 0, 30..70, 4..7], colour: snowblue with heather 0.4, into: snowblue with heather 0.4, load: 0.5, pencil: 0, count: 11, at: [t(90 1520), 134..154], dab: 3, loose: 0.3, wet: 0.3, reserve: 0}
