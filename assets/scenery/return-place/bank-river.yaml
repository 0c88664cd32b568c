# Bare paper and sky, with the town let down into it.
page: 07-return
shown: ground
at: [0, 0]
depth: 16
draw:
  - {wash: M 50 474 H 1230 V 640 L 700 640 90 630 Q 30 560 50 474 Z, reserve: 0.9, ink: 0, wet: 0.5, edge: 0.4, colour: cream with honey 0.3, into: rinse, load: 0.2, toward: 80, fade: 2, rough: 8, pencil: 0}
  - {wash: M 400 580 R 700 566 1000 540 1220 520 1220 630 700 640 Z, reserve: 0, ink: 0, wet: 0.9, edge: 0.4, colour: rinse, into: cobalt, load: 0.2, rough: 10, pencil: 0}
  - {wash: M 230 474 H 1200 V 520 L 1060 530 1100 516 940 512 860 526 760 520 790 538 640 550 520 536 580 526 420 518 460 506 330 500 Z, reserve: 0, ink: 0, wet: 0.5, edge: 0.4, colour: violet with plum 0.2, into: rinse, load: 0.75, toward: 90, fade: 0.4, rough: 9, pencil: 0}
  - {stroke: [392, 476, 391, 502], width: 36, pencil: 0, colour: honey, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [444, 476, 442, 520], width: 28, pencil: 0, colour: cream, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [472, 476, 472, 512], width: 12, pencil: 0, colour: dusk, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [498, 476, 497, 530], width: 28, pencil: 0, colour: rose, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [552, 476, 552, 518], width: 42, pencil: 0, colour: honey, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [590, 476, 592, 536], width: 14, pencil: 0, colour: dusk, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [606, 476, 605, 572], width: 18, pencil: 0, colour: honey, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [644, 476, 646, 538], width: 56, pencil: 0, colour: cobalt with dusk 0.4, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [644, 476, 644, 506], width: 26, pencil: 0, colour: amber, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [690, 476, 690, 526], width: 14, pencil: 0, colour: tile, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [726, 476, 728, 528], width: 26, pencil: 0, colour: cream, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [784, 476, 785, 512], width: 34, pencil: 0, colour: tile, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [838, 476, 837, 512], width: 30, pencil: 0, colour: teal, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [904, 476, 902, 542], width: 62, pencil: 0, colour: honey with sap 0.4, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [984, 476, 984, 514], width: 26, pencil: 0, colour: rose, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [1080, 476, 1081, 526], width: 60, pencil: 0, colour: plum with dusk 0.5, load: 0.62, reserve: 0.75, wet: 0.7, tip: 0.8, rough: 7, edge: 0.1, dry: 0.12}
  - {stroke: [0, 0, -70..-30, 0], width: 3..7, pencil: 0, colour: gamboge, load: 0.45, count: 9, at: [180..240, t(484 590)], belly: 1, reserve: 0.3}
  - {stroke: [0, 0, 50..170, -1..1], width: t(1.6 4.5), pencil: 0, colour: white, load: 0.1, count: 44, at: [180..1080, t(484 600)], belly: 1, reserve: 0.92, dry: 0.15}
  - {stroke: [0, 0, 30..80, 0], width: 1.5..3, pencil: 0, colour: dusk with rinse 0.5, load: 0.45, count: 22, at: [360..1100, t(496 600)], belly: 1, reserve: 0}
  - {line: M 110 473 Q 400 470 700 473 T 1220 474, width: 5, colour: umber with olive 0.5, into: indigo, load: 0.9, belly: 0.6, rough: 2, dry: 0.15, pencil: 0.8}
