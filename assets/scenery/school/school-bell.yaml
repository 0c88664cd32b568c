# It hangs in its own cote, astride the gable.
page: 02-roots
at: [560, 310]
scale: 1.1
depth: 694
spreads: [230, 90]
draw:
  - {wash: M 18 14 V -42 L 29 -38 V 8 Z, colour: violet, into: violet with honey 0.4, load: 0.85, ink: 0.15}
  - {wash: M -20 16 V -42 L 0 -62 20 -42 V 16 L 0 -8 Z, colour: white, into: cream, load: 0.45, mingle: 0.6, ink: 0.15}
  - {wash: M -14 -10 V -32 C -14 -52 14 -52 14 -32 V -10 Z, brush: dark, load: 1.3}
  - {wash: M 0 -67 L 12 -63 36 -36 24 -39 Z, colour: violet with slate 0.5, load: 0.9, ink: 0.2}
  - {line: M -26 -39 L 0 -65 24 -39, width: 4, colour: terracotta, into: brick, load: 0.85, reserve: 1, ink: 0.15}
  - {line: M 1 -66 V -78, width: 2.4, tip: 0.4, colour: slate, load: 1}
life:
  - seconds: 3.2
    at: [0, -41]
    turn: swing(-11 11)
    draw:
      - {oval: [0, 26, 2.6, 2.6], colour: amber, into: umber, load: 1.2, ink: 0}
      - {wash: M -12 23 Q -7 18 -7 9 C -7 -1 7 -1 7 9 Q 7 18 12 23 Q 0 26 -12 23 Z, colour: gamboge, into: amber with sienna 0.5, load: 0.9, fade: 1.2, toward: 0, ink: 0.15}
      - {line: M -3 6 Q -3 15 -6 20, width: 1.8, belly: 0.8, brush: lift}
