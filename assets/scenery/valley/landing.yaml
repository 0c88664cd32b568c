# A stone quay with steps down to the water. The jetty starts from its far edge.
shown: ground
at: [990, 286]
depth: 250
draw:
  - {wash: M -62 -22 L 62 4 84 -2 -40 -32 Z, colour: pine with dusk 0.5, load: 0.6, reserve: 0, wet: 0.4, rough: 2}
  - {wash: M -70 -14 Q -10 14 52 14 L 54 19 Q -14 19 -70 -11 Z, brush: shadow, load: 0.6, wet: 0.4, rough: 2}
  - {wash: M 52 14 L 78 -2 V 7 L 54 22 Z, colour: shadow with stone 0.3, into: pine, load: 1}
  - wash: M -70 -14 L -42 -29 78 -2 52 14 Q -10 14 -70 -14 Z
    colour: cream
    into: stone with ochre 0.35
    load: 0.4
    mingle: 0.8
    rough: 2.4
    dry: 0.15
    grain: 0.7
    ink: 0.45
    with:
      - {use: stone, count: 34, inside: true, stretch: [0.3..0.45, 0.26], turn: 10, reserve: 0.3}
  - {use: stone, count: 10, at: [t(-38 72), t(-27 -2)], stretch: [0.44, 0.34], turn: 13}
  - {count: 3, at: [t(70 84), t(4 10)], with: [{wash: M 0 0 L 10 -6 16 -4 6 3 Z, brush: stone, shade: 1.5, ink: 0.5}]}
  - count: 2
    at: [t(-36 66), t(-25 -2)]
    with:
      - {oval: [6, 0, 7, 1.5], brush: shadow}
      - {box: [-2.2, -11, 4.4, 12], round: 1.5, brush: wood, load: 1.1, shade: 2}
