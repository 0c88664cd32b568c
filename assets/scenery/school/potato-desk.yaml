# In the chestnut's shade, with one patch of sun on the lid.
page: 02-roots
at: [358, 856]
scale: 1.4
spreads: [170, 130]
parts:
  haulm:
    - stem: 24..40
      curl: -50..50
      with:
        - {trace: 1.4, tip: 0.6, colour: olive, into: sap, load: 1}
        - {leaf: [0, 0, 0, -14..-8], count: 6, on: t(0.3 1), turn: odd(-1 1) * t(95 30), width: 6..8, widest: 0.42, bend: -0.2..0.2, colour: sap or meadow or viridian, into: bottle with azure 0.2, load: 0.6..1, reserve: 0.45, wet: 0.3, edge: 0.4, ink: 0, pencil: 0.6}
  flower:
    - {petal: [0, 0, 0, -4.2], count: 5, turn: t(0 288), width: 3.6, colour: white, into: '#c9a5dc', load: 0.5, reserve: 1, ink: 0}
    - {oval: [0, 0, 1.1, 1.1], colour: gamboge, into: amber, load: 1.4, ink: 0}
draw:
  - {oval: [8, -3, 44, 8], colour: dusk, into: violet, load: 0.4, reserve: 0, wet: 0.4, rough: 4, pencil: 0}
  # The bench, which is all of a piece with it.
  - {line: M -38 -18 L -40 -3 M -22 -22 V -8 M -40 -4 L 12 1 M -38 -20 L -43 -42, width: 2.4, brush: dark, load: 1.1, reserve: 0.5, dry: 0.15}
  - {wash: M -43 -18 L -30 -26 -16 -25 -26 -16 Z M -46 -36 L -33 -43 -34 -50 -47 -44 Z, colour: sienna with violet 0.35, into: umber, load: 0.9, wet: 0.15, dry: 0.12, ink: 0.1}
  - {line: M -14 -28 Q -9 -14 -17 1 M 14 -25 Q 19 -12 11 4 M 16 -12 Q 18 -2 25 2 M 30 -34 Q 25 -20 33 -6, width: 2.8, belly: 0.3, brush: dark, load: 1.4, reserve: 0.6, dry: 0.12, pencil: 0.9}
  - {wash: M -19 -38 L 18 -38 34 -51 33 -33 18 -22 -18 -26 Z, colour: sienna with honey 0.2, into: umber with dusk 0.5, toward: 10, load: 0.85, fade: 1.4, grain: 0.4, wet: 0.1, rough: 1.2, ink: 0}
  - {wash: M -23 -37 L -5 -50 35 -51 19 -35 Z, colour: honey with cream 0.4, into: sienna with violet 0.45, toward: -10, load: 0.5, fade: 1.1, dry: 0.2, wet: 0.15, rough: 1.2, ink: 0.1}
  - {wash: M 4 -49 L 33 -50 21 -38 12 -41 Z, colour: violet, load: 0.5, reserve: 0, wet: 0.4, rough: 3, pencil: 0}
  - {line: M -21 -36 L 18 -34, width: 1.6, belly: 0.8, brush: dark, load: 1, reserve: 0}
  - {oval: [20, -48, 4, 1.8], brush: dark}
  # Roots, out at the bottom.
  - {line: M 0 -24 q -3 5 0 9 q 2 3 -1 6 M 6 -23 q 3 3 1 8, width: 0.9, colour: cream, load: 0.7, reserve: 0.8}
life:
  - seconds: 6
    at: [20, -48]
    scale: 0.78
    bend: swing(-2 2)
    draw:
      - {foliage: [-2, -20, 17, 12], dab: 5, loose: 0.8, colour: sap with bottle 0.4, into: bottle with indigo 0.4, load: 1, wet: 0.35, reserve: 0.7, pencil: 0}
      - {use: haulm, count: 5, turn: t(-66 58 -30 24 -4)}
      - {use: flower, count: 5, at: [t(-19 -13 -2 3 15), t(-27 -31 -36 -30 -26)]}
