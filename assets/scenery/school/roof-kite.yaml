page: 02-roots
at: [722, 398]
scale: 1.15
depth: 695
spreads: [190, 150]
parts:
  bow:
    - {petal: [0, 0, t(-8.5 8.5), -1..1], count: 2, width: 7, widest: 0.85, load: 1, reserve: 1}
draw:
  - {wash: M -26 -28 L 2 -12 -2 34 -36 2 Z, brush: shadow, colour: dusk, load: 0.4}
  - {line: M -22 -8 Q -6 -22 8 -18 Q 20 -14 26 -19 M 8 -13 Q 18 -9 26 -13, brush: pen, width: 0.8, load: 0.6}
  - at: [-20, -6]
    turn: -20
    with:
      - {wash: M 0 -32 Q 9 -19 22 -9 Q 9 12 0 36 Q -9 12 -22 -9 Q -9 -19 0 -32 Z, colour: gamboge with cream 0.4, into: gamboge, load: 0.95, fade: 1.2, dry: 0.16, wet: 0.1, ink: 0.25}
      - {wash: M 0 -31 L 21 -9 H -21 L 0 35 Z, brush: glaze, colour: ochre, load: 0.35}
      # It is made of notes home.
      - {stroke: [t(-6 -13 -14 -9 -5), 0, t(6 13 14 9 5), -1], count: 5, at: [0, t(-20 13)], width: 0.9, colour: indigo, load: 0.5, reserve: 0, dry: 0.5, rough: 0.8, pencil: 0.3}
      - {line: M 0 -34 V 37 M -23 -9 Q 0 -12 23 -9, brush: pen, colour: umber, width: 1.1}
life:
  - seconds: 4.4
    at: [-8, 27]
    turn: swing(-7 7)
    draw:
      - along: M 0 0 C 6 22 26 22 40 10 C 52 0 62 18 82 2
        with:
          - {trace: 1, colour: sepia, load: 0.8}
          - {use: bow, count: 3, on: t(0.18 0.98), colour: gamboge, ink: 0.25}
          - {use: bow, count: 2, on: t(0.38 0.78), colour: cream, ink: 0.25}
