# The meadow between the river and the wall, and the lane through it.
shown: ground
depth: 190
parts:
  reeds:
    - {stroke: [-7..7, 0, -10..12, -22..-9], count: 9, width: 0.9..1.4, tip: 0.2, bend: -0.15..0.15, colour: olive or pine or ochre, load: 0.7..1.1, pencil: 0.4}
draw:
  - {line: M 780 196 R 850 226 930 258 1040 284 1180 300 1360 318 1600 350, width: 13, colour: pine with dusk 0.5, load: 0.6, reserve: 0, wet: 0.5, rough: 3}
  - wash: M 0 236 R 200 208 420 196 640 190 770 198 840 230 925 263 1035 289 1180 305 1360 323 1600 354 L 1600 440 H 0 Z
    colour: lime with cream 0.3
    into: sap with viridian 0.35
    load: 0.48
    fade: 1.15
    toward: 90
    mingle: 0.35
    rough: 3
    dry: 0.08
    ink: 0
    pencil: 0.6
    with:
      - {foliage: [0, 0, 30..80, 3..8], count: 50, inside: true, dab: 6, colour: sap or viridian or ochre, load: 0.15..0.35, reserve: 0, wet: 0.1..0.5, dry: 0.3}
      - {use: tuft, count: 70, inside: true, scale: 0.25..0.45}
  # Hedges and small trees stand behind the roofs, to throw them forward.
  - {along: M 340 232 R 450 214 560 208 700 204 790 214, with: [{every: 26..46, upright: true, with: [{foliage: [0, -26..-6, 24..38, 16..30], dab: 8, loose: 0.45, colour: viridian with lime 0..0.6, into: viridian with dusk 0.3..0.6, load: 0.45, fade: 1.9, wet: 0.3, reserve: 0.85}]}]}
  - {wash: M 250 346 R 420 326 600 320 780 316 880 300 960 284 L 1040 298 R 960 322 900 346 896 390 902 440 L 798 440 R 812 396 796 360 640 354 440 356 250 366 Z, colour: cream, into: ochre with rose 0.2, load: 0.5, fade: 0.9, mingle: 0.6, reserve: 0.95, rough: 4, dry: 0.15, ink: 0, pencil: 0.6}
  - {line: M 420 342 R 620 338 800 336 900 318 980 298 M 838 430 R 846 384 826 350 M 868 430 R 870 380 884 340, width: 2.6, belly: 1, brush: scumble, colour: sienna, dry: 0.4, load: 0.45, rough: 2}
  - {oval: [430..900, 326..350, 1..2.4, 0.6..1.1], count: 50, colour: umber or shadow, load: 0.5, reserve: 0}
  - {along: M 790 208 R 840 232 900 255, with: [{every: 12..24, upright: true, with: [{use: reeds}]}]}
  - {along: M 1130 301 R 1250 312 1420 331, with: [{every: 12..34, upright: true, with: [{use: reeds}]}]}
