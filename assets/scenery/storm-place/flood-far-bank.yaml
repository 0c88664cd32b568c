# The far bank, and the hill with the belfry on its shoulder.
page: 04-storm
at: [0, 0]
shown: ground
depth: 2
draw:
  - {wash: M 620 504 L 640 470 R 740 462 830 478 920 482 1000 472 1100 470 L 1120 506 Z, colour: dusk, into: prussian, load: 0.6, wet: 0.2, reserve: 0.6, rough: 4, edge: 0.3, ink: 0, pencil: 0.5}
  - {foliage: [0, 0, 14..26, 5..10], colour: dusk with night 0.4, load: 0.6, dab: 4, loose: 0.7, wet: 0.2, pencil: 0, ink: 0, count: 8, at: [t(850 1060), 492..498], reserve: 0.4}
  - {wash: M 1020 504 R 1080 440 1140 380 1210 320 1290 274 1380 268 1470 300 1534 340 L 1536 540 1030 520 Z, colour: night with payne 0.3, into: dusk with moonlit 0.35, load: 1.05, wet: 0.14, reserve: 0.85, rough: 6, edge: 0.3, ink: 0, pencil: 0.5, toward: 110, fade: 0.8}
  - {foliage: [0, 0, 18..32, 9..15], colour: night, load: 0.45, dab: 5, loose: 0.7, wet: 0.2, pencil: 0, ink: 0, count: 6, at: [t(1100 1135 1200 1240 1262 1330), t(430 398 356 366 300 340)], reserve: 0}
  - {wash: M 1140 392 L 1144 290 1141 288 1141 278 1148 278 1148 282 1152 282 1163 252 1174 282 1179 282 1179 278 1186 278 1186 289 1183 291 1186 350 1215 346 1228 364 1228 384 Z, colour: night with pitch 0.3, into: night, load: 1, ink: 0, toward: 90, fade: 0.8, wet: 0.15, rough: 1}
  - {foliage: [0, 0, 26, 11], colour: night, load: 0.85, dab: 4, loose: 0.7, wet: 0.2, pencil: 0, ink: 0, count: 4, at: [t(1132 1226), t(396 388 384)], reserve: 0.7}
  - {glow: [1270, 372, 130, 44], colour: cobalt with dusk 0.3, load: 0.8, reserve: 0.45, pencil: 0}
  - {line: M 1163 254 V 238 M 1157 243 H 1169, colour: night, load: 1, width: 1.4, reserve: 0.9}
