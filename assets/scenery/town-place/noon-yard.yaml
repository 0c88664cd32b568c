# Hardly painted at all: the sun is on it.
page: 02-roots
shown: ground
at: [0, 0]
depth: 640
parts:
  # A length of wall 100 long, with its foot at the origin.
  coping:
    - {use: stone, count: 4, at: [t(-38 38), -31 + -1..1], stretch: [0.9, 0.5], colour: white, into: cream, load: 0.4}
    - {use: stone, count: 7, at: [-42..42, -22..-5], stretch: [0.5..0.8, 0.55], reserve: 0.25, load: 0.45, ink: 0.2, pencil: 0.4}
draw:
  - {wash: M 30 650 L 1590 656 1590 900 30 900 Z, colour: white, ink: 0, pencil: 0, rough: 2}
  - {wash: M 120 690 R 600 680 1100 668 1540 690 1500 770 1240 760 1000 800 700 850 300 850 Z, colour: honey with cream 0.5, into: cream with rose 0.2, toward: 90, load: 0.36, fade: 0.2, reserve: 0, wet: 0.85, dry: 0.25, rough: 20, pencil: 0}
  - {stroke: [0, 0, 60..170, -5..5], count: 14, at: [560..1380, 700..850], width: 4..12, belly: 1, brush: scumble, wet: 0.3, colour: honey or honey with rose 0.4, load: 0.2, pencil: 0}
  - {oval: [0, 0, 1..3, 0.8..1.4], count: 40, at: [600..1500, 690..860], colour: sienna or violet, load: 0.5, reserve: 0, pencil: 0.4}
  # The walls, with a gap for the lychgate.
  - colour: violet with honey 0.45
    into: honey with stone 0.4
    toward: 90
    load: 0.85
    fade: 0.7
    grain: 0.8
    rough: 2
    ink: 0.2
    with:
      - {wash: M 820 628 L 1122 627 V 660 L 820 657 Z}
      - {wash: M 1222 628 L 1590 636 V 682 L 1222 663 Z}
      - {wash: M 40 626 L 320 630 V 668 L 40 662 Z}
  - {use: coping, count: 3, at: [t(872 1072), t(658 660)]}
  - {use: coping, count: 3, at: [t(1276 1390 1520), t(664 670 677)], scale: t(1.1 1.3)}
  - {use: coping, count: 3, at: [t(80 280), t(662 667)], scale: 1.1}
  - {line: M 824 660 L 1120 663 M 1226 666 L 1580 685, width: 6, belly: 0.4, colour: violet with dusk 0.4, load: 0.75, reserve: 0, rough: 2.5, pencil: 0}
  - {use: long-grass, count: 9, at: [t(850 1110) + -14..14, 662], scale: 0.3..0.6}
  - {use: long-grass, count: 10, at: [t(1230 1560) + -14..14, t(667 685)], scale: 0.35..0.7}
  # Valerian, seeded in the top.
  - count: 3
    at: [t(1046 1248 1500), t(632 632 638)]
    with:
      - {foliage: [0, 2, 16, 9], dab: 4, loose: 0.9, colour: sap, into: bottle, load: 0.8, pencil: 0.3}
      - {foliage: [-14..14, -12..-3, 3.5, 3], count: 6, dab: 2, colour: rose with scarlet 0.4, load: 0.9, reserve: 0.9, pencil: 0.2}
  # Hopscotch.
  - {line: M 850 868 L 1040 812 1100 816 930 878 Z M 896 854 L 972 862 M 940 841 L 1010 848 M 980 829 L 1046 835 M 1012 820 L 1074 825 M 975 844 L 1013 832, width: 1.6, colour: cobalt with rose 0.3, load: 0.5, reserve: 0, dry: 0.5, rough: 1.5, pencil: 0.45}
