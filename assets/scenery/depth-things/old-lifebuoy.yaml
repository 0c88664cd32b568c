# Cork, with its twenty yards of line.
page: 05-depth
at: [612, 292]
scale: 1
depth: 392
spreads: [100, 52]
draw:
  - turn: 20
    with:
      - {oval: [0, 1, 35, 37], colour: peat, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 6, ink: 0, pencil: 0}
      - rough: 0.6
        grain: 0.75
        ink: 0.35
        dry: 0.06
        with:
          - {line: M -19 0 A 19 19 0 1 1 19 0 A 19 19 0 1 1 -19 0, width: 13, colour: bone, load: 0.85, reserve: 0.95, into: ochre with umber 0.4}
          - {stroke: [0, -12, 0, -26], count: 4, turn: t(0 270), width: 8, colour: brick with umber 0.5, load: 0.7, reserve: 0}
          - {line: M 0 -26 Q 34 -32 26 0 Q 30 32 0 26 R -20 36 -44 44 -64 42 -54 36 -50 48 -80 54, width: 1.4, colour: ochre, load: 0.8, reserve: 0.95}
      - {glow: [14, 16, 27, 23], colour: umber, load: 0.5, reserve: 0}
      - {foliage: [-12, 23, 15, 6], colour: sepia with umber 0.4, load: 1.2, pencil: 0, ink: 0, dab: 2.5, loose: 1, reserve: 0.8, grain: 1, edge: 0.2}
