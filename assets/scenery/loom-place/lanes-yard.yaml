# The brow of the hill: the nearest snow, left almost as paper.
page: 06-loom
shown: ground
depth: 690
at: [0, 0]
draw:
  - {wash: M 20 690 L 420 660 R 700 690 900 716 1040 770 1180 820 1330 890 L 1300 905 H 20 Z, colour: cream with rose 0.25, into: white, load: 0.25, toward: 0, ink: 0, rough: 5, edge: 0.2, pencil: 0.5}
  - {wash: M 40 744 L 430 724 760 738 770 758 R 680 770 600 764 520 792 400 796 300 830 150 812 44 820 Z, colour: snowblue, into: heather, load: 0.5, reserve: 0, pencil: 0, toward: 20, fade: 0.6, wet: 0.35, rough: 8}
  - {wash: M 40 790 R 300 780 560 790 720 820 700 872 520 884 380 850 200 856 50 850 Z, colour: frost, into: frost with rose 0.3, load: 0.6, reserve: 0, pencil: 0, wet: 0.65, rough: 12, dry: 0.12}
  - {wash: M 880 760 L 1030 790 R 1130 830 1060 836 950 806 Z, colour: snowblue, into: snowblue, load: 0.45, reserve: 0, pencil: 0, wet: 0.3}
  - {line: M 60 868 R 200 852 380 872 M 660 880 R 760 850 880 868, colour: frost, into: frost, load: 0.5, width: 13, reserve: 0, belly: 1, wet: 0.4, dry: 0.25, pencil: 0}
  - {line: M 0 0 Q 1 -14 6 -26, colour: umber, into: umber, load: 1, width: 1.1, reserve: 0.9, count: 14, at: [1060..1150, 790..812], turn: -30..24, scale: 0.5..1.2, tip: 0.3, pencil: 0.4}
  - {line: M 0 0 Q 1 -14 6 -26, colour: umber, into: umber, load: 1, width: 1.2, reserve: 0.9, count: 10, at: [44..100, 850..866], turn: -30..24, scale: 0.7..1.6, tip: 0.3}
