# Bare paper where a boy would stand: between the low shelf and the cat.
page: 01-soil
shown: later
# By now three people have missed him.
after: 24
at: [616, 726]
depth: 720
draw:
  - colour: white
    reserve: 1
    ink: 0
    pencil: 0
    rough: 1.1
    wet: 0.1
    with:
      - {wash: M -6 -108 L -7 -113 Q -14 -113 -15 -119 L -19 -121 -15 -126 -16 -130 -26 -131 -16 -136 Q -10 -147 3 -143 Q 14 -139 12 -128 L 15 -123 10 -122 Q 8 -116 5 -114 L 6 -108 Z}
      - {wash: M -7 -110 H 7 Q 14 -105 15 -92 L 18 -62 14 -60 16 -40 H 3 L 1 -48 -1 -39 H -15 L -13 -62 -15 -66 -13 -98 Z}
      - {line: M -7 -100 L -19 -82 -33 -88, width: 9, tip: 0.75}
      - {line: M -8 -42 R -9 -28 -6 -7 M 9 -42 R 11 -29 16 -11, width: 9, tip: 0.7}
      - {wash: M -2 -9 L -1 0 H -20 Q -21 -5 -10 -9 Z M 19 -15 L 23 -7 8 1 Q 2 0 5 -4 L 12 -12 Z}
