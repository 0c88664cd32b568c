at: [108, 614]
parts:
  small-pot:
    - {wash: M -5.5 -10 H 5.5 L 4 0 Q 0 1.4 -4 0 Z, brush: clay, shade: 2.5}
    - {wash: M -6.6 -13 H 6.6 L 6.2 -9.4 Q 0 -8 -6.2 -9.4 Z, brush: clay, load: 0.45}
    - {oval: [0, -13, 6, 1.5], brush: dark, colour: sepia, into: umber, load: 1}
draw:
  - {wash: M -62 -2 L 66 -18 R 96 -14 104 -2 66 7 10 9 Z, brush: shadow, rough: 3}
  # The side, with its one window.
  - {wash: M 8 3 L 10 -98 69 -107 67 -11 Z, colour: dusk with slate 0.5, into: sepia with shadow 0.5, load: 0.8, fade: 0.85, mingle: 0.5, grain: 0.8, dry: 0.08, pencil: 0.65}
  - {glow: [44, -20, 22, 12], colour: olive, load: 0.4}
  - {stroke: [10..14, t(-82 -9), 56..67, t(-91 -20)], count: 7, brush: pen, colour: indigo, load: 0.55, width: 1, belly: 0.8, bend: -0.03..0.03, pencil: 0.35}
  - {wash: M 22 -79 L 55 -85 54 -52 22 -45 Z, colour: cream, into: shadow, load: 0.5, ink: 0.5}
  - {wash: M 25 -76.5 L 52 -81.5 51.4 -54 25 -48.6 Z, brush: dark, into: cerulean, load: 1.1, fade: 0.7}
  - {use: small-pot, at: [32, -50], scale: 0.6, pencil: 0}
  - {foliage: [32, -62, 4.5, 3.6], dab: 2.4, colour: scarlet, into: sap, load: 0.8, reserve: 1, pencil: 0}
  - {line: M 38.6 -79 L 38.4 -51 M 25 -64 L 52 -69, width: 1.7, colour: cream, load: 0.45, reserve: 1}
  - {line: M 20 -44 L 56 -52, width: 2.6, colour: cream, into: stone, load: 0.5, reserve: 1}
  # The gable, where the sun has greyed the tar.
  - {wash: M -63 -1 L -66 -97 -29 -137 10 -95 8 3 Z, colour: slate with dusk 0.25, into: umber with ochre 0.35, load: 0.62, fade: 0.75, mingle: 0.45, toward: 90, grain: 0.85, dry: 0.14, ink: 0.5, pencil: 1}
  - {foliage: [-54, -50, 9, 22], dab: 7, brush: drop, colour: cerulean}
  - {stroke: [-64, t(-86 -11), -3..8, t(-84 -8) + -1..1], count: 7, brush: pen, load: 0.6, width: 1.1, belly: 0.8, bend: -0.02..0.03, pencil: 0.45}
  - {line: M -62 -98 L 2 -96 M -52 -110 L -9 -108, brush: pen, load: 0.6, pencil: 0.45}
  - {wash: M -66 -97 L -29 -137 10 -95 10 -84 -29 -125 -66 -90 Z, brush: shadow, colour: dusk, load: 0.5}
  - {wash: M -51 0 L -52 -91 -5 -90 -5 2 Z, colour: cream, into: ochre, load: 0.55, grain: 0.6, ink: 0.45}
  - {wash: M -48 0 L -48.6 -86.6 -13 -86 -13 2 Z, brush: dark, load: 1.2}
  - {wash: M -48 -1 L -48.6 -85 -16 -82.6 -15.4 1 Z, colour: viridian with cerulean 0.4, into: viridian with lime 0.4, load: 0.62, fade: 0.8, mingle: 0.4, grain: 0.7, dry: 0.18, pencil: 1}
  - {stroke: [t(-40 -24), -82..-76, t(-40 -24) + -0.6..0.6, -14..-1], count: 3, brush: pen, colour: pine, load: 0.6, pencil: 0.4}
  - {line: M -49 -70 L -33 -69 M -48.6 -17 L -33 -16, width: 2.8, tip: 0.3, brush: dark, reserve: 0.8}
  - {line: M -23 -44 L -12 -44.6 M -20 -43 q -3 4 0 7, width: 1.5, brush: dark, reserve: 0.8}
  # Two sets of heights. One stops just above the latch.
  - {stroke: [-12.6, t(-27 -49), -9.6, t(-27 -49)], count: 5, brush: pen, colour: madder, into: madder, width: 1, load: 1.2}
  - {stroke: [-8.6, t(-25 -78), -5.4, t(-25 -78)], count: 10, brush: pen, width: 1, load: 1.2}
  - {line: M -32 -109 C -36 -98 -22 -98 -26 -109, width: 1.7, colour: sienna, into: sepia, load: 1.1, reserve: 0.9}
  - wash: M -29 -141 Q 4 -141 37 -151 L 78 -103 Q 46 -94 14 -90 Z
    colour: sienna with stone 0.55
    into: shadow with slate 0.4
    load: 0.5
    fade: 1.3
    mingle: 0.5
    grain: 0.8
    dry: 0.16
    ink: 0.5
    pencil: 1
  - {line: M -11 -142 L 31 -93 M 6 -143.6 L 47 -96 M 22 -147 L 63 -99.6, brush: pen, width: 1.1, load: 0.55, pencil: 0.5}
  - {foliage: [40, -103, 20, 5], turn: -1, dab: 4, loose: 0.9, colour: lime, into: olive, load: 0.65, reserve: 0.6, wet: 0.3, pencil: 0}
  - {foliage: [12, -135, 13, 4], dab: 3, loose: 1, colour: ochre, into: sap, load: 0.6, reserve: 0.4, wet: 0.3, pencil: 0}
  - {line: M 14 -88 Q 46 -92 76 -101, width: 3, brush: dark, load: 1}
  - {wash: M -74 -93 L -29 -144 17 -91 13 -87 -29 -136 -70 -89 Z, colour: cream, into: stone, load: 0.5, dry: 0.1, ink: 0.6, pencil: 1}
  - {wash: M -52 0 L -10 1 -8 7 -56 6 Z, brush: stone, shade: 2}
  - {use: tuft, count: 2, at: [t(-65 62), t(2 -8)]}
  - {use: small-pot, count: 3, at: [t(14 43), t(10 4)], scale: t(1.35 0.85), turn: t(0 0 -9)}
  - {line: M 47 5 l 5 0.6 m -1.4 0 v 1.8, width: 1.3, colour: amber, load: 1.3, reserve: 1}
