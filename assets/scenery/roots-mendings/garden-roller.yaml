from: 02-roots
at: [1296, 852]
scale: 0.92
shed: {at: [838, 872], scale: 0.72, spot: barrow}
parts:
  iron:
    - {trace: 4.2, colour: pine with viridian 0.4, into: pine with sienna 0.3, load: 1.05, reserve: 1, dry: 0.14, ink: 0.3, pencil: 1}
draw:
  - {oval: [3, -2, 51, 7], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  # The grass that it has laid flat.
  - {stroke: [0, 0, 16..30, -3..-1], count: 14, at: [36..96, -12..4], width: 1.4..2.6, belly: 1, colour: sap or viridian, into: pine, load: 0.3..0.5, reserve: 0, dry: 0.25, pencil: 0.3, outdoors: true}
  - {use: grass-shadow, at: [16, 1], scale: 1.1, outdoors: true}
  - {along: M -36 -34 Q -34 -70 4 -72, with: [{use: iron}]}
  - {wash: M -32 -58 L 20 -52 20 4 -32 -6 C -56 -10 -56 -56 -32 -58 Z, colour: viridian with lime 0.3, into: pine with dusk 0.2, toward: 95, load: 0.5, fade: 2.1, grain: 0.9, dry: 0.16, ink: 0.55, pencil: 1}
  - {line: M -40 -47 L 2 -42, width: 5, belly: 0.8, brush: lift}
  - {foliage: [-22, -16, 17, 6], dab: 4, brush: drop, wet: 0.4, colour: sienna, load: 0.6}
  - {line: M -8 -55 C -30 -52 -30 -6 -8 -1, brush: pen, colour: pine, width: 1.1}
  - {oval: [20, -24, 22, 28], colour: viridian, into: pine, load: 0.8, ink: 0.55, pencil: 1}
  - {oval: [20.5, -24, 17, 22.5], brush: dark, colour: pine with indigo 0.5, load: 1.15, pencil: 0.6}
  - {at: [20.5, -24], stretch: [0.77, 1], with: [{stroke: [0, 0, 0, -23], count: 6, turn: t(10 310), width: 4, bend: 0.22, colour: viridian, into: viridian with lime 0.3, load: 0.8, reserve: 1, pencil: 0.8}]}
  - {along: M 21 -24 Q 36 -62 4 -72, with: [{use: iron}]}
  - {along: M 4 -72 L 36 -136, with: [{use: iron}]}
  - {line: M 18 -139 L 54 -134, width: 6, brush: wood, colour: ochre with sienna 0.4, load: 0.9, reserve: 1, pencil: 1}
  - {oval: [21, -24, 4.4, 5], colour: ochre with sienna 0.5, load: 1, ink: 0.5}
  - {use: tuft, count: 2, at: [t(-52 -30), t(-4 2)], outdoors: true}
  - {use: daisy, count: 3, at: [t(-76 -58), 2], scale: 0.9, outdoors: true}
