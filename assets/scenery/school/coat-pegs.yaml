# In the shade of the porch.
page: 02-roots
at: [368, 598]
depth: 696
spreads: [160, 150]
parts:
  # In the caller's colour, hanging from the origin.
  coat:
    - {wash: M 0 0 L 8 7 Q 12 22 12 40 L 9 41 11 57 Q 0 61 -11 56 L -9 41 -12 40 Q -12 22 -8 7 Z, wet: 0.15, load: 0.95, fade: 1.2, toward: 20, shade: 4, ink: 0, rough: 0.9}
    - {line: M 0 9 V 48 M -5 16 L -6 34 M 5 16 L 6 34, brush: pen, load: 0.7}
    - {line: M -4 6 L 0 11 4 6, width: 1.8, colour: cream, reserve: 0.8}
draw:
  - {line: M -52 -2 L 52 2, width: 6, colour: honey with umber 0.5, load: 0.9, reserve: 1}
  - {use: coat, at: [-42, -1], turn: 2, colour: scarlet with rose 0.3, into: madder}
  - {use: coat, at: [-26, 0], stretch: [1, 1.15], colour: azure, into: dusk}
  - {use: coat, at: [-9, 0], scale: 0.9, turn: -2, colour: gamboge, into: sienna}
  - {use: coat, at: [40, 2], stretch: [1, 1.1], turn: 2, colour: sap, into: viridian}
  - {oval: [-26, -3, 10, 4], turn: 0, colour: honey, into: ochre, load: 0.8}
  # Nobody's.
  - {line: M 16 -2 V 9 Q 16 14 21 10, width: 2.6, colour: gamboge, into: cream, load: 0.9, reserve: 1, pencil: 1}
  - {oval: [16, -3, 2.6, 2.6], colour: white, ink: 0.3}
  # The bench stands on the porch floor, in its own shade.
  - {wash: M -48 76 L 50 81 52 106 -52 97 Z, colour: indigo with plum 0.4, into: violet, toward: 90, load: 0.6, fade: 0.7, reserve: 0, wet: 0.3, rough: 2, pencil: 0}
  - {line: M -37 78 L -39 97 M 38 83 L 40 103, width: 5.5, colour: honey with umber 0.6, into: umber with violet 0.4, load: 0.95, reserve: 1}
  - {line: M -45 98 L -28 99 M 33 104 L 50 105, width: 3, belly: 0.8, brush: dark, reserve: 0, wet: 0.2}
  - {wash: M -42 70 L 45 74 49 84 -47 79 Z, colour: honey with umber 0.35, into: umber with violet 0.4, toward: 90, load: 0.75, fade: 1.4, dry: 0.1, rough: 1, ink: 0}
