# The bench where Lura has put everything down.
page: 07-return
shown: ground
at: [0, 0]
depth: 300
draw:
  - {oval: [1280, 850, 190, 17], ink: 0, colour: dusk, into: violet, load: 0.8, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {line: M 1120 786 L 1110 850 M 1376 790 L 1388 854 M 1146 786 L 1146 832 M 1352 790 V 836, width: 13, colour: umber, into: sepia with indigo 0.4, load: 1.1, reserve: 1, rough: 1.5, pencil: 0.8}
  - {wash: M 1082 780 L 1408 786 1407 799 1083 793 Z, ink: 0.15, colour: umber, into: sepia with violet 0.4, load: 1.05, rough: 1.5}
  - {wash: M 1104 750 L 1392 754 1408 786 1082 780 Z, ink: 0.4, colour: honey with stone 0.4, into: umber with violet 0.5, load: 0.6, rough: 1.5, toward: 0, fade: 1.3, dry: 0.12}
  - {line: M 1096 765 L 1398 770, width: 1.2, colour: sepia, load: 0.7, dry: 0.3}
  - {wash: M 1110 812 L 1400 816 1440 858 1130 860 Z, reserve: 0, ink: 0, wet: 0.7, edge: 0.4, colour: dusk, into: indigo, load: 0.5, rough: 8, pencil: 0}
  - {use: bank-tuft, at: [t(1090 1420), 852..862], scale: 0.9..1.4, count: 7}
