page: 01-soil
at: [632, 178]
depth: 314
spreads: [120, 95]
draw:
  - {wash: M 8 8 L 12 -8 34 -7 26 10 Z, brush: shadow}
  - wash: M -10 8 V -26 H 5 V 9 Z
    brush: clay
    with:
      - {box: [-2, -1, 4, 1.8], count: 12, inside: true, colour: madder or cream or umber, load: 0.3..0.6, reserve: 0.4}
  - {wash: M 5 9 V -26 L 11 -28 V 1 Z, colour: brick with plum 0.5, into: plum with dusk 0.4, load: 1}
  - {box: [-12, -30, 25, 4.5], brush: stone, shade: 2}
  - count: 2
    at: [t(-5 5), -30]
    with:
      - {wash: M -3.2 0 L -2.4 -10 H 2.4 L 3.2 0 Z, brush: clay, colour: amber, shade: 2}
      - {oval: [0, -10, 2.8, 1], brush: dark}
life:
  - count: 7
    seconds: 13
    at: [-5 + phase(0 7 24 52 88), -43 + phase(0 -22 -40 -52 -60)]
    scale: phase(0.2 0.55 0.8 1)
    turn: phase(-50 0)
    opacity: phase(0:0 0.06:1 0.6:0.7 1:0)
    draw:
      - {foliage: [0, 0, 20, 11], dab: 9, loose: 0.45, colour: white, into: shadow, load: 0.3, fade: 2, reserve: 0.85, wet: 0.3}
