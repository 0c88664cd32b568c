# Planks run towards us and give out. The window lies across them in four pieces.
page: shed
shown: ground
depth: 20
draw:
  - {wash: M 398 602 H 1202 L 1400 756 V 850 H 200 V 756 Z, colour: umber with sepia 0.2, into: ochre with sienna 0.3, load: 1.05, fade: 0.2, toward: 90, reserve: 0.95, rough: 5, wet: 0.15, dry: 0.14, grain: 0.5, ink: 0, pencil: 0}
  - {foliage: [440..1160, 660..790, 60..130, 6..14], count: 12, dab: 11, colour: sienna or shadow or umber, load: 0.1..0.2, reserve: 0, wet: 0.4, dry: 0.3}
  - {wash: M 712 672 H 778 L 822 706 H 746 Z M 790 672 H 856 L 908 706 H 834 Z M 754 714 H 832 L 884 756 H 796 Z M 845 714 H 920 L 984 756 H 900 Z, colour: gamboge with cream 0.6, into: cream, load: 0.55, reserve: 0.92, wet: 0.32, dry: 0.2, rough: 4, ink: 0, pencil: 0}
  - {stroke: [t(420 1180), 606, t(290 1310), 740..800], count: 14, width: 2.2, tip: 0.4, pencil: 0.5, colour: sepia, load: 0.3..0.6, fade: 0.4, reserve: 0, dry: 0.3, rough: 1}
  - {line: M 326 664 L 398 604 H 1202 L 1276 666, width: 14, belly: 0.5, colour: sepia with indigo 0.4, load: 0.65, reserve: 0, wet: 0.5, rough: 4}
  - {oval: [420..1180, 640..790, 0.8..2, 0.6..1.2], count: 50, colour: sepia, load: 0.3..0.7, reserve: 0}
  - {stroke: [-9..-4, 0, 4..9, 0], count: 16, at: [480..1120, 650..780], turn: -40..40, width: 1.2, bend: -0.2..0.2, colour: ochre with gamboge 0.4, load: 0.8, reserve: 0.8}
