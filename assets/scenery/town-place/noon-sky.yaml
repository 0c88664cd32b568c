# Deepest behind the belfry, with one cloud standing up from behind the hill.
page: 02-roots
shown: ground
at: [0, 0]
depth: 1
draw:
  - {wash: M 110 520 R 90 300 200 110 480 52 800 30 1100 34 1380 50 1520 130 1545 300 1500 480 900 540 Z, colour: azure, into: cerulean with cream 0.5, load: 0.85, fade: 0.2, toward: 92, reserve: 0, rough: 26, wet: 0.22, dry: 0.08, grain: 0.55, edge: 0.8, pencil: 0}
  - {oval: [850, 150, 270, 125], brush: drop, colour: azure with cobalt 0.4, load: 0.45, rough: 24, wet: 0.9}
  - {oval: [1440, 140, 100, 70], brush: drop, colour: cobalt, load: 0.2, rough: 20}
  - wash: M 1000 440 Q 980 330 1040 290 Q 1030 230 1090 212 Q 1082 160 1128 146 Q 1122 96 1170 88 Q 1196 52 1240 72 Q 1286 66 1296 112 Q 1340 116 1334 160 Q 1384 150 1400 192 Q 1450 186 1466 226 Q 1530 226 1550 290 L 1540 400 Z
    colour: white
    into: cream with rose 0.2
    toward: 80
    load: 0.35
    rough: 12
    wet: 0.16
    dry: 0.1
    edge: 0
    ink: 0
    pencil: 0.45
  - {foliage: [t(1108 1150 1215 1290 1370), t(215 130 92 132 196), 40, 30], count: 5, dab: 13, loose: 0.35, colour: white, reserve: 1, edge: 0, pencil: 0}
  # The shade in it, with the next billow cut out of each.
  - {foliage: [1262, 170, 62, 46], dab: 18, loose: 0.3, colour: cobalt with shadow 0.5, into: rose with cream 0.5, toward: 200, load: 0.3, reserve: 0, wet: 0.6, pencil: 0}
  - {foliage: [1200, 196, 62, 40], dab: 16, loose: 0.2, colour: white, reserve: 0.95, wet: 0.2, edge: 0, pencil: 0.2}
  - {foliage: [1240, 262, 150, 44], dab: 22, loose: 0.3, colour: cobalt with shadow 0.5, into: cerulean, load: 0.38, reserve: 0, wet: 0.6, pencil: 0}
  - {foliage: [1130, 286, 58, 32], dab: 15, loose: 0.2, colour: white, into: cream, load: 0.3, reserve: 0.9, wet: 0.3, edge: 0, pencil: 0.2}
  - {oval: [1110, 350, 110, 32], brush: drop, colour: cobalt with shadow 0.5, load: 0.35}
