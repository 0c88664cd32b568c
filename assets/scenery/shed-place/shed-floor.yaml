# Planks run towards us and give out. The window lies across them in four pieces.
page: shed
shown: ground
depth: 20
draw:
  - {wash: M 480 678 H 1120 L 1176 874 R 1000 884 800 878 600 886 424 874 Z, colour: sienna with umber 0.5, into: ochre with rose 0.35, load: 1.05, fade: 0.55, toward: 90, rough: 6, wet: 0.12, grain: 0.35, edge: 1, ink: 0, pencil: 0}
  - {wash: M 480 676 H 1120 L 1164 836 R 1040 822 900 846 700 832 560 850 436 836 Z, colour: indigo with plum 0.3, into: dusk with plum 0.4, load: 0.75, fade: 0.3, toward: 90, reserve: 0.2, wet: 0.4, edge: 0.9, grain: 0.35, rough: 10, ink: 0, pencil: 0}
  - {glow: [790, 776, 200, 80], colour: amber with sienna 0.4, load: 0.85, reserve: 0.62, grain: 0.2}
  - {wash: M 684 738 H 752 L 768 764 H 694 Z M 762 738 H 830 L 854 764 H 779 Z M 697 771 H 772 L 793 806 H 710 Z M 784 771 H 860 L 892 806 H 806 Z, colour: gamboge with cream 0.5, into: white, load: 0.4, toward: 0, reserve: 1, wet: 0.16, dry: 0.08, rough: 2.4, ink: 0, pencil: 0}
  - {stroke: [t(510 1090), 680, t(460 1140), 870], count: 15, width: 1.4, tip: 1.6, belly: 0.7, pencil: 0.5, colour: sepia, into: sienna, load: 0.35..0.6, fade: 0.4, reserve: 0, dry: 0.3, rough: 1}
  - {line: M 436 836 L 480 680 H 1120 L 1164 836, width: 9, belly: 0.4, colour: sepia with indigo 0.5, load: 0.8, reserve: 0, wet: 0.5, rough: 3}
  - {stroke: [-9..-3, 0, 3..9, 0], count: 22, at: [500..1100, 720..866], turn: -40..40, width: 1.2, bend: -0.2..0.2, colour: ochre with gamboge 0.4, load: 0.9, reserve: 0.8}
