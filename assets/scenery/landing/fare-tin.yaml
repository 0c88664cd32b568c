page: 01-soil
at: [1158, 732]
scale: 0.72
spreads: [90, 70]
draw:
  - {wash: M -6 0 H 10 L 150 12 196 12 200 22 148 20 Z, brush: shadow, colour: dusk with violet 0.5, into: cobalt with violet 0.4, load: 0.62, fade: 0.45, wet: 0.2, dry: 0.08, rough: 2.5}
  - turn: -3
    with:
      - {wash: M -8 2 L -7 -122 2 -126 9 -120 8 3 Z, colour: cream with stone 0.5, into: umber with olive 0.3, load: 0.55, fade: 1.3, toward: 80, mingle: 0.5, dry: 0.18, rough: 1.4, shade: 5, ink: 0.5}
      - {line: M 1 -112 L 8 -115, width: 1.6, brush: pen, load: 1.3}
      - {line: M -12 -103 L 2 -114 12 -102, brush: pen, width: 1}
      - {line: M -3 -44 Q 0 -26 -3 -6 M 3 -36 V -16, brush: pen, width: 1.1, dry: 0.3}
  - at: [-5, -92]
    scale: 0.78
    turn: 4
    with:
      - {wash: M -20 -20 H 20 V 19 Q 0 27 -20 19 Z, colour: scarlet with amber 0.35, into: madder, load: 0.7, fade: 1.3, toward: 0, shade: 7, dry: 0.12, grain: 0.8, ink: 0.6}
      - {wash: M -20 -7 Q 0 -1 20 -7 V 13 Q 0 20 -20 13 Z, colour: cream, into: ochre, load: 0.35, mingle: 0.6, shade: 6, rough: 1, ink: 0.2}
      - {line: M -13 -2 L -11 -3.6 V 4 M -13 12 L -2 -2 M -6 8 Q -3 4 -1 8 L -5 14 H 0 M 11 7 Q 4 4 4.6 10 Q 6 15 11 11 M 11 -3 V 13, at: [0, 2], scale: 0.85, brush: pen, colour: indigo, into: indigo, width: 1.8, load: 1.2, belly: 0.2, rough: 0.3}
      - {stroke: [-15, -11, -15, 20], width: 3.4, belly: 0.7, brush: lift}
      - {wash: M -22 -21 H 22 V -15 Q 0 -8 -22 -15 Z, brush: metal}
      - {oval: [0, -21, 22, 6.5], brush: metal, load: 0.3}
      - {stroke: [-10, -21, 10, -21], width: 3, brush: dark, reserve: 1, pencil: 1}
      - {oval: [-1, -28, 6.5, 7], colour: amber with sienna 0.3, into: sienna, load: 0.9, ink: 0.7, rough: 0.2}
      - {oval: [-1, -28, 4.4, 4.9], colour: gamboge, into: amber, load: 0.7, ink: 0.4, rough: 0.2}
      # Tar, from a thumb.
      - {oval: [15, -7, 2.6, 3.6], brush: dark, load: 0.9, dry: 0.3, reserve: 0}
      - {foliage: [13, 19, 5, 3], dab: 3, brush: drop, colour: sepia, load: 0.6, wet: 0.4}
  - {use: tuft, count: 3, at: [t(-14 14), 5], scale: 0.9..1.3}
  - {use: daisy, count: 2, at: [t(-22 20), 5]}
