# The first pale washes, which stop at the drawing. Everything else is painted over them.
page: 02-roots
shown: always
at: [0, 0]
depth: 0
draw:
  - reserve: 0
    pencil: 0
    ink: 0
    edge: 0.9
    dry: 0.2
    rough: 5
    with:
      - {wash: M 930 176 L 928 158 946 156 994 100 1030 142 1070 166 1072 270 R 1104 226 1100 186 1134 140 1128 86 1040 64 L 900 76 780 130 740 220 800 290 928 300 Z, colour: azure with cerulean 0.5, into: cerulean, toward: 165, load: 0.42, fade: 0.25, wet: 0.35, edge: 0.4, rough: 14}
      - {stroke: [0, 0, t(300 330 270 200), t(-56 -52 -40 -26)], count: 4, at: [t(660 560 620 720), t(140 204 256 316)], width: t(64 40 72 36), belly: 0.95, colour: cerulean, load: 0.24, wet: 0.25, dry: 0.55, edge: 0.2}
      - {wash: M 912 612 L 914 504 923 486 934 182 1026 166 1033 480 1042 600 Z, colour: honey, into: honey, toward: 90, load: 0.75, fade: 0.6}
      - {wash: M 1028 170 L 1066 190 1075 470 1084 560 1042 590 1033 480 Z, colour: violet, into: cerulean, toward: 90, load: 0.8, fade: 0.6}
      - {wash: M 948 166 Q 980 140 994 102 L 1040 164 Z M 436 474 L 560 310 688 468 690 640 650 600 624 610 620 482 R 604 442 566 430 528 446 514 490 L 510 590 482 548 Z, colour: terracotta with rose 0.4, into: cream, toward: 90, load: 0.45, fade: 0.6}
      - {wash: M 692 482 L 842 490 842 640 692 700 Z, colour: violet, into: rose, toward: 90, load: 0.3, fade: 0.5}
      - {wash: M 1080 396 R 1140 354 1210 310 1310 274 1440 284 1460 340 1380 380 1400 410 1260 450 1220 500 1088 540 Z, colour: meadow, into: viridian, toward: -40, load: 0.3, fade: 0.6, wet: 0.4, edge: 0.3, dry: 0.35}
