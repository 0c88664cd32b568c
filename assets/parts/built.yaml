# Things that people made.

# A rough stone about 30 by 14, centred on the origin.
stone:
  - brush: stone
    rough: 1.5
    one_of:
      - {wash: M -15 -4 L -10 -7 9 -7 15 -3 14 5 8 7 -12 7 -16 3 Z}
      - {wash: M -16 -2 L -12 -7 4 -6 14 -7 16 2 11 7 -9 6 -14 6 Z}
      - {wash: M -13 -6 L 2 -8 13 -5 15 4 3 7 -14 6 Z}
      - {wash: M -15 5 Q -16 -5 -7 -7 L 9 -5 Q 17 -3 14 6 L -2 7 Z}

# A window 20 wide and 26 high, centred on the origin.
window:
  - {box: [-10, -13, 20, 26], brush: dark, colour: indigo with sepia 0.3, into: cerulean with slate 0.5, load: 1.2, fade: 0.6, ink: 0.4}
  - {line: M 0 -13 V 13 M -10 -1 H 10, width: 1.5, colour: cream, into: cream, load: 0.3, reserve: 0.95}
  - {box: [-12.5, 13, 25, 2.8], brush: stone, load: 0.3}
  - {box: [-10, 16, 25, 3], brush: shadow, load: 0.5}

# A clay pot 40 high, with its foot at the origin.
pot:
  - {oval: [17, -1, 28, 5], brush: shadow}
  - {wash: M -17 -33 L 17 -33 12 -1 Q 0 3 -12 -1 Z, brush: clay, shade: 8}
  - {wash: M -20 -39 L 20 -39 19 -31 Q 0 -26 -19 -31 Z, brush: clay, load: 0.5, shade: 6}
  - {oval: [0, -39, 19, 4], brush: dark, colour: sepia, into: umber, ink: 0.4}

# A distant house 40 wide, with its foot at the origin.
far-house:
  - {wash: M -20 0 V -22 L -10 -35 0 -22 V 0 Z, brush: plaster}
  - {wash: M 0 0 V -22 H 24 V -1 Z, brush: plaster, colour: shadow, load: 1.1}
  - {wash: M -10 -35 H 15 L 26 -21 H 0 Z, colour: brick, load: 1}
  - {box: [6, -42, 4, 9], colour: brick, when: -1..2}
  - {box: [t(-15 -7), -17, 3.4, 5.5], count: 2, brush: dark, load: 2}
  - {box: [8..14, -12, 5, 11], brush: dark, load: 2}

# A distant tree 50 high, with its foot at the origin.
far-tree:
  - {line: M 0 0 L 1 -22, width: 2, colour: umber}
  - {foliage: [0, -31, 15..21, 17], dab: 8, loose: 0.4, colour: sap, into: pine, load: 0.5, fade: 2.4, reserve: 1, pencil: 0.7}
