# The scale of feet, which closes up as it goes down.
page: 05-depth
shown: always
at: [0, 0]
depth: 33
draw:
  - width: 1
    colour: sepia with slate 0.5
    load: 0.8
    reserve: 0
    rough: 0.3
    edge: 0
    with:
      - {line: M 72 212 L 73 520 72 836 M 77 212 L 77 836}
      - {line: M 66 212 L 88 212}
      - {line: M 4 0 R 0 6 4 12 8 6 Z, at: [52, 206]}
      - {line: M 66 352 L 88 352}
      - {line: M 7 0 L 1 0 1 5 Q 9 4 7 9 Q 5 13 0 11, at: [52, 346]}
      - {line: M 66 414 L 88 414}
      - {line: M 0 0 L 8 0 3 12, at: [52, 408]}
      - {line: M 66 486 L 88 486}
      - {line: M 4 0 R 0 6 4 12 8 6 Z, at: [52, 480]}
      - {line: M 2 2 L 5 0 5 12, at: [41, 480]}
      - {line: M 66 556 L 88 556}
      - {line: M 0 1 Q 9 -1 3 5 Q 12 9 0 12, at: [52, 550]}
      - {line: M 2 2 L 5 0 5 12, at: [41, 550]}
      - {line: M 66 620 L 88 620}
      - {line: M 0 0 L 8 0 3 12, at: [52, 614]}
      - {line: M 2 2 L 5 0 5 12, at: [41, 614]}
      - {line: M 66 682 L 88 682}
      - {line: M 0 3 Q 4 -3 7 2 Q 8 5 0 12 L 8 12, at: [52, 676]}
      - {line: M 0 3 Q 4 -3 7 2 Q 8 5 0 12 L 8 12, at: [41, 676]}
      - {line: M 66 752 L 88 752}
      - {line: M 4 0 R 0 6 4 12 8 6 Z, at: [52, 746]}
      - {line: M 0 1 Q 9 -1 3 5 Q 12 9 0 12, at: [41, 746]}
      - {stroke: [0, 0, 5, 0], count: 41, at: [72, t(212 836)]}
      - {line: M 44 196 L 44 180 51 180 M 44 187 L 49 187 M 56 182 L 56 194 Q 57 197 60 195 M 53 187 L 60 187}
