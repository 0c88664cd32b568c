# The deepest dark in the room is under it.
page: shed
shown: always
at: [248, 238]
scale: 0.72
depth: 100
draw:
  - {wash: M 776 500 H 1136 L 1144 630 H 764 Z, colour: indigo with sepia 0.5, into: indigo with plum 0.3, load: 1.35, fade: 0.8, toward: 90, reserve: 0.6, wet: 0.25, rough: 5, ink: 0}
  - {line: M 800 510 V 596 M 1108 510 V 596, width: 11, colour: sepia, load: 1.4, reserve: 1}
  - {wash: M 770 506 H 788 L 786 634 H 771 Z M 1120 506 H 1138 L 1137 634 H 1122 Z, brush: wood, colour: sepia, into: sienna with ochre 0.3, toward: 90, load: 1.2, fade: 0.9, dry: 0, shade: 5}
  - {wash: M 784 472 H 1128 L 1148 498 Q 950 501 758 498 Z, colour: ochre with umber 0.4, into: ochre with sienna 0.4, load: 1.05, toward: 0, rough: 2, grain: 0.7, ink: 0.3}
  - {wash: M 758 498 Q 950 501 1148 498 V 514 Q 950 517 759 514 Z, brush: wood, colour: sienna with umber 0.4, into: umber, load: 1.2, dry: 0.04, rough: 2}
  - {line: M 790 481 H 1090 M 840 490 H 1130 M 780 506 H 920 M 970 508 H 1120, brush: pen, load: 0.6, belly: 1, dry: 0.35}
  # Twine.
  - {oval: [792, 493, 16, 3], brush: shadow, colour: umber}
  - {oval: [784, 484, 11, 10], colour: cream with ochre 0.6, into: sienna, load: 0.9, shade: 5}
  - {line: M 774 481 Q 784 475 794 485 M 778 494 Q 762 503 766 521 Q 770 533 764 546, brush: pen, colour: ochre, into: ochre, width: 1.4, reserve: 0.8}
