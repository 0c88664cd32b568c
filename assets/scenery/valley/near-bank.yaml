# The meadow between the river and the wall, and the lane through it.
shown: ground
depth: 190
parts:
  reeds:
    - {stroke: [-7..7, 0, -10..12, -22..-9], count: 7, width: 0.8..1.2, tip: 0.2, bend: -0.15..0.15, colour: olive or viridian or ochre, load: 0.5..0.95, pencil: 0.4}
  # Trees in the haze: one pale puddle, and a second touch on the side away from the sun.
  hazy-tree:
    - {line: M 0 0 L 1 -30, width: 2.4, tip: 0.4, colour: umber with shadow 0.5, load: 0.7}
    - {foliage: [-9..9, t(-22 -52), t(30 17), 16], count: 4, dab: 7, loose: 0.5, colour: lime with viridian 0.2..0.7, into: viridian with cerulean 0.5, load: 0.45, mingle: 1, wet: 0.3, edge: 0.3, reserve: 0.95}
    - {foliage: [6..18, t(-14 -42), t(20 10), 7], count: 3, dab: 5, loose: 0.8, colour: viridian, into: dusk with viridian 0.4, load: 0.36, reserve: 0, wet: 0.4}
draw:
  - {along: M 800 214 R 850 232 930 264 1040 290 1180 306 1360 324, with: [{every: 26..60, upright: true, with: [{foliage: [6, -6..-2, 18..40, 3..6], dab: 6, colour: pine with dusk 0.3, into: viridian, load: 0.25..0.55, reserve: 0, wet: 0.2..0.6}]}]}
  - wash: M -160 266 R 0 250 200 226 420 208 640 196 770 202 815 214 842 234 884 244 925 263 1035 289 1110 294 1180 307 1260 309 1360 325 1600 348 1760 352 L 1760 440 H -160 Z
    colour: lime with cream 0.55
    into: sap with viridian 0.4
    load: 0.34
    fade: 1.05
    toward: 90
    mingle: 0.7
    rough: 6
    dry: 0.17
    ink: 0
    pencil: 0.6
    with:
      - {foliage: [0, 0, 30..80, 3..8], count: 56, inside: true, dab: 6, colour: sap or viridian or ochre, load: 0.12..0.32, reserve: 0, wet: 0.1..0.5, dry: 0.25}
      - {foliage: [0, 0, 30..70, 2..4], count: 20, inside: true, dab: 7, brush: lift, dry: 0.4}
      - {use: tuft, count: 40, inside: true, scale: 0.22..0.4}
  # They stand behind the roofs, to throw them forward.
  - {use: hazy-tree, count: 8, at: [t(370 590) + -8..8, t(238 222)], scale: t(0.8 1.15 0.6 0.5 0.75 0.55 1 1.5)}
  - {use: hazy-tree, count: 3, at: [t(750 812), t(208 226)], scale: t(1.3 1.45 0.7)}
  - {foliage: [t(536 556), t(166 180), t(8.5 7), t(58 44)], count: 2, dab: 5, loose: 0.35, colour: viridian with lime 0.2, into: pine with dusk 0.4, load: 0.5, fade: 1.2, wet: 0.25, reserve: 0.7}
  - {wash: M 250 346 R 420 326 600 320 780 316 880 300 960 284 L 1040 298 R 960 322 900 346 896 390 902 440 L 798 440 R 812 396 796 360 640 354 440 356 250 366 Z, colour: cream, into: ochre with rose 0.2, load: 0.26, fade: 1, mingle: 0.8, reserve: 0.95, rough: 8, wet: 0.1, dry: 0.22, ink: 0, pencil: 0}
  - {line: M 420 342 R 620 338 800 336 900 318 980 298 M 838 430 R 846 384 826 350 M 868 430 R 870 380 884 340, width: 2.6, belly: 1, brush: scumble, colour: sienna, dry: 0.55, load: 0.3, rough: 2.5}
  - {oval: [430..900, 326..350, 1..2.4, 0.6..1.1], count: 26, colour: umber or shadow, load: 0.4, reserve: 0}
  - {along: M 790 208 R 840 232 900 255, with: [{every: 8..44, upright: true, with: [{use: reeds}]}]}
  - {along: M 1130 301 R 1250 312 1420 331, with: [{every: 8..70, upright: true, with: [{use: reeds}]}]}
