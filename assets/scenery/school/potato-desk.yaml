page: 02-roots
at: [400, 846]
scale: 1.55
spreads: [170, 130]
parts:
  haulm:
    - stem: 30..42
      curl: -30..30
      with:
        - {trace: 1.8, tip: 0.6, colour: olive, into: sap, load: 1}
        - {leaf: [0, 0, 0, -16..-12], count: 5, on: t(0.4 1), turn: odd(-1 1) * t(75 25), width: 9..11, widest: 0.42, colour: sap or meadow, into: sap with bottle 0.5, load: 0.9..1.2, wet: 0.12, pencil: 0.6}
  flower:
    - {petal: [0, 0, 0, -5.6], count: 5, turn: t(0 288), width: 4.6, colour: white, into: '#c9a5dc', load: 0.6, reserve: 1, ink: 0.2}
    - {oval: [0, 0, 1.5, 1.5], colour: gamboge, into: amber, load: 1.4, ink: 0}
draw:
  - {use: noon-shadow, at: [8, -1], scale: 0.75}
  - {line: M -14 -28 V -8 L -19 -5 M 27 -32 Q 22 -18 29 -6, width: 2.2, colour: slate, load: 0.9, reserve: 1}
  - {line: M -23 -26 Q -16 -12 -26 2 M -20 -12 Q -18 -2 -12 2 M 16 -26 Q 21 -12 11 3 M 18 -12 Q 19 -2 26 2 M -20 -12 H 18, width: 2.6, brush: dark, load: 1.1, reserve: 1, pencil: 0.9}
  - {wash: M 20 -24 V -34 L 31 -50 V -31 Z, colour: umber, into: umber with shadow 0.5, load: 0.9, ink: 0.3}
  - {box: [-27, -34, 47, 10], brush: wood, colour: sienna with ochre 0.4, load: 0.85, ink: 0.3}
  - {wash: M -31 -33 L -19 -51 H 33 L 22 -33 Z, colour: cream with gamboge 0.3, into: ochre with sienna 0.3, load: 0.8, dry: 0.12, ink: 0.45}
  - {line: M -22 -45 H 28, brush: pen, width: 0.9}
  - {oval: [17, -48, 4.4, 2.2], brush: dark}
  # Roots, out at the bottom.
  - {line: M 2 -24 q -3 5 0 9 M 7 -24 q 3 3 1 6, width: 1, colour: ochre, load: 1}
life:
  - seconds: 6
    at: [17, -48]
    bend: swing(-2 2)
    draw:
      - {foliage: [-2, -26, 22, 13], dab: 7, colour: bottle, into: pine, load: 0.9, wet: 0.3, pencil: 0}
      - {use: haulm, count: 4, turn: t(-52 48 -20 14)}
      - {use: flower, count: 4, at: [t(-24 -8 6 22), t(-38 -50 -46 -36)]}
