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
  - {line: M -46 70 L 50 74 M -36 71 V 86 M 42 74 V 90, width: 4, colour: honey with umber 0.6, load: 0.9, reserve: 1}
