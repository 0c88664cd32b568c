page: 02-roots
at: [434, 35]
scale: 0.5
depth: 74
spreads: [100, 80]
parts:
  # In the caller's colour, hanging from the origin.
  coat:
    - {wash: M 0 0 L 6 5 8.5 21 6 22 7 29 Q 0 31 -7 29 L -6 22 -8.5 21 -6 5 Z, load: 0.62, fade: 1.2, toward: 20, dry: 0.14, wet: 0.12, ink: 0.12, rough: 0.9}
    - {line: M 0 6 V 29 M -4.5 10 L -5.5 21 M 4.5 10 L 5.5 21, brush: pen, load: 0.6}
    - {line: M -3.5 4 L 0 8 3.5 4, width: 1.5, colour: white, into: white, reserve: 0.8}
  cap:
    - {wash: M -5 2 Q -5 -6 1 -5 Q 5 -4 5 0 L 9 2 Z, turn: -20..10, load: 1, ink: 0.25, rough: 0.2}
draw:
  - {foliage: [10, 2, 62, 4], dab: 6, brush: shadow}
  - {box: [-52, -62, 104, 60], colour: shadow with cream 0.4, into: cream, load: 0.7, fade: 0.5, toward: 90, wet: 0.2, ink: 0, pencil: 0}
  - {line: M -50 -46 H 50, width: 4, brush: wood, reserve: 1, ink: 0.2}
  - {use: coat, at: [-41, -45], turn: 2, colour: scarlet with rose 0.3, into: madder}
  - {use: coat, at: [-24, -45], stretch: [1, 1.15], colour: cerulean, into: dusk}
  - {use: coat, at: [-7, -45], scale: 0.9, turn: -2, colour: gamboge, into: amber}
  - {use: coat, at: [27, -45], stretch: [1, 1.1], turn: 2, colour: sap, into: pine}
  - {use: coat, at: [43, -45], scale: 0.88, colour: rose, into: plum}
  - {use: cap, count: 3, at: [t(-41 -7 27), -48], colour: indigo or umber}
  # Nobody's.
  - {line: M 10 -49 V -41 Q 10 -37 14 -40, width: 2.4, brush: dark, reserve: 1, pencil: 1}
  - {oval: [10, -50, 2.4, 2.4], colour: gamboge, into: amber, load: 1.2, ink: 0.5}
  - {line: M -48 -9 H 48 M -40 -9 V 0 M 40 -9 V 0, width: 2.6, brush: wood, reserve: 1, ink: 0}
  - {line: M -53 3 V -60 M 53 2 V -60, width: 3.2, colour: umber with ochre 0.3, into: umber, load: 0.85, reserve: 1, dry: 0.12}
  - {wash: M -60 -58 L -52 -78 53 -80 58 -59 Q 0 -56 -60 -58 Z, colour: sienna with rose 0.4, into: brick with shadow 0.3, load: 0.35, fade: 1.8, toward: 10, grain: 0.7, dry: 0.22, wet: 0.2, rough: 2, ink: 0.12}
  - {stroke: [t(-46 48), -77, t(-52 52), -59], count: 11, width: 1, colour: madder, load: 0.35, reserve: 0, dry: 0.35, pencil: 0.35}
