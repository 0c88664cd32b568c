# The right of the lane: frosted turf under the willow, and a bank of bramble and snowdrops at our feet.
page: 01-soil
shown: ground
depth: 62
draw:
  - {foliage: [1490, 520, 62, 40], dab: 9, loose: 0.6, colour: viridian with cobalt 0.6, into: dusk with viridian 0.5, toward: 90, load: 0.3, fade: 2, reserve: 0.4, wet: 0.4, pencil: 0.3}
  - {wash: M 1262 592 L 1266 562 1380 536 1540 530 1560 590 1530 640 1552 700 1470 716 1380 690 1420 668 1330 640 1370 622 1300 606 Z, colour: viridian with dusk 0.4, into: viridian with cream 0.5, toward: 90, mingle: 0.3, load: 0.65, fade: 0.45, reserve: 0.75, wet: 0.6, dry: 0.3, rough: 12, ink: 0, pencil: 0}
  - {stroke: [-40..-20, 0, 20..50, 2], count: 7, at: [1390..1500, t(586 690)], width: 4..8, belly: 1, colour: viridian with dusk 0.4, load: 0.3, reserve: 0, dry: 0.3, wet: 0.3, rough: 2}
  - {stroke: [0, 0, -8..10, -36..-14], count: 20, at: [t(1246 1272) + -6..6, t(604 560)], width: 1..1.8, tip: 0.2, bend: -0.15..0.15, colour: ochre or sienna with ochre 0.5 or olive, load: 0.5..0.8, reserve: 0.3, pencil: 0.5}
  - {wash: M 1270 858 R 1340 816 1400 770 1470 730 1524 724 1530 800 1500 854 1400 866 Z, colour: lime with ochre 0.5, into: viridian with dusk 0.4, toward: -20, mingle: 0.4, load: 0.45, fade: 1.5, reserve: 0.3, wet: 0.45, dry: 0.2, rough: 9, ink: 0, pencil: 0}
  - {foliage: [t(1440 1486 1506), t(790 790 760), t(50 44 26), t(36 52 44)], count: 3, dab: 8, loose: 0.8, colour: olive with viridian 0.5, into: pine with indigo 0.5, toward: 70, load: 0.55, fade: 2, reserve: 0.6, wet: 0.25, pencil: 0.2}
  - {foliage: [1456, 826, 56, 12], dab: 6, loose: 0.9, colour: indigo with pine 0.4, load: 0.6, reserve: 0, wet: 0.35, pencil: 0}
  - {line: M 0 0 Q -6 -50 -40 -46, count: 7, at: [t(1380 1530), t(830 750)], stretch: [0.3..1.1, 0.6..1.3], width: 1.6, tip: 0.3, colour: plum with umber 0.5, load: 0.8, reserve: 0.3, pencil: 0.7}
  - {use: tuft, count: 12, at: [t(1310 1490) + -10..10, 840..858], scale: 0.7..1.4}
  # The hut's shade, for the white goat to be seen against.
  - {foliage: [1410, 616, 76, 30], dab: 9, loose: 0.5, colour: viridian with dusk 0.5, into: viridian with cobalt 0.4, load: 0.45, reserve: 0, wet: 0.5, pencil: 0}
  # Frost.
  - {foliage: [1380..1510, t(654 694), 34, 4], count: 3, dab: 4, loose: 0.9, brush: lift, dry: 0.5}
  # Snowdrops.
  - count: 8
    at: [t(1470 1530) + -8..8, t(846 800) + -10..10]
    with:
      - {line: M 0 0 Q -2 -20 5 -17, width: 1.2, colour: pine, load: 0.8, pencil: 0.6}
      - {petal: [5, -18, 6, -8], width: 6, colour: white, reserve: 1, ink: 0.2, pencil: 0.7}
