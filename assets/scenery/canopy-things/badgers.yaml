# The sow and her cubs at the sett. One has fallen over a root.
page: 03-canopy
at: [462, 752]
scale: 1.05
depth: 175
spreads: [84, 64]
draw:
  - {oval: [6, 0, 72, 22], colour: ochre with teal 0.5, into: teal, load: 0.8, reserve: 0.7, wet: 0.55, ink: 0, pencil: 0, rough: 5}
  - {wash: M -62 -2 Q -62 -34 -38 -34 Q -18 -32 -16 -6 Z, brush: dark, load: 1.9}
  - {line: M -70 -10 Q -54 -48 -14 -30 M 30 16 Q 44 6 66 14, width: 4, colour: umber, load: 0.9, reserve: 0.95, tip: 0.4}
  - at: [-6, -2]
    scale: 1
    with:
      - {wash: M -30 0 Q -34 -22 -10 -25 Q 8 -26 16 -16 L 14 0 Z, colour: stone, into: slate, load: 0.6, toward: 90, fade: 2, dry: 0.15}
      - {line: M -22 -3 V 3 M 7 -4 L 9 3, width: 7, colour: sepia, load: 1.5, reserve: 0.95}
      - {wash: M 8 -21 Q 18 -25 24 -17 L 35 -5 Q 18 -1 8 -9 Z, colour: white, load: 0.2}
      - {line: M 11 -17 Q 22 -15 32 -6, width: 4.6, colour: sepia, load: 1.7, reserve: 0.95, tip: 0.4}
      - {oval: [35, -5, 2, 2], brush: dark, load: 1.8, rough: 0}
      - {oval: [11, -22, 2.6, 2.4], colour: white, load: 0.8}
  - at: [-36, 18]
    scale: 0.55
    with:
      - {wash: M -30 0 Q -34 -22 -10 -25 Q 8 -26 16 -16 L 14 0 Z, colour: stone, into: slate, load: 0.6, toward: 90, fade: 2, dry: 0.15}
      - {line: M -22 -3 V 3 M 7 -4 L 9 3, width: 7, colour: sepia, load: 1.5, reserve: 0.95}
      - {wash: M 8 -21 Q 18 -25 24 -17 L 35 -5 Q 18 -1 8 -9 Z, colour: white, load: 0.2}
      - {line: M 11 -17 Q 22 -15 32 -6, width: 4.6, colour: sepia, load: 1.7, reserve: 0.95, tip: 0.4}
      - {oval: [35, -5, 2, 2], brush: dark, load: 1.8, rough: 0}
      - {oval: [11, -22, 2.6, 2.4], colour: white, load: 0.8}
  - at: [50, -4]
    scale: 0.55
    turn: 38
    with:
      - {wash: M -30 0 Q -34 -22 -10 -25 Q 8 -26 16 -16 L 14 0 Z, colour: stone, into: slate, load: 0.6, toward: 90, fade: 2, dry: 0.15}
      - {line: M -22 -3 V 3 M 7 -4 L 9 3, width: 7, colour: sepia, load: 1.5, reserve: 0.95}
      - {wash: M 8 -21 Q 18 -25 24 -17 L 35 -5 Q 18 -1 8 -9 Z, colour: white, load: 0.2}
      - {line: M 11 -17 Q 22 -15 32 -6, width: 4.6, colour: sepia, load: 1.7, reserve: 0.95, tip: 0.4}
      - {oval: [35, -5, 2, 2], brush: dark, load: 1.8, rough: 0}
      - {oval: [11, -22, 2.6, 2.4], colour: white, load: 0.8}
