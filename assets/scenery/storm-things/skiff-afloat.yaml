# She cannot be sunk. Wilfred pulls for the bakery on the palest water.
page: 04-storm
at: [900, 690]
spreads: [240, 130]
draw:
  - {glow: [0, -14, 170, 84], colour: moonlit, load: 0.35, reserve: 0.75, pencil: 0}
  - {stroke: [t(-84 -24), 0, t(84 24), 0], colour: night, into: skiff, load: 0.75, width: t(14 4), belly: 0.9, reserve: 0.3, pencil: 0, count: 7, at: [-10..10, t(8 58)], dry: 0.15}
  - turn: 6
    scale: 1.08
    with:
      - {line: M 4 -40 L 66 -62, colour: umber, load: 1.3, width: 3.4, reserve: 0.9}
      - {wash: M -94 -44 Q -10 -46 80 -40 L 78 -24 -20 -16 Z, colour: night with umber 0.3, load: 1.1, ink: 0}
      - {wash: M -16 -24 Q -26 -46 -22 -62 Q -12 -70 -1 -63 L 12 -24 Z, colour: pine with sap 0.3, into: pitch, load: 1.05, ink: 0, toward: 10}
      - {line: M -19 -34 Q -25 -50 -21 -62, colour: lamp, load: 0.8, width: 2.4, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
      - {use: folk-wilfred-head, at: [-12, -64], scale: 0.5, turn: -12}
      - {line: M -10 -57 L 4 -45 20 -46, colour: pine, load: 1.2, width: 7, reserve: 0.9, tip: 0.7}
      - {oval: [22, -46, 4, 3.6], colour: rose with lamp 0.55, load: 0.9, ink: 0}
      - {wash: M -98 -50 Q -50 -24 20 -27 Q 60 -28 84 -35 L 78 2 Q 0 14 -66 4 Q -90 -14 -98 -50 Z, colour: skiff, into: skiff with night 0.6, load: 0.95, ink: 0.4, toward: 80, fade: 1.2, rough: 0.7}
      - {line: M -91 -32 Q -30 -6 82 -22 M -82 -15 Q -20 4 80 -9, colour: night, load: 0.7, width: 1.4, reserve: 0}
      - {line: M -98 -50 Q -50 -24 20 -27 Q 60 -28 84 -35, colour: cream, load: 0.6, width: 3.6, reserve: 1}
      - {line: M -98 -56 Q -94 -20 -70 2, colour: night, load: 1, width: 3, reserve: 0.9}
      - {line: M 24 -48 L -34 10, colour: ochre with sienna 0.5, load: 1.1, width: 3.4, reserve: 0.9}
      - {line: M -30 6 L -48 24, colour: ochre with sienna 0.5, load: 1.1, width: 8, reserve: 0.9, tip: 1.2}
  - {line: M -128 4 Q -104 -22 -84 -2 Q -40 16 20 12 Q 70 20 130 8, colour: white, load: 0.1, width: 9, reserve: 1, dry: 0.4, belly: 0.8, rough: 4, pencil: 0.4}
  - {foliage: [-104, -12, 24, 14], colour: white, load: 0.1, dab: 3, loose: 1, wet: 0.2, pencil: 0, ink: 0, reserve: 0.95}
  - {line: M -140 14 Q -100 4 -70 18 M 40 24 Q 100 28 156 14, colour: prussian, load: 0.6, width: 6, reserve: 0, belly: 1, dry: 0.3}
life:
  - seconds: 4
    at: [-112, wave(-18 -26)]
    opacity: wave(0.4 1)
    draw:
      - {foliage: [0, 0, 18, 9], colour: white, load: 0.1, dab: 2.4, loose: 1, wet: 0.2, pencil: 0, ink: 0}
