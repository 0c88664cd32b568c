# The cocoa that he held for as long as was polite.
page: 07-return
at: [1406, 529]
depth: 222
draw:
  - {oval: [5, 0, 17, 3], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {oval: [0, -1, 16, 3.4], ink: 0.3, colour: white, into: cobalt, load: 0.4}
  - {line: M 9 -19 Q 22 -17 9 -7, width: 2.6, colour: white, load: 0.1, reserve: 1}
  - {wash: M -11 -23 H 11 Q 11 -3 5 -2 H -5 Q -11 -3 -11 -23 Z, ink: 0.35, colour: white, into: cerulean, load: 0.3, rough: 0.7, shade: 3}
  - {line: M -10 -16 H 10 M -8 -9 H 8, width: 2.8, colour: cobalt with dusk 0.5, load: 1}
  - {oval: [0, -23, 10, 2.4], ink: 0, colour: umber, load: 1.2}
life:
  - seconds: 5
    at: [0, -26]
    bend: swing(-4 4)
    draw:
      - {line: M 0 0 Q -5 -9 0 -16 Q 5 -23 0 -30, width: 3, colour: white, load: 0.1, belly: 1, wet: 0.4, pencil: 0}
