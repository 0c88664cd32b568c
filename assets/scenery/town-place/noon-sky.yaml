# Deepest behind the belfry, with one cloud standing up from behind the hill.
page: 02-roots
shown: ground
at: [0, 0]
depth: 1
parts:
  billow:
    - {foliage: [0, 0, 50, 36], dab: 13, loose: 0.3, colour: white, into: cream, load: 0.25, reserve: 1, wet: 0.22, edge: 0, pencil: 0}
draw:
  - {wash: M 120 540 R 116 420 170 300 300 190 560 130 720 84 900 46 1080 44 1200 74 1320 90 1400 96 1420 130 1466 146 1460 190 1486 230 1450 330 1400 480 900 540 Z, colour: azure with cerulean 0.4, into: cerulean with cream 0.6, load: 0.52, fade: 0.22, toward: 105, reserve: 0, rough: 26, wet: 0.55, dry: 0.14, grain: 0.35, edge: 0.7, pencil: 0}
  - {wash: M 800 160 R 880 84 980 60 1130 76 1140 200 1040 330 880 300 Z, brush: drop, colour: azure with cobalt 0.3, into: azure, toward: 110, load: 0.5, fade: 0.6, rough: 30, wet: 0.75, grain: 0.4, pencil: 0}
  # The brush runs dry at the end of each sweep.
  - {stroke: [0, 0, t(260 240 210 190), t(-44 -30 -34 -34)], count: 4, at: [t(600 1010 1250 1330), t(122 86 124 186)], width: t(60 54 70 70), belly: 0.6, tip: 0.6, colour: azure with cerulean 0.6, load: 0.22, reserve: 0, dry: 0.6, wet: 0.4, edge: 0, rough: 12, pencil: 0}
  - {stroke: [0, 0, 160..240, -34..-22], count: 5, at: [t(560 640 180 250 1360), t(250 170 420 380 128)], width: 16..30, belly: 1, brush: lift, reserve: 0.6, wet: 0.6, dry: 0.35}
  - wash: M 1000 440 Q 980 330 1040 290 Q 1030 230 1090 212 Q 1082 160 1128 146 Q 1122 96 1170 88 Q 1196 52 1240 72 Q 1286 66 1290 116 Q 1326 124 1318 170 Q 1370 158 1392 192 Q 1450 180 1470 222 Q 1500 226 1500 270 L 1460 400 Z
    colour: white
    into: cream
    toward: 120
    load: 0.2
    rough: 12
    wet: 0.34
    dry: 0.1
    edge: 0
    ink: 0
    pencil: 0
  - {use: billow, count: 6, at: [t(1070 1108 1150 1215 1280 1310), t(270 205 128 88 126 190)], scale: 0.7..0.9}
  - {use: billow, count: 3, at: [t(1366 1440 1510), t(196 216 246)], scale: t(0.75 0.6)}
  - {oval: [1450, 270, 60, 22], brush: drop, colour: cobalt with cerulean 0.5, load: 0.3}
  # The shade in it, with the next billow cut out of each.
  - {wash: M 1190 170 R 1240 130 1282 112 1312 160 1340 230 1300 290 1200 270 Z, colour: cobalt with cerulean 0.4, into: rose with cream 0.5, toward: 200, load: 0.42, fade: 0.5, reserve: 0, wet: 0.7, rough: 14, pencil: 0}
  - {use: billow, count: 3, at: [t(1160 1206 1244), t(196 172 204)], scale: 0.7..0.85}
  - {wash: M 1060 280 R 1130 232 1220 232 1310 240 1320 320 1080 400 Z, colour: cobalt with cerulean 0.3, into: cerulean, toward: 90, load: 0.24, reserve: 0, wet: 0.85, rough: 14, pencil: 0}
  - {use: billow, count: 3, at: [t(1060 1110 1166), t(262 268 286)], scale: t(0.9 0.6), wet: 0.5}
  - {oval: [1110, 346, 110, 30], brush: drop, colour: cobalt with cerulean 0.5, load: 0.35}
  - {line: M 1090 212 Q 1082 160 1128 146 Q 1122 96 1170 88 Q 1196 52 1240 72 Q 1286 66 1290 116 Q 1326 124 1318 170, width: 0.6, load: 0, reserve: 0, pencil: 0.45}
  - {stroke: [0, 0, 150, -26], count: 3, at: [t(1340 1390 1410), t(112 152 200)], width: 30, belly: 0.8, brush: lift, reserve: 0.75, wet: 0.6, dry: 0.5}
