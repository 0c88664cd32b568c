page: 01-soil
at: [1272, 612]
depth: 590
scale: 0.8
spreads: [110, 90]
draw:
  - {wash: M -333 -226 L -332 -246 H -329 L -328 -226 Z, colour: dusk with umber 0.4, load: 0.6, ink: 0}
  - {oval: [22, 1, 36, 6], brush: shadow}
  - {line: M -26 0 L -4 -44, width: 6, brush: wood, reserve: 1, pencil: 0.8}
  - {wash: M -8 2 L -9 -186 Q -3 -191 3 -187 L 8 2 Q 0 6 -8 2 Z, brush: wood, shade: 6, ink: 0.3}
  - {oval: [-3, -187, 6, 2.2], colour: cream, load: 0.6, ink: 0.5}
  - along: M -5 -176 Q -110 -184 -220 -219 Q -280 -224 -330 -242
    with:
      - {trace: 3.2, tip: 0.25, colour: umber with sepia 0.5, into: slate, load: 1, fade: 0.7, reserve: 0.9, dry: 0.1, pencil: 1, rough: 0.5}
      - {stroke: [-1.6, 1.4, 1.6, -1.4], count: 38, on: t(0.01 0.8), scale: t(0.9 0.4), width: 1.2, colour: ochre, load: 0.6, reserve: 0.8, pencil: 0.5}
      # A kingfisher, who has had it explained to him.
      - on: 0.12
        scale: 0.8
        upright: true
        with:
          - {wash: M -3 -17 Q 6 -14 4 -5 L -2 -2 -6 -8 Z, colour: amber, into: scarlet, load: 0.9, rough: 0.2}
          - {wash: M -12 2 L -7 -10 Q -7 -21 0 -21 L 4 -18 12 -15 0 -14 Q 0 -5 -12 2 Z, colour: cerulean with viridian 0.3, into: cobalt, load: 1.4, rough: 0.2}
          - {oval: [0, -18, 0.9, 0.9], brush: dark}
  - {count: 4, at: [0, t(-178 -166)], scale: 0.85, turn: -6..6, with: [{line: M -11 0 Q -2 5 8 -1, width: 3.2, colour: ochre with umber 0.6, into: sepia, load: 0.8..1.1, reserve: 1, pencil: 0.8}]}
  - {line: M -10 -166 R -13 -110 -17 -44 -12 -14 -20 2, width: 3.2, colour: umber, into: ochre with umber 0.5, load: 1, reserve: 1}
  - {count: 3, at: [t(-30 -33), t(12 3)], scale: t(1 0.75), with: [{line: M 14 -4 R 0 -6 -17 0 0 6 17 1 8 -4, width: 2.6, colour: ochre with umber 0.4, into: umber, load: 0.85, reserve: 1, dry: 0.15, pencil: 0.7}]}
  # The tar pot, with its brush in it.
  - {line: M 25 -10 L 35 -30, width: 3, brush: wood, colour: amber, reserve: 1}
  - {wash: M 14 -10 H 34 L 32 9 Q 24 12 16 9 Z, brush: metal, shade: 4}
  - {wash: M 14 -10 Q 24 -15 34 -10 L 30 -7 29 1 26 -6 21 -6 19 -2 18 -7 Z, brush: dark, rough: 0.3}
