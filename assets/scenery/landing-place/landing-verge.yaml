# The right of the lane: a rail, frosted grass and last year's reeds, running out into paper.
page: 01-soil
shown: ground
depth: 70
draw:
  - {foliage: [1470, 632, 96, 24], dab: 9, loose: 0.7, colour: ochre with olive 0.4, into: viridian with dusk 0.5, load: 0.5, reserve: 0, wet: 0.35, dry: 0.2, pencil: 0.2}
  - {stroke: [0, 0, -8..14, -60..-22], count: 50, at: [1440..1556, 608..630], width: 1..2.2, tip: 0.2, bend: -0.15..0.15, colour: ochre or sienna with ochre 0.5 or olive, load: 0.4..0.8, reserve: 0.3, pencil: 0.35}
  - {foliage: [1400, 800, 150, 30], turn: -8, dab: 12, loose: 0.8, colour: ochre with lime 0.5, into: viridian with cobalt 0.4, mingle: 0.6, load: 0.42, reserve: 0, wet: 0.35, dry: 0.3, pencil: 0}
  - {foliage: [1440, 764, 80, 34], turn: -12, dab: 8, loose: 0.9, colour: viridian with cobalt 0.4, into: pine with dusk 0.6, toward: 90, load: 0.3, fade: 2, reserve: 0, wet: 0.4, pencil: 0.2}
  - {line: M 1250 806 L 1248 726 M 1366 794 L 1368 716 M 1506 780 L 1512 708, width: 8, colour: ochre with stone 0.5, into: umber with dusk 0.4, load: 0.55, fade: 1.5, reserve: 0.9, dry: 0.2, rough: 1.4, pencil: 0.7}
  - {line: M 1238 742 Q 1380 734 1540 720 M 1240 774 Q 1380 768 1530 752, width: 6, colour: stone with umber 0.4, into: shadow, load: 0.6, fade: 0.5, reserve: 0.8, dry: 0.3, rough: 1.4, pencil: 0.6}
  - {use: tuft, count: 18, at: [t(1236 1530) + -10..10, t(812 800 780) + -8..14], scale: 0.7..1.3}
  # Snowdrops.
  - count: 8
    at: [1450..1500, 800..820]
    with:
      - {line: M 0 0 Q -2 -20 5 -17, width: 1.2, colour: pine, load: 0.8, pencil: 0.4}
      - {petal: [5, -18, 6, -8], width: 6, colour: white, reserve: 1, ink: 0.3, pencil: 0.5}
