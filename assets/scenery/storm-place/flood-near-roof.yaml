# The ridge of a drowned shed, which is the nearest and darkest thing.
page: 04-storm
at: [0, 0]
shown: ground
depth: 770
draw:
  - {wash: M 96 812 L 140 752 Q 240 764 352 762 L 412 822 Q 260 836 96 812 Z, colour: pitch, into: night, load: 1.25, ink: 0, toward: 100, fade: 0.8, rough: 3, dry: 0.04}
  - {line: M 250 762 L 352 762 410 820, colour: lamp, load: 0.8, width: 2.4, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {line: M 142 753 L 250 762 M 132 776 Q 240 788 366 784 M 150 800 Q 260 810 380 806, colour: moonlit with cobalt 0.5, load: 0.8, width: 2, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - {stroke: [0, 0, -5, 14], colour: dusk, load: 0.8, width: 1.4, belly: 0.9, reserve: 0.6, pencil: 0, count: 18, at: [fan(150 350), t(766 806)]}
  - at: [170, 820]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [1.68, 1.2]}
  - at: [330, 828]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [1.8, 1.2]}
