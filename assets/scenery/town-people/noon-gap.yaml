# Paper that the shadow was painted round, at the up end of the see-saw. The wash has gathered against him.
page: 02-roots
shown: later
after: 32
at: [902, 712]
scale: 1.2
depth: 830
spreads: [40, 40]
draw:
  - {oval: [t(2 4 -12), t(-54 -18 30), t(30 38 34), t(26 30 22)], count: 3, brush: drop, colour: dusk, into: violet, load: 0.3, wet: 0.85, rough: 8, grain: 0.8, pencil: 0}
  - colour: white
    into: white
    reserve: 1
    edge: 0
    ink: 0
    pencil: 0
    rough: 0.7
    with:
      - {wash: M -12 -2 L -11 -16 Q -13 -32 -8 -38 L -2 -41 6 -41 Q 13 -37 13 -24 L 14 -12 19 -7 14 -5 Q 14 4 2 5 L -16 10 -20 0 Z, wet: 0.12, dry: 0.08}
      - {wash: M -3 -39 L -3 -44 Q -10 -43 -11 -49 L -14 -51 -12 -55 Q -14 -60 -12 -63 L -15 -64 Q -8 -70 1 -68 L 6 -73 5 -68 10 -69 8 -65 Q 13 -58 9 -50 L 5 -45 6 -39 Z, rough: 0.4}
      - {line: M -5 -35 L -19 -21 -36 -7, width: 7.5, tip: 0.65}
      - {oval: [-38, -5, 4, 3.4], rough: 0.3}
      - {line: M 8 -36 L 21 -43 26 -57, width: 7.5, tip: 0.55}
      - {line: M 26 -56 L 22 -61 M 26 -57 L 26 -65 M 27 -57 L 29 -65 M 27 -56 L 32 -62, width: 2.8, tip: 0.7, rough: 0.2}
      - {line: M -8 2 L -24 8 -36 28, width: 10, tip: 0.5}
      - {line: M 4 -1 L -11 16 -4 38, width: 11, tip: 0.45}
      - {wash: M -33 27 L -35 33 -47 29 Q -47 24 -39 24 Z M -1 36 L 0 42 -12 46 Q -14 41 -7 36 Z, rough: 0.3}
