page: 02-roots
at: [574, 734]
scale: 0.92
spreads: [130, 70]
draw:
  - {use: noon-shadow, at: [-4, 4], scale: 0.85}
  - {line: M 4 -73 Q 20 -88 25 -66 C 27 -48 28 -36 39 -31, width: 3.4, tip: 0.8, colour: pine, into: indigo, load: 1, reserve: 1, pencil: 0.9}
  - {oval: [40, -31, 3.6, 3.6], colour: pine, into: indigo, load: 1.1, ink: 0}
  - {line: M -4 -53 H -17 Q -25 -53 -25 -44, width: 6, colour: viridian, into: pine, load: 1.1, reserve: 1, pencil: 0.9}
  - {wash: M -11 0 L -7 -12 -6 -42 -9 -46 V -68 H 9 V -46 L 6 -42 7 -12 11 0 Z, colour: viridian with sap 0.3, into: pine, load: 0.7, fade: 1.5, toward: 0, shade: 2, grain: 0.7, dry: 0.14, ink: 0.15}
  - {wash: M -12 -67 Q -9 -78 -2 -79 L -3 -84 0 -88 3 -84 2 -79 Q 9 -78 12 -67 Z, colour: viridian, into: pine, load: 1, fade: 1.3, toward: 0, ink: 0.15}
  - {line: M -9 -44 H 9 M -8 -13 H 8 M -10 -66 H 10, width: 1.8, brush: dark, load: 0.8, reserve: 0}
  - {line: M -5 -63 V -49 M -3 -38 V -18, width: 2, belly: 0.8, brush: lift}
  - {wash: M -48 -16 H -4 L -7 4 Q -26 8 -45 4 Z, colour: cream with stone 0.5, into: stone with shadow 0.6, load: 0.6, fade: 1.4, toward: 10, shade: 6, grain: 0.9, dry: 0.15, rough: 1.2}
  - {oval: [-26, -16, 22, 5], colour: cream, load: 0.4}
  - {oval: [-26, -16, 17, 3], colour: dusk, into: cerulean, load: 0.8, ink: 0}
  - {foliage: [-36, 1, 10, 4], dab: 4, brush: drop, colour: sap, load: 0.6, wet: 0.5}
  - {use: tuft, count: 2, at: [t(-50 13), 5], scale: 0.6}
life:
  - seconds: 5
    at: [-25, -44]
    turn: swing(-4 4)
    draw:
      - along: M 0 0 C -2 12 -14 12 -20 -2
        with:
          - {trace: 1.6, colour: olive, load: 1, reserve: 1}
          - {leaf: [0, 0, 0, -9], count: 5, on: t(0.15 0.8), turn: odd(-55 50), width: 5, colour: sap with lime 0.3, into: pine, load: 0.95, pencil: 0.7}
      - {petal: [0, 0, 0, -6.5], count: 5, at: [-20, -4], turn: t(0 288), width: 5.6, colour: rose, into: rose, load: 1, fade: 0.6, reserve: 1, ink: 0.15}
      - {oval: [-20, -4, 1.8, 1.8], colour: gamboge, into: amber, load: 1.3, ink: 0}
