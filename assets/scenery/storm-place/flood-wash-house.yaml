# The wash-house, up to its eaves.
page: 04-storm
at: [0, 0]
shown: ground
depth: 40
draw:
  - {wash: M 1196 690 V 660 H 1330 V 696 Z, colour: night, load: 1.2, ink: 0}
  - {wash: M 1178 668 L 1206 622 Q 1260 626 1314 621 L 1344 672 Z, colour: pitch, load: 1.15, ink: 0, rough: 2}
  - {line: M 1180 666 L 1206 623 1312 622 M 1204 644 L 1290 646 M 1230 660 L 1330 662, colour: moonlit with cobalt 0.5, load: 0.8, width: 2, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - at: [1262, 693]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [1.52, 1.14]}
