# Maud.
page: 02-roots
at: [979, 232]
scale: 0.86
depth: 605
spreads: [150, 130]
draw:
  - {line: M -35 0 H 35, width: 7, colour: honey with umber 0.5, into: umber, load: 0.9, reserve: 1, dry: 0.1}
  - {line: M -26 6 C -44 30 -30 70 0 72 C 30 70 44 30 26 6, width: 2.6, colour: sienna, load: 0.9, reserve: 0.7}
life:
  - seconds: 7
    at: [0, 5]
    turn: swing(-6 6)
    draw:
      - {oval: [2, 57, 4.6, 4.6], colour: honey, into: umber, load: 1, ink: 0}
      - wash: M -30 51 Q -19 39 -18 16 C -18 -4 18 -4 18 16 Q 19 39 30 51 Q 0 56 -30 51 Z
        colour: gamboge with meadow 0.4
        into: viridian with bottle 0.3
        load: 0.75
        fade: 1.3
        toward: 0
        grain: 0.8
        shade: 5
        rough: 0.8
        ink: 0.35
      - {line: M -17 15 Q 0 18 17 15 M -24 43 Q 0 47 24 43, brush: pen, colour: bottle, width: 1.4, belly: 0.8}
      - {line: M -9 8 Q -11 32 -19 46, width: 4.4, belly: 0.9, brush: lift, reserve: 0.95}
      - {box: [-12, -6, 24, 9], round: 2, brush: wood, load: 1}
