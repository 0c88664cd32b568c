# The ends of the bands, washed and dragged back to paper.
page: 05-depth
shown: ground
at: [0, 0]
depth: 32
draw:
  - colour: white
    ink: 0
    pencil: 0
    edge: 0
    with:
      - {glow: [100, 262, 88, 88], reserve: 1, load: 0.02, count: 3}
      - {glow: [104, 370, 115, 125], reserve: 1, load: 0.02, count: 3}
      - {glow: [96, 470, 130, 112], reserve: 1, load: 0.02, count: 3}
      - {glow: [116, 570, 130, 125], reserve: 1, load: 0.02, count: 3}
      - {glow: [128, 670, 162, 125], reserve: 1, load: 0.02, count: 3}
      - {glow: [170, 780, 150, 88], reserve: 1, load: 0.02, count: 3}
      - {glow: [1510, 250, 100, 82], reserve: 1, load: 0.02, count: 3}
      - {glow: [1530, 350, 138, 125], reserve: 1, load: 0.02, count: 3}
      - {glow: [1516, 450, 112, 112], reserve: 1, load: 0.02, count: 3}
      - {glow: [1526, 540, 138, 112], reserve: 1, load: 0.02, count: 3}
      - {glow: [1530, 640, 125, 125], reserve: 1, load: 0.02, count: 3}
      - {glow: [1490, 750, 162, 112], reserve: 1, load: 0.02, count: 3}
      - {glow: [1400, 806, 150, 38], reserve: 1, load: 0.02, count: 3}
      - {stroke: [0, 0, 60..150, -12..0], count: 16, at: [t(76 110), t(250 790) + -8..8], width: 16..34, tip: 0.2, reserve: 0.5, dry: 0.7, wet: 0.3, rough: 6}
      - {stroke: [0, 0, -130..-60, 6..22], count: 16, at: [t(1546 1546 1530), t(230 760) + -8..8], width: 16..34, tip: 0.2, reserve: 0.5, dry: 0.7, wet: 0.3, rough: 6}
