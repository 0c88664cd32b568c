at: [272, 756]
scale: 0.98
shed: {at: [928, 762], scale: 0.92, spot: frame}
parts:
  lettuce:
    - {petal: [0, 0, 0, -12..-9], count: 5, turn: t(-70 70), width: 6.5, colour: sap or lime, into: lime or viridian, load: 0.8, reserve: 1, pencil: 0.7}
  glazing:
    - {colour: white, into: cream, load: 0.4, reserve: 1, ink: 0.6, pencil: 1, trace: 3}
draw:
  - {oval: [3, -2, 65, 8], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [0, 0, 25, 12], at: [34, -4], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: viridian with shadow 0.7, load: 0.6, wet: 0.4, outdoors: true}
  - {stroke: [0, 0, 7..12, -5..-3], count: 10, at: [t(9 72), -1 + -1.5..1.5], load: 0, reserve: 0, pencil: 0.7, outdoors: true}
  - {wash: M -46 -56 L 66 -54 48 -19 -64 -21 Z, colour: ochre with umber 0.5, into: sepia, load: 0.4, fade: 2, toward: 90, grain: 0.8, pencil: 0.7}
  - {use: lettuce, count: 5, at: [t(-36 46), -37], scale: 0.75}
  - {use: lettuce, count: 5, at: [t(-48 34), -22], scale: 0.9..1.1}
  - {wash: M 48 2 V -20 L 66 -55 66 -21 Z, colour: sienna with shadow 0.5, into: shadow with brick 0.3, load: 0.65, dry: 0.22, grain: 0.7, ink: 0.45, pencil: 1}
  - wash: M -64 -21 L 48 -19 48 2 -63 0 Z
    brush: clay
    colour: sienna with cream 0.5
    into: sienna with stone 0.4
    load: 0.36
    fade: 1.2
    mingle: 0.5
    dry: 0.14
    pencil: 1
  - {box: [t(-60 31) + odd(0 2), odd(-18 -6) + t(0 1.6), 13, 5], count: 8, brush: glaze, colour: umber or sienna or olive, load: 0.12..0.4, rough: 0.8, dry: 0.25, turn: -0.8..0.8, pencil: 0.6}
  - {box: [t(-54 26), t(-12.4 -11), 13, 5], count: 5, brush: glaze, colour: brick or ochre, load: 0.12..0.4, rough: 0.8, dry: 0.25, turn: -0.8..0.8, pencil: 0.6}
  # The left light is shut, and has the conker's hole in it.
  - {wash: M -46 -57 L 9 -56 -8 -22 -64 -23 Z, colour: cerulean, into: white, load: 0.55, fade: 0.3, reserve: 0.72, toward: 60, pencil: 0}
  - {line: M -40 -50 L -53 -30 M -31 -51 L -37 -41, width: 3, belly: 1, brush: lift}
  - {along: M -46 -57 L 9 -56 -8 -22 -64 -23 -46 -57, with: [{use: glazing}]}
  - {along: M -18 -56 L -36 -23, with: [{use: glazing}]}
  - {wash: M -17 -41 l 2.4 -2.4 1.4 1.2 2.6 -0.8 -0.4 3 -1.6 2.6 -2 -0.8 -2.6 0.6 Z, colour: sap with umber 0.5, into: umber, load: 0.9, rough: 0.1, spared: 1, ink: 0.5, pencil: 1}
  - {line: M -13 -43 l 1 -4 3 -3 M -16 -38 l -3 2 -2 5, brush: pen, colour: slate, into: slate, width: 0.4, load: 0.8}
  # The right one is propped open.
  - {wash: M 11 -56 L 66 -55 52 -74 -6 -75 Z, colour: cerulean, into: cerulean with lime 0.4, load: 0.5, fade: 0.5, reserve: 0.6, dry: 0.25, pencil: 0}
  - {line: M 8 -71 L 18 -60 M 36 -70 L 44 -60, width: 3, belly: 1, brush: lift, pencil: 0.5}
  - {along: M 11 -56 L 66 -55 52 -74 -6 -75 11 -56, with: [{use: glazing}]}
  - {along: M 38 -56 L 23 -74, with: [{use: glazing}]}
  - {line: M 46 -20 L 51 -73, width: 2, colour: ochre with umber 0.6, into: umber, load: 0.9, reserve: 1, pencil: 1}
  # The outline is gone over again, so that it holds in faint pencil.
  - {line: M -63 0 L -65 -22 -47 -58 9 -57 M -63 1 L 48 2 66 -21 V -55 M -64 -20 L 48 -19 M 10 -57 L -7 -76 52 -75 67 -56, count: 2, at: [-0.4..0.4, -0.4..0.4], brush: pen, width: 0.5, load: 0.06, pencil: 0.75}
  - {use: tuft, count: 3, at: [t(-64 -20 52), 4], scale: 0.7, pencil: 0.8, outdoors: true}
