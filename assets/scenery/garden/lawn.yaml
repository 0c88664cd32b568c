# One quiet wash, a tone deeper than the paths, so that the bed stands out of it.
shown: ground
until: 05-depth
depth: 430
parts:
  drift:
    - {foliage: [4, -1, 40..60, 7..11], dab: 6, loose: 0.7, colour: sap, into: viridian, load: 0.22, fade: 1.7, reserve: 0, wet: 0.45}
    - {use: tuft, count: 4, at: [-34..34, -4..7], scale: 0.6..1.4}
    - {use: daisy, count: 0..5, at: [-30..30, -5..5], scale: 0.6..1.1}
draw:
  - {wash: M -20 440 L 780 432 790 500 H 910 L 920 432 1620 440 R 1630 540 1570 620 1580 740 1530 850 1250 872 900 878 500 880 240 874 60 836 26 700 20 600 -20 540 Z, colour: lime with sap 0.4, into: sap with viridian 0.6, load: 0.54, fade: 1.15, mingle: 0.7, dry: 0.08, rough: 26, wet: 0.14, ink: 0, pencil: 0}
  - {oval: [t(330 120 1290 1450), t(660 650 680 630), t(110 110 80 110), t(50 36 70 30)], count: 4, brush: drop, colour: lime with cream 0.3, into: lime, load: 0.3, reserve: 0.4, rough: 18, ink: 0, pencil: 0}
  - {oval: [t(440 250 1250 1290), t(540 846 590 810), t(70 80 50 90), t(30 22 44 34)], count: 4, brush: drop, colour: viridian, into: cerulean, load: 0.17, wet: 0.45, edge: 0.8, rough: 20}
  - {foliage: [t(130 250 1330 1500), t(640 670 660 660), t(60 70 50 50), t(12 16 13 11)], count: 4, dab: 7, loose: 0.9, colour: sap, into: viridian, load: 0.13, fade: 1.5, reserve: 0, wet: 0.45, dry: 0.2}
  - {use: tuft, count: 10, at: [odd(220 1390) + -140..140, 610..720], scale: 0.35..0.6, pencil: 0}
  - {oval: [odd(240 1370) + -130..130, 600..730, 1.6..2.4, 1.2..1.7], count: 24, colour: white, ink: 0, pencil: 0}
  # Shade from the wall and the apple tree.
  - {wash: M 0 436 H 795 L 830 462 R 600 466 420 474 200 470 0 474 Z M 900 436 H 1600 V 470 R 1300 470 1100 464 926 463 Z, brush: shadow, colour: viridian with shadow 0.4, into: viridian, toward: 90, load: 0.55, fade: 0.5, rough: 10, wet: 0.35}
  - {wash: M 800 430 H 900 Q 905 462 935 494 H 745 Q 792 466 800 430 Z, colour: cream with ochre 0.5, into: ochre with amber 0.2, load: 0.42, fade: 0.7, reserve: 0.92, wet: 0.35, rough: 9, dry: 0.2, ink: 0, pencil: 0}
  - {use: drift, count: 3, at: [t(110 1500 1250), t(570 590 846)]}
