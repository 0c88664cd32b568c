# Dressed for its snow. Its own paint is in hex, which no season's palette changes.
dressed: true
at: [152, 560]
scale: 1.1
parts:
  small-pot:
    - {wash: M -5.5 -10 H 5.5 L 4 0 Q 0 1.4 -4 0 Z, brush: clay, shade: 2.5}
    - {line: M -5.5 -9 L -4 0 Q 0 1.4 4 0 L 5.5 -9, load: 0, reserve: 0, pencil: 1}
    - {wash: M -6.6 -13 H 6.6 L 6.2 -9.4 Q 0 -8 -6.2 -9.4 Z, brush: clay, load: 0.45}
    - {oval: [0, -13, 6, 1.5], brush: dark, colour: sepia, into: umber, load: 1}
draw:
  - {foliage: [0, 0, 28, 12], at: [48, -3], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: viridian with shadow 0.7, load: 0.6, wet: 0.4}
  - {stroke: [0, 0, 7..12, -5..-3], count: 11, at: [t(20 92), 0 + -1.5..1.5], load: 0, reserve: 0, pencil: 0.7}
  # The side, with its one window.
  - {wash: M 8 3 L 10 -98 69 -107 67 -11 Z, colour: '#46557e with slate 0.4', into: 'umber with #9c9bbd 0.5', load: 0.62, fade: 0.7, mingle: 0.35, toward: 80, grain: 0.9, dry: 0.24, wet: 0.12, pencil: 0.85}
  - {foliage: [42, -20, 20, 7], turn: -4, dab: 6, brush: drop, colour: olive, load: 0.4}
  - {stroke: [12..22, t(-76 -14), 44..64, t(-84 -23)], count: 4, width: 6, belly: 0.8, brush: lift, reserve: 0.3, dry: 0.5}
  - {stroke: [10..14, t(-82 -9), 56..67, t(-91 -20)], count: 7, brush: pen, colour: '#46557e', load: 0.55, width: 1, belly: 0.8, bend: -0.03..0.03, pencil: 0.55}
  - {wash: M 22 -79 L 55 -85 54 -52 22 -45 Z, colour: '#f3e3bd', into: '#9c9bbd', load: 0.5, ink: 0.5}
  - {wash: M 25 -76.5 L 52 -81.5 51.4 -54 25 -48.6 Z, brush: dark, into: '#8fbcd6', load: 1.1, fade: 0.7}
  - {use: small-pot, at: [32, -50], scale: 0.6, pencil: 0}
  - {foliage: [32, -62, 4.5, 3.6], dab: 2.4, colour: scarlet, into: sap, load: 0.8, reserve: 1, pencil: 0}
  - {line: M 38.6 -79 L 38.4 -51 M 25 -64 L 52 -69, width: 1.7, colour: '#f3e3bd', load: 0.45, reserve: 1}
  - {line: M 20 -44 L 56 -52, width: 2.6, colour: '#f3e3bd', into: '#b9b2a8', load: 0.5, reserve: 1}
  # The gable, where the sun has greyed the tar.
  - {wash: M -63 -1 L -66 -97 -29 -137 10 -95 8 3 Z, colour: 'slate with #46557e 0.3', into: umber with ochre 0.3, load: 0.42, fade: 0.9, mingle: 0.3, toward: 90, grain: 0.9, dry: 0.3, ink: 0.5, pencil: 1}
  - {foliage: [-58, -44, 6, 30], dab: 6, brush: drop, colour: indigo, load: 0.25}
  - {stroke: [-64, t(-86 -11), 8, t(-84 -8) + -1..1], count: 7, brush: pen, colour: '#46557e', load: 0.4..0.6, width: 1, belly: 0.3, dry: 0.35, bend: -0.02..0.03, pencil: 0.65}
  - {line: M -62 -98 L 2 -96 M -52 -110 L -9 -108, brush: pen, load: 0.6, pencil: 0.65}
  - {wash: M -66 -97 L -29 -137 10 -95 10 -84 -29 -125 -66 -90 Z, brush: shadow, colour: dusk, load: 0.5}
  - {wash: M -51 0 L -52 -91 -5 -90 -5 2 Z, colour: '#f3e3bd', into: '#b9b2a8', load: 0.35, grain: 0.6, ink: 0.45}
  - {wash: M -48 -86.6 L -13 -86 -13 2 -17 2 -17 -81 -48 -83 Z, brush: dark, load: 1.2}
  - {wash: M -48 -1 L -48.6 -85 -16 -82.6 -15.4 1 Z, colour: '#76a59a with #8fbcd6 0.4', into: '#76a59a with #ccd27a 0.4', load: 0.62, fade: 0.45, mingle: 0.25, toward: 90, grain: 0.7, dry: 0.3, pencil: 1}
  - {stroke: [t(-40 -24), -82..-76, t(-40 -24) + -0.6..0.6, -14..-1], count: 3, brush: pen, colour: '#476b60', into: '#476b60', load: 0.4, dry: 0.35, pencil: 0.6}
  - {line: M -49 -70 L -33 -69 M -48.6 -17 L -33 -16, width: 2.8, tip: 0.3, brush: dark, reserve: 0.8}
  - {line: M -23 -44 L -12 -44.6 M -20 -43 q -3 4 0 7, width: 1.5, brush: dark, reserve: 0.8}
  # Two sets of heights. One stops just above the latch.
  - {stroke: [-12.6, t(-27 -49), -9.6, t(-27 -49)], count: 5, brush: pen, colour: madder, into: madder, width: 1, load: 1.2}
  - {stroke: [-8.6, t(-25 -78), -5.4, t(-25 -78)], count: 10, brush: pen, width: 1, load: 1.2}
  - {line: M -32 -109 C -36 -98 -22 -98 -26 -109, width: 1.7, colour: sienna, into: sepia, load: 1.1, reserve: 0.9}
  - wash: M -29 -141 Q 4 -141 37 -151 L 78 -103 Q 46 -94 14 -90 Z
    colour: 'sienna with #b9b2a8 0.55'
    into: '#9c9bbd with slate 0.4'
    load: 0.36
    fade: 1.7
    mingle: 0.5
    grain: 0.8
    dry: 0.36
    ink: 0.5
    pencil: 1
  - {line: M -11 -142 L 31 -93 M 6 -143.6 L 47 -96 M 22 -147 L 63 -99.6, brush: pen, width: 1.1, load: 0.35, dry: 0.35, pencil: 0.7}
  - {foliage: [40, -103, 20, 5], turn: -1, dab: 4, loose: 0.9, colour: lime, into: olive, load: 0.65, reserve: 0.6, wet: 0.3, pencil: 0}
  - {foliage: [12, -135, 13, 4], dab: 3, loose: 1, colour: ochre, into: sap, load: 0.6, reserve: 0.4, wet: 0.3, pencil: 0}
  - {line: M 14 -88 Q 46 -92 76 -101, width: 3, brush: dark, load: 1}
  - {wash: M -74 -93 L -29 -144 17 -91 13 -87 -29 -136 -70 -89 Z, colour: '#f3e3bd', into: '#b9b2a8', load: 0.5, dry: 0.1, ink: 0.6, pencil: 1}
  - {wash: M -52 0 L -10 1 -8 7 -56 6 Z, brush: stone, shade: 2}
  # The outline is gone over again, so that it holds in faint pencil.
  - {line: M -48 -2 L -48.6 -85 -14 -85 M -48 -70 l 13 0.8 M -48 -17 l 13 0.8 M -23 -44 h 10 M 38.6 -79 V -52 M 25 -64 L 52 -69 M 22 -47 V -79 L 55 -85 54 -54 M -63 -4 L -66 -90 M -75 -92 L -29 -144 17 -91 M -28 -142 Q 4 -141 37 -151 L 79 -102 M 69 -98 L 67 -12 52 -8, count: 2, at: [-0.4..0.4, -0.4..0.4], brush: pen, width: 0.5, load: 0.06, pencil: 0.75}
  - {foliage: [-60, -3, 13, 8], dab: 4, loose: 0.9, colour: lime, into: viridian, load: 0.6, wet: 0.3}
  - {use: tuft, count: 2, at: [t(-65 62), t(2 -8)], pencil: 0.8}
  - {use: daisy, count: 3, at: [t(-68 -58), 3], scale: 0.7..1.1}
  - {use: small-pot, count: 3, at: [t(14 43), t(10 4)], scale: t(1.35 0.85), turn: t(0 0 -9)}
  - {line: M 47 5 l 5 0.6 m -1.4 0 v 1.8, width: 1.3, colour: amber, load: 1.3, reserve: 1}
  - {use: shed-snow}
