# One mitten laid on the other and the string wound round: the page’s one pure red.
page: 05-depth
at: [936, 346]
scale: 1.25
depth: 446
spreads: [124, 58]
draw:
  - turn: -6
    with:
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {oval: [6, 11, 34, 6], colour: sienna with plum 0.4, load: 0.7, reserve: 0, wet: 0.3}
          - {wash: M -22 -7 L -11 -7 Q -8 -10 -6 -16 Q 0 -21 2 -15 L 1 -10 Q 22 -13 23 0 Q 22 11 0 9 L -11 7 -22 7 Z, colour: madder, load: 1.1, at: [5, 3], turn: 8}
          - {wash: M -22 -7 L -11 -7 Q -8 -10 -6 -16 Q 0 -21 2 -15 L 1 -10 Q 22 -13 23 0 Q 22 11 0 9 L -11 7 -22 7 Z, colour: scarlet, load: 1, at: [-1, -3], turn: -8, into: madder, fade: 1.2}
          - {line: M -21 -5 L -13 -6 M -20 -1 L -12 -2 M -20 3 L -12 2, brush: pen, width: 0.7, load: 0.5}
          - {line: M 4 -13 L 2 12 M 8 -14 L 9 12 M 9 12 R -6 17 -26 14 -36 19, width: 1.2, colour: cream, load: 0.4, reserve: 0.95}
