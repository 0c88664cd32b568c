at: [122, 834]
parts:
  lettuce:
    - {petal: [0, 0, 0, -12..-9], count: 5, turn: t(-70 70), width: 6.5, colour: sap or lime, into: lime or viridian, load: 0.8, reserve: 1, pencil: 0.5}
  glazing:
    - {colour: white, into: cream, load: 0.4, reserve: 1, ink: 0.6, pencil: 0.9, trace: 3}
draw:
  - {wash: M -60 0 L 64 -28 R 84 -16 70 2 0 8 Z, brush: shadow, rough: 3}
  - {wash: M -46 -56 L 66 -54 48 -19 -64 -21 Z, colour: ochre with umber 0.5, into: sepia, load: 0.5, fade: 2.2, toward: 90, grain: 0.8, pencil: 0.5}
  - {use: lettuce, count: 6, at: [t(-36 48), -35], scale: 0.8}
  - {use: lettuce, count: 6, at: [t(-48 38), -21], scale: 0.9..1.1}
  - {wash: M 48 2 V -20 L 66 -55 66 -21 Z, colour: brick with shadow 0.55, into: plum with shadow 0.6, load: 0.75, grain: 0.7, ink: 0.45, pencil: 0.9}
  - wash: M -64 -21 L 48 -19 48 2 -63 0 Z
    brush: clay
    colour: sienna with cream 0.5
    into: brick with rose 0.4
    load: 0.5
    fade: 1
    mingle: 0.5
    dry: 0.2
    pencil: 1
  - {box: [t(-60 31) + odd(0 2), odd(-18 -6) + t(0 1.6), 13, 5], count: 8, brush: glaze, colour: brick or sienna or plum, load: 0.2..0.45, pencil: 0.4}
  - {box: [t(-54 26), t(-12.4 -11), 13, 5], count: 5, brush: glaze, colour: brick or ochre, load: 0.2..0.45, pencil: 0.4}
  # The left light is shut, and has the conker's hole in it.
  - {wash: M -46 -57 L 9 -56 -8 -22 -64 -23 Z, colour: cerulean, into: white, load: 0.55, reserve: 0.62, toward: 60, pencil: 0}
  - {line: M -40 -50 L -53 -30 M -10 -51 L -22 -31, width: 3.6, belly: 1, brush: lift}
  - {along: M -46 -57 L 9 -56 -8 -22 -64 -23 -46 -57, with: [{use: glazing}]}
  - {along: M -18 -56 L -36 -23, with: [{use: glazing}]}
  - {wash: M -16 -42 l 2.6 0.8 2.4 -1 -0.4 2.6 1.4 2 -2.8 0.6 -2 1.8 -0.8 -2.4 -2.2 -1.4 Z, brush: dark, rough: 0.1, pencil: 1}
  - {line: M -15 -42 l -2 -6 M -11 -41 l 7 -6 M -11 -37 l 2 5 M -16 -37 l -8 6, brush: pen, colour: indigo, into: indigo, width: 0.5}
  # The right one is propped open.
  - {line: M 44 -20 L 46 -45, width: 2.4, colour: umber, load: 1.1, reserve: 1}
  - {wash: M 11 -57 L 66 -56 52 -45 -4 -46 Z, colour: cerulean, into: white, load: 0.7, reserve: 0.8, pencil: 0}
  - {along: M 11 -57 L 66 -56 52 -45 -4 -46 11 -57, with: [{use: glazing}]}
  - {along: M 38 -56 L 24 -46, with: [{use: glazing}]}
  - {use: tuft, count: 3, at: [t(-64 -20 52), 4], scale: 0.7}
