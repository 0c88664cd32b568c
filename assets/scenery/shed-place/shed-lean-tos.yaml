# One lean-to is boarded and takes the sun. The other is brick, and warm with what comes back off the floor.
page: shed
shown: always
depth: 6
draw:
  # Both are open above the top shelf.
  - {wash: M 66 362 L 436 256 V 470 H 66 Z M 1164 256 L 1534 362 V 470 H 1164 Z, colour: cerulean, into: cream with gamboge 0.3, load: 0.4, toward: 90, ink: 0, pencil: 0}
  - {foliage: [t(110 390), 440..452, 48, 22..40], count: 5, dab: 9, loose: 0.7, colour: lime, into: viridian, load: 0.45, wet: 0.3, reserve: 0.4, ink: 0}
  - {wash: M 1170 424 R 1250 398 1340 414 1430 404 1530 422 L 1530 466 H 1170 Z, colour: cobalt, into: viridian, load: 0.45, toward: 90, wet: 0.2, ink: 0}
  - {foliage: [t(1210 1490), 450..458, 44, 12..22], count: 5, dab: 8, loose: 0.6, colour: lime with ochre 0.4, into: viridian, load: 0.5, wet: 0.3, reserve: 0.6, ink: 0}
  - {line: M 190 326 V 460 M 312 292 V 460 M 1288 292 V 460 M 1410 326 V 460, width: 6, colour: umber with dusk 0.3, into: sienna, load: 0.8, reserve: 1, rough: 1.4}
  - {wash: M 66 460 H 436 V 664 H 66 Z, colour: cerulean with viridian 0.5, into: cream with viridian 0.25, load: 0.75, fade: 0.8, toward: 140, mingle: 0.15, grain: 0.4, rough: 4, ink: 0}
  - {glow: [130, 590, 150, 150], colour: gamboge with cream 0.6, load: 0.5, reserve: 0.7}
  - {stroke: [t(84 420), 464, t(84 420) + -2..2, 660], count: 11, width: 26..32, colour: viridian or cobalt or ochre, load: 0.05..0.25, reserve: 0, dry: 0.3, rough: 2.4}
  - {stroke: [t(100 404), 464, t(100 404) + -2..2, 600..660], count: 10, width: 1.4..2.6, belly: 0.9, colour: pine, load: 0.3..0.6, reserve: 0, dry: 0.25}
  - {wash: M 1164 460 H 1534 V 664 H 1164 Z, colour: shadow with rose 0.35, into: cream with rose 0.3, load: 0.8, fade: 0.75, toward: 40, mingle: 0.2, grain: 0.4, rough: 4, ink: 0}
  - count: 10
    at: [odd(0 18), t(478 652)]
    with:
      - {box: [t(1176 1476), -8, 33, 15], count: 9, when: -2..3, round: 2, colour: brick or sienna or plum or ochre, load: 0.08..0.3, reserve: 0, rough: 2, dry: 0.2}
  - {wash: M 66 660 H 436 V 874 R 300 880 150 872 26 868 Z, colour: stone with dusk 0.4, into: cream with ochre 0.5, load: 0.9, fade: 0.7, toward: 105, wet: 0.12, grain: 0.5, rough: 7, ink: 0}
  - {wash: M 1164 660 H 1534 L 1574 868 R 1440 878 1300 872 1164 876 Z, colour: umber with shadow 0.5, into: ochre with rose 0.4, load: 0.75, fade: 0.55, toward: 80, wet: 0.12, grain: 0.5, rough: 7, ink: 0}
  # Flagstones.
  - count: 2
    at: [t(0 1600), 0]
    stretch: [t(1 -1), 1]
    with:
      - {line: M 60 696 L 430 698 M 52 742 L 430 740 M 42 798 L 430 802 M 150 662 l -5 34 M 270 662 l -3 35 M 370 662 v 35 M 104 697 l -8 44 M 214 697 l -6 44 M 330 698 l -3 43 M 150 742 l -9 57 M 284 741 l -5 59 M 92 800 l -12 56 M 220 800 l -8 62 M 352 801 l -3 60, width: 2, belly: 0.7, colour: umber with dusk 0.4, load: 0.45, reserve: 0, dry: 0.3, rough: 2}
      - {line: M 66 662 H 436, width: 12, colour: indigo with sepia 0.5, load: 0.55, reserve: 0, wet: 0.5}
      - {wash: M 22 350 L 436 222 V 262 L 66 366 Z, colour: sepia with plum 0.3, into: indigo, load: 1.15, rough: 3, ink: 0}
      - {stroke: [t(70 400), t(340 238), t(100 414), t(356 267)], count: 7, width: 8, colour: sienna with ochre 0.3, into: umber, load: 1, reserve: 1}
      - {line: M 66 366 V 662, width: 9, colour: umber, load: 1, reserve: 1}
  - {glow: [170, 770, 170, 70], colour: gamboge with cream 0.6, load: 0.5, reserve: 0.6}
  - {glow: [t(400 1210), 740, 80, 120], count: 2, colour: dusk with plum 0.3, load: 0.35, reserve: 0}
  # Sun comes over the half walls, and leaves have blown in.
  - {wash: M 110 742 H 204 L 232 812 H 124 Z M 216 742 H 322 L 366 812 H 245 Z M 1270 742 H 1366 L 1408 812 H 1298 Z M 1379 742 H 1480 L 1536 812 H 1422 Z, colour: gamboge with cream 0.6, into: cream, load: 0.45, reserve: 0.7, wet: 0.3, edge: 0.2, rough: 4, ink: 0, pencil: 0}
  - {use: loose-leaf, count: 22, at: [t(1200 1540) + -14..14, 664..700], colour: amber or brick or ochre, load: 0.8, reserve: 1}
  - {oval: [50..170, 680..860, 3, 1.8], count: 16, colour: rose, load: 0.8, ink: 0}
