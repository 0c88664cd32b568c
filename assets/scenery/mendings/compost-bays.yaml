# Dressed for its snow. Its own paint is in hex, which no season's palette changes.
dressed: true
at: [1318, 500]
scale: 0.88
parts:
  post:
    - {stroke: [0, 0, -1.5..1.5, -42], width: 5, brush: wood, load: 0.55, dry: 0.25, reserve: 1, pencil: 1}
  # A door 40 by 70, in the caller's paint, with its foot at the origin.
  door:
    - {box: [-20, -70, 40, 70], mingle: 0.5, grain: 0.8, dry: 0.2, rough: 1.2, shade: 3, ink: 0.5, pencil: 1}
    - {box: [t(-14 3), -63, 11, 24], count: 2, brush: glaze, load: 0.25, dry: 0.25, ink: 0.35, pencil: 0.9}
    - {box: [t(-14 3), -29, 11, 22], count: 2, brush: glaze, load: 0.25, dry: 0.25, ink: 0.35, pencil: 0.9}
    - {line: M -20 -30 V -70 H 20 V -20, load: 0, reserve: 0, pencil: 0.8}
    - {oval: [16, -35, 2, 2], colour: ochre, into: sepia, load: 1.2, pencil: 1}
draw:
  - {foliage: [0, 0, 27, 11], at: [14, -4], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: '#76a59a with #9c9bbd 0.7', wet: 0.4}
  - {stroke: [0, 0, 7..12, -5..-3], count: 9, at: [t(20 76), t(6 -4) + -1.5..1.5], load: 0, reserve: 0, pencil: 0.7}
  - {line: M -54 -62 L 62 -56, width: 4, brush: wood, load: 0.9, reserve: 1}
  - {use: door, at: [-34, -16], turn: -4, colour: '#f3e3bd with ochre 0.5', into: '#b9b2a8 with olive 0.3', load: 0.6}
  - {use: door, at: [8, -16], turn: 1, scale: 0.9, colour: '#76a59a with #ccd27a 0.4', into: '#76a59a', load: 0.5}
  - {use: door, at: [46, -14], turn: 4, scale: 0.96, colour: '#8fbcd6', into: '#8a9fdc', load: 0.45}
  # This year's heap.
  - wash: M -66 -30 R -59 -43 -48 -47 -38 -56 -26 -52 -16 -46 -6 -43 -1 -30 Z
    colour: '#93ae68'
    into: '#476b60 with olive 0.4'
    load: 0.7
    fade: 1.3
    rough: 2.4
    grain: 0.8
    dry: 0.2
    pencil: 1
    with:
      - {leaf: [-4, 0, 4, 0], count: 20, inside: true, turn: -70..70, width: 2.4..4.6, bend: -0.4..0.4, colour: 'amber or #93ae68 or #f3e3bd or #476b60 or #93ae68', load: 0.8, pencil: 0.6}
  # Last year's, spilling out of the open bay.
  - wash: M -4 1 L -3 -26 R 8 -35 18 -38 28 -46 40 -42 50 -33 60 -26 66 -12 73 -2 52 4 24 6 Z
    colour: umber with sienna 0.3
    into: umber with sepia 0.4
    load: 0.62
    fade: 1.5
    toward: 40
    rough: 2.6
    grain: 1
    dry: 0.1
    wet: 0.1
    pencil: 1
    with:
      - {foliage: [0, 0, 4..8, 2..3], count: 8, inside: true, dab: 2.4, loose: 1, colour: umber or sienna or olive, load: 0.35, reserve: 0, pencil: 0.45}
  - {line: M 49 -44 L 66 -74 M 61.6 -76.6 L 70.4 -71.6, width: 2.8, brush: wood, colour: ochre, reserve: 1, pencil: 1}
  - {line: M 39.6 -35 L 45 -46 53.6 -41.6 48 -31 M 49 -44 L 43.6 -33, width: 1.3, colour: '#46557e', load: 1.1, reserve: 0.9, pencil: 1}
  - {wash: M -68 -36 L -4 -33 -4 3 -66 0 Z, colour: brick with rose 0.5, into: 'ochre with #b9b2a8 0.4', load: 0.42, mingle: 0.5, grain: 0.8, dry: 0.2, rough: 1.2, ink: 0.5, pencil: 1}
  - {box: [t(-60 -32), t(-16 -14.6), 21, 10], count: 2, brush: glaze, colour: madder, load: 0.16, dry: 0.25, ink: 0.35, pencil: 0.8}
  - {box: [-47, -29, 23, 7.6], round: 1.4, colour: gamboge, into: ochre with sienna 0.4, load: 0.8, ink: 0.6, pencil: 1}
  - {box: [-44, -26.6, 17, 2.8], brush: dark, pencil: 1}
  - {line: M -31 -25 c 3 4 -4 5 -1 9, width: 1.5, tip: 0.5, colour: '#93ae68', load: 1.1, reserve: 1}
  - {foliage: [-36, 0, 28, 4], dab: 4, loose: 0.9, colour: '#93ae68', into: '#76a59a', load: 0.5, wet: 0.3, reserve: 0.4}
  # The outline is gone over again, so that it holds in faint pencil.
  - {line: M -67 -36 L -4 -33 M -66 0 L -4 3 M -47 -29 h 23 v 7.6 h -23 Z M 49 -44 L 66 -74 m -4.4 -2.6 l 8.8 5 M 39.6 -35 L 45 -46 53.6 -41.6 48 -31, count: 2, at: [-0.4..0.4, -0.4..0.4], brush: pen, width: 0.5, load: 0.12, pencil: 0.9}
  - {use: post, count: 2, at: [t(-68 -3), t(2 5)]}
  - {use: tuft, count: 2, at: [t(-70 72), 4], scale: 0.8, pencil: 0.8}
  # The hedgehog moves in only once there is paint.
  - at: [30, 8]
    pencil: 0
    with:
      - {foliage: [4, -7, 13, 7], dab: 3, loose: 0.3, brush: dark, into: sepia, load: 0.8}
      - {wash: M -2 -12 Q -8 -6 -15 -4.6 Q -11 0.6 2 0 Z, colour: '#f3e3bd', into: ochre, load: 0.6, ink: 0.55}
      - {wash: M -2 0 C -10 -16 16 -20 17 -1 Z, colour: 'ochre with #b9b2a8 0.4', into: umber, load: 0.6, rough: 1}
      - {stroke: [0, 0, 2.6..4, -4.4..-3], at: [t(-4 13), t(-10 -13 -12 -6)], turn: t(-35 40), count: 12, width: 1.3, tip: 0.1, colour: '#f3e3bd', load: 0.7, reserve: 1}
      - {stroke: [0, 0, 3, -2.4], at: [-2..11, -10..-2], count: 22, width: 0.7, tip: 0.1, colour: umber or sepia, load: 0.8}
      - {oval: [t(-15 -7.4), t(-4.6 -6), 1.1, 1.1], count: 2, brush: dark, load: 2}
  - {use: compost-snow}
life:
  - count: 3
    seconds: 10
    at: [-6 + phase(0 5 1 14), phase(-50 -108)]
    scale: phase(0.4 1.1)
    opacity: phase(0:0 0.2:0.8 1:0)
    draw:
      - {line: M 0 10 R -3 4 2 -3 -1 -11, width: 7, belly: 1, colour: white, into: '#9c9bbd', load: 0.35, reserve: 0.9, wet: 0.4, pencil: 0}
