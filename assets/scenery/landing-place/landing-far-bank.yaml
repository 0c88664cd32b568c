# The far bank: two pale ridges, bare woods, and Mrs Arden's house with its step.
page: 01-soil
shown: ground
depth: 20
draw:
  - {wash: M 720 372 R 820 350 930 362 1040 346 1150 322 1260 330 1380 362 1500 392 L 1520 420 H 720 Z, colour: cobalt with cerulean 0.3, into: cobalt with rose 0.4, load: 0.3, fade: 0.1, toward: 90, reserve: 0.3, wet: 0.12, rough: 4, ink: 0, pencil: 0}
  - {line: M 760 362 R 820 350 930 362 1040 346 1150 322 1260 330 1380 356, width: 0.5, colour: cobalt, load: 0.1, reserve: 0, pencil: 0.6}
  - {wash: M 900 400 R 1020 384 1120 390 1260 376 1400 386 1560 400 L 1560 432 H 900 Z, colour: cobalt with cerulean 0.5, into: cream, load: 0.3, fade: 0.8, toward: 90, reserve: 0, wet: 0.25, rough: 5}
  - {foliage: [t(1010 1076 1122 1236 1290 1420 1500), t(412 404 410 402 412 408 414), 24..40, t(10 20 13 22 12 16 10)], count: 7, dab: 7, loose: 0.5, colour: shadow with cobalt 0.5, into: cobalt with rose 0.3, load: 0.3..0.46, fade: 0.6, reserve: 0, wet: 0.35, pencil: 0.4}
  - {leaf: [0, 0, 1, -72..-54], count: 3, at: [t(1256 1269 1288), 424], width: 12, widest: 0.35, colour: cobalt with shadow 0.5, load: 0.2, edge: 0.2, reserve: 0, rough: 3, wet: 0.45, pencil: 0.5}
  - {wash: M 980 428 R 1100 421 1250 423 1400 424 1560 430 L 1550 437 1200 436 990 434 Z, colour: ochre with lime 0.5, into: viridian with cobalt 0.4, load: 0.4, mingle: 0.7, reserve: 0.6, dry: 0.15, ink: 0, pencil: 0.5}
  - at: [1204, 429]
    scale: 1.2
    with:
      - {wash: M -28 0 V -24 H 16 V 0 Z, colour: white, into: cream, load: 0.5, ink: 0.15, pencil: 0.7}
      - {wash: M 16 0 V -24 L 22 -39 31 -23 V -1 Z, colour: cobalt with shadow 0.5, load: 0.5, ink: 0, pencil: 0.6}
      - {wash: M -32 -22 Q -28 -38 -20 -42 L 22 -41 17 -22 Z, colour: ochre, into: shadow with ochre 0.4, load: 0.55, ink: 0.12, pencil: 0.7}
      - {box: [-14, -50, 5, 10], colour: shadow with sienna 0.3, load: 0.6, ink: 0, pencil: 0.6}
      - {box: [-10, -20, 10, 20], colour: gamboge, load: 0.4, ink: 0, pencil: 0.6}
      - {box: [t(-22 5), -16, 5, 6], count: 2, colour: gamboge, into: amber, load: 0.8, ink: 0.1, pencil: 0.6}
      - {box: [-13, 0, 17, 3], colour: shadow, load: 0.5, ink: 0, pencil: 0.6}
