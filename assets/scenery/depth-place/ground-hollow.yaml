# The lamplit hollow behind the yarrow: the warmest light, in the darkest earth.
page: 05-depth
shown: ground
at: [0, 0]
depth: 36
draw:
  - {glow: [905, 335, 210, 140], colour: sienna with amber 0.3, load: 1.1, reserve: 0.6}
  - {wash: M 884 209 L 944 209 934 246 948 280 888 276 896 240 Z, colour: umber with sienna 0.3, load: 1.2, reserve: 0.6, wet: 0.4, grain: 1, dry: 0.2, rough: 8, ink: 0, pencil: 0.3}
  - {wash: M 812 356 L 822 326 838 316 842 286 866 266 896 270 918 262 944 280 972 284 986 308 1012 326 1022 356 996 374 950 384 880 380 840 374 Z, colour: sienna with amber 0.55, load: 0.9, into: sienna with sepia 0.5, toward: 10, fade: 1.25, wet: 0.3, rough: 8, grain: 0.9, ink: 0, pencil: 0.7}
  - {glow: [902, 324, 104, 68], colour: gamboge with amber 0.4, load: 0.75, reserve: 1}
  - {glow: [888, 316, 66, 54], colour: gamboge, load: 0.25, reserve: 1}
  - {glow: [884, 316, 44, 40], colour: gamboge, load: 0.14, reserve: 1}
  - {line: M 950 290 R 978 312 994 346, width: 9, colour: sienna, load: 0.35, belly: 1, reserve: 0, dry: 0.4, wet: 0.3, pencil: 0}
  - {wash: M 818 360 R 860 352 900 358 960 352 1016 358 990 378 900 386 Z, colour: ochre with amber 0.4, load: 0.75, into: sienna with sepia 0.6, toward: 90, fade: 1.7, wet: 0.3, dry: 0.1, rough: 5, ink: 0, pencil: 0.3}
  - along: M 812 362 R 834 308 858 266 916 260 976 282 1022 340 1000 380 920 390 830 380
    with:
      - {foliage: [0, 0, 5..11, 7..16], colour: peat with umber 0.3, load: 1.25, pencil: 0, ink: 0, every: 21, dab: 3.5, loose: 1, reserve: 0.8, edge: 0.2}
  - {line: M 0 0 R 2 8 -1 16 2 26, count: 9, at: [t(906 986) + -4..4, t(264 278 300)], scale: 0.5..1.2, turn: -14..14, width: 1.2, tip: 0.2, colour: sepia, load: 0.8, pencil: 0.4}
  - {use: ground-pebble, count: 6, at: [t(842 878 990) + -6..6, 360..370], scale: 0.3..0.6}
  - {line: M 880 262 L 880 288, brush: pen, width: 1.1}
  - at: [880, 312]
    rough: 0.3
    with:
      - {wash: M -7 -12 Q -13 0 -7 10 H 7 Q 13 0 7 -12 Z, colour: gamboge, load: 0.15, ink: 0.7}
      - {wash: M -9 -12 L -4 -19 H 4 L 9 -12 Z M -9 10 H 9 L 11 16 H -11 Z, colour: sepia, load: 1.2}
      - {line: M -5 -18 Q 0 -31 5 -18, brush: pen, width: 1.1}
life:
  - {seconds: 2.6, at: [880, 319], scale: wave(0.9 1.12), draw: [{leaf: [0, 0, 0, -13], width: 5.5, colour: amber, into: gamboge, load: 1, ink: 0}]}
