# It is the first of the school to come back, so its colour reaches the whole building.
page: 02-roots
at: [490, -46]
scale: 0.5
depth: 73
spreads: [135, 105]
draw:
  - {wash: M 18 2 V -42 L 26 -44 V -2 Z, colour: shadow, into: cerulean, load: 0.7, ink: 0.15}
  - {wash: M -21 4 V -42 L 0 -62 20 -42 V 4 L 0 -6 Z, colour: white, into: cream, load: 0.45, mingle: 0.6, ink: 0.4}
  - {wash: M -15 -8 V -32 C -14 -52 14 -52 14 -32 V -8 Z, colour: dusk, into: cerulean with dusk 0.4, load: 0.95, fade: 0.6, toward: 80, ink: 0.15}
  - {wash: M 0 -67 L 9 -67 33 -42 24 -39 Z, colour: cobalt with slate 0.5, into: cerulean, load: 0.65, dry: 0.15, ink: 0}
  - {line: M -26 -39 L 0 -65 24 -39, width: 3.6, colour: cerulean with slate 0.4, into: slate, load: 0.7, reserve: 1, dry: 0.12}
  - {line: M 1 -66 V -77, width: 2.4, tip: 0.4, colour: slate, load: 1}
  - {line: M -24 -6 H 23, width: 3.2, colour: white, into: cream, reserve: 1, ink: 0.4}
  - {line: M 0 -40 L 17 -38 R 20 0 27 60 30 122, width: 1.3, colour: umber, into: umber with shadow 0.4, load: 0.7, reserve: 0.6}
  - {oval: [30, 125, 2.4, 5], colour: scarlet, into: madder, load: 0.9, ink: 0}
life:
  - seconds: 3.2
    at: [0, -40]
    turn: swing(-11 11)
    draw:
      - {oval: [0, 26, 2.6, 2.6], colour: amber, into: umber, load: 1.2, ink: 0}
      - {wash: M -12 23 Q -7 18 -7 9 C -7 -1 7 -1 7 9 Q 7 18 12 23 Q 0 26 -12 23 Z, colour: gamboge, into: amber with sienna 0.5, load: 0.9, fade: 1.2, toward: 0, ink: 0.35}
      - {line: M -3 6 Q -3 15 -6 20, width: 1.8, belly: 0.8, brush: lift}
      - {line: M -6 0 H 6, width: 3, colour: umber, load: 1.1, reserve: 1}
