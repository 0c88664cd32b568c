# A hazel bough, hanging into the corner.
page: 07-return
shown: ground
at: [0, 0]
depth: 310
draw:
  - {line: M 20 76 Q 30 70 44 66 Q 120 50 210 74 Q 290 96 400 62, width: 9, colour: umber, into: sepia with plum 0.3, load: 1.1, tip: 0.15, reserve: 1, rough: 1.2, pencil: 0.9}
  - {line: M 20 76 Q 60 130 110 156 Q 150 176 196 178 M 120 60 Q 190 24 290 30 M 190 70 Q 230 126 300 136 M 56 118 Q 50 170 70 220, width: 4.4, colour: umber, into: sepia, load: 1.1, tip: 0.25, reserve: 1, pencil: 0.9}
  - {line: M 260 84 L 290 60 M 340 78 L 372 96 M 110 156 L 138 132 M 220 30 L 244 12 M 70 62 L 88 30, width: 2, colour: sepia, load: 1, tip: 0.3}
