# Planks run towards us and give out. The window lies across them in four pieces.
page: shed
shown: ground
depth: 20
draw:
  - {wash: M 470 590 H 1230 L 1470 850 R 1300 876 1000 868 700 882 400 866 160 858 L 126 790 Z, colour: sienna with umber 0.5, into: ochre with rose 0.35, load: 1.05, fade: 0.55, toward: 90, rough: 10, wet: 0.12, dry: 0.06, grain: 0.35, edge: 1, ink: 0, pencil: 0}
  - {wash: M 470 588 H 1230 L 1420 810 R 1240 810 1060 790 900 826 640 812 420 836 150 830 L 130 786 Z, colour: indigo with plum 0.3, into: dusk with plum 0.4, load: 0.8, fade: 0.3, toward: 90, reserve: 0.2, wet: 0.4, edge: 0.9, grain: 0.35, rough: 14, ink: 0, pencil: 0}
  - {glow: [770, 728, 300, 120], colour: amber with sienna 0.4, load: 0.85, reserve: 0.62, grain: 0.2}
  - {wash: M 684 662 L 786 672 770 706 648 694 Z M 800 673 L 910 685 904 720 784 707 Z M 640 703 L 766 715 746 768 596 752 Z M 780 716 L 902 729 894 784 762 770 Z, colour: gamboge with cream 0.5, into: white, load: 0.4, toward: 0, reserve: 1, wet: 0.16, dry: 0.08, rough: 3, ink: 0, pencil: 0}
  - {stroke: [t(500 1200), 592, t(100 1384), 846], count: 15, width: 1.6, tip: 1.6, belly: 0.7, pencil: 0.5, colour: sepia, into: sienna, load: 0.35..0.6, fade: 0.4, reserve: 0, dry: 0.3, rough: 1}
  - {line: M 140 784 L 470 592 H 1230 L 1390 784, width: 12, belly: 0.4, colour: sepia with indigo 0.5, load: 0.8, reserve: 0, wet: 0.5, rough: 3}
  - {oval: [320..1280, 660..850, 0.8..2.4, 0.6..1.4], count: 36, colour: umber, load: 0.4..0.9, reserve: 0}
  - {stroke: [-12..-4, 0, 4..12, 0], count: 22, at: [480..1100, 680..850], turn: -40..40, width: 1.4, bend: -0.2..0.2, colour: ochre with gamboge 0.4, load: 0.9, reserve: 0.8}
