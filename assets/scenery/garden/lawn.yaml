shown: ground
depth: 430
draw:
  - {wash: M 0 432 H 1600 V 900 H 0 Z, colour: lime with gamboge 0.18, into: sap with viridian 0.4, load: 0.42, fade: 1.15, mingle: 0.75, dry: 0.13, rough: 6, ink: 0, pencil: 0}
  - {foliage: [40..1560, t(470 870), 60..150, 6..17], count: 44, turn: -4..4, dab: 11, colour: sap or viridian or ochre or olive, into: sap, load: 0.14..0.34, reserve: 0, rough: 6, wet: 0.05..0.55, dry: 0.15..0.5, edge: 0.9}
  # Shade from the wall and the apple tree, and a dark foreground to look past.
  - {wash: M 0 436 H 795 L 830 462 R 600 466 420 474 200 470 0 474 Z M 900 436 H 1600 V 470 R 1300 470 1100 464 926 463 Z, brush: shadow, colour: viridian with dusk 0.45, into: viridian, toward: 90, load: 0.75, rough: 7}
  - {foliage: [t(200 330 420), t(510 530 506), t(150 130 80), t(30 22 14)], count: 3, dab: 15, loose: 0.8, brush: shadow, colour: viridian with dusk 0.4, into: viridian with pine 0.3, load: 0.5, edge: 0.9}
  - {foliage: [t(110 1490), t(850 874 880 872 846), 170, 17], count: 7, dab: 10, loose: 0.7, colour: sap with viridian 0.5, into: pine with dusk 0.2, load: 0.3, fade: t(1.6 0.5 0.5 1.6), reserve: 0, wet: 0.35, dry: 0.2, rough: 5}
  - {wash: M 800 430 H 900 Q 905 462 935 490 H 745 Q 792 466 800 430 Z, colour: cream, into: ochre, load: 0.5, fade: 0.7, reserve: 0.92, wet: 0.25, rough: 7, dry: 0.2, ink: 0, pencil: 0.3}
  - along: M 40 480 H 480 L 270 860 H 40 Z
    with: &meadow
      - {use: tuft, count: 34, inside: true, scale: 0.6..1.3}
      - {count: 7, inside: true, with: [{use: daisy, count: 4, at: [-18..18, -5..5], scale: 0.6..1}]}
  - along: M 1280 480 H 1560 V 860 H 1190 Z
    with: *meadow
