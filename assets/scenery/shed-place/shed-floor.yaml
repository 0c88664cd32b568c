# Planks run towards us and give out. The window lies across them in four pieces.
page: shed
shown: ground
depth: 20
draw:
  - {wash: M 296 602 H 1304 L 1430 696 R 1440 780 1300 822 1000 838 700 846 400 832 190 806 170 700 Z, colour: sienna with ochre 0.7, into: cream with rose 0.3, load: 0.72, fade: 0.55, toward: 90, reserve: 0.95, rough: 9, wet: 0.18, dry: 0.12, grain: 0.5, ink: 0, pencil: 0}
  - {oval: [t(380 680 960 1230), t(690 700 716 690), t(190 200 170 150), t(70 76 70 44)], count: 4, brush: drop, colour: shadow with rose 0.3, into: cobalt with rose 0.4, load: t(0.45 0.4 0.3 0.2), wet: 0.6, edge: 0.7, rough: 20}
  - {wash: M 296 604 H 1304 L 1380 668 R 1200 690 1000 680 860 646 690 680 600 740 400 756 220 690 Z, colour: cobalt with plum 0.25, into: cobalt with rose 0.4, load: 0.5, fade: 0.4, toward: 90, reserve: 0.3, wet: 0.55, rough: 16, ink: 0, pencil: 0}
  - {glow: [850, 716, 220, 80], colour: amber, load: 0.3, reserve: 0.2}
  - {wash: M 712 672 H 778 L 822 706 H 746 Z M 790 672 H 856 L 908 706 H 834 Z M 754 714 H 832 L 884 756 H 796 Z M 845 714 H 920 L 984 756 H 900 Z, colour: gamboge with cream 0.4, into: white, load: 0.3, reserve: 1, wet: 0.2, dry: 0.14, rough: 4, ink: 0, pencil: 0}
  - {stroke: [t(320 1280), 606, t(170 1430), 750..820], count: 17, width: 2, tip: 0.4, pencil: 0.5, colour: umber, load: 0.3..0.6, fade: 0.4, reserve: 0, dry: 0.3, rough: 1}
  - {line: M 216 664 L 296 604 H 1304 L 1388 666, width: 6, belly: 0.5, colour: umber with indigo 0.5, load: 0.6, reserve: 0, wet: 0.35, rough: 3}
  - {oval: [320..1280, 640..800, 0.8..2, 0.6..1.2], count: 36, colour: umber, load: 0.3..0.7, reserve: 0}
  - {stroke: [-9..-4, 0, 4..9, 0], count: 16, at: [420..1180, 650..790], turn: -40..40, width: 1.2, bend: -0.2..0.2, colour: ochre with gamboge 0.4, load: 0.8, reserve: 0.8}
