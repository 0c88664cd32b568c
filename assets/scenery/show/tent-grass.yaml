# Grass in the tent's shade, worn to straw from the flap, with the sun let in along it.
page: show
shown: always
depth: 20
draw:
  - ink: 0
    pencil: 0
    with:
      - {wash: M 56 470 L 300 440 900 428 1200 430 1520 440 R 1560 560 1562 720 1500 826 1280 850 1060 850 600 830 90 790 44 640 Z, colour: sap with viridian 0.4, into: lime with ochre 0.4, load: 0.7, fade: 0.65, toward: 85, mingle: 0.5, wet: 0.55, edge: 0.25, dry: 0.18, rough: 26}
      - {foliage: [t(1230 1470), 440, 56, 10], count: 4, dab: 7, colour: viridian with violet 0.4, load: 0.4, reserve: 0, wet: 0.55}
      - {wash: M 1000 440 L 1140 436 R 1150 560 1140 700 1240 800 1260 840 1070 846 1040 700 Z, colour: ochre with lime 0.3, into: ochre with sienna 0.3, load: 0.5, reserve: 0.6, wet: 0.6, dry: 0.3, rough: 16}
      - {wash: M 960 424 L 1160 426 Q 1240 470 1340 520 L 1130 590 1000 520 Z, colour: cream with lime 0.4, into: lime with gamboge 0.4, load: 0.35, fade: 1.5, toward: 60, reserve: 0.9, wet: 0.5, dry: 0.2, edge: 0.1, rough: 14}
      - {foliage: [t(1050 1130) + -20..20, t(450 700), 24..44, 4..8], count: 11, dab: 5, loose: 0.8, colour: sap or ochre or olive, load: 0.28, reserve: 0, wet: 0.3, dry: 0.3}
      # The shadows of the two near tables.
      - {wash: M 980 500 L 1040 540 Q 1090 680 1130 810 L 1050 836 900 820 Z, colour: pine with dusk 0.5, into: viridian with violet 0.5, load: 0.75, fade: 0.6, toward: 0, reserve: 0, wet: 0.45, rough: 10}
      - {wash: M 1180 630 H 1470 R 1496 710 1476 780 1350 796 1180 780 Z, colour: pine with indigo 0.6, into: viridian with dusk 0.4, load: 1.35, fade: 0.25, toward: 90, reserve: 0.1, wet: 0.7, edge: 0.1, rough: 16}
      - {glow: [100, 560, 60, 130], colour: pine with dusk 0.5, load: 0.5, reserve: 0}
      - {foliage: [1120..1480, 786..826, 30..60, 6..11], count: 9, dab: 7, loose: 0.7, colour: sap or viridian or olive, load: 0.3, reserve: 0, wet: 0.3, dry: 0.2}
      - {stroke: [0, 0, 10..26, -7..3], count: 46, at: [1050..1280, 450..830], width: 1.2..2.4, belly: 1, colour: olive or ochre or cream, load: 0.6, reserve: 0.4}
  - {use: tuft, count: 9, at: [t(1130 1480) + -20..20, 786..826], scale: 0.7..1.3}
  - {use: tuft, count: 4, at: [t(80 40), t(500 660)], scale: 0.6..1}
