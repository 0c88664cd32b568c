# The right of the lane: frosted grass and last year's reeds, running out into paper.
page: 01-soil
shown: ground
depth: 70
draw:
  - {wash: M 1330 640 R 1400 612 1500 604 1570 626 1550 700 1570 770 1470 812 1340 824 1300 790 1350 730 1370 680 Z, colour: lime with ochre 0.45, into: viridian with cerulean 0.5, load: 0.5, fade: 0.5, toward: 70, mingle: 0.5, reserve: 0, rough: 12, dry: 0.3, wet: 0.25}
  - {foliage: [t(1480 1500 1430), t(640 690 770), 70, 9], count: 3, dab: 8, loose: 0.8, colour: viridian with dusk 0.5, load: 0.4, reserve: 0, wet: 0.3}
  - {stroke: [0, 0, -8..14, -66..-26], count: 44, at: [1400..1560, 608..626], width: 1..2.4, tip: 0.2, bend: -0.15..0.15, colour: ochre or sienna with ochre 0.5 or olive, load: 0.5..0.9, reserve: 0.4, pencil: 0.35}
  - {use: tuft, count: 16, at: [t(1380 1366 1316) + 0..110, t(680 820)], scale: t(0.6 1.4)}
  # Snowdrops.
  - count: 9
    at: [1390..1460, 762..790]
    with:
      - {line: M 0 0 Q -2 -20 5 -17, width: 1.2, colour: pine, load: 0.8, pencil: 0.4}
      - {petal: [5, -18, 6, -8], width: 6, colour: white, reserve: 1, ink: 0.3, pencil: 0.5}
