# Thirty-four glow-worms down both sides of the path, some starting to wander.
page: 03-canopy
at: [570, 822]
scale: 1
depth: 182
spreads: [200, 80]
draw:
  - count: 17
    at: [t(-140 90) + -6..6, t(0 -14 -19 -20) + -7..7]
    with:
      - {glow: [0, 0, 7..12, 8], colour: shoot with lemon 0.5, load: 0.7, reserve: 0.7}
      - {oval: [-2..2, -3..3, 1.9, 1.6], colour: lemon, load: 0.6, ink: 0, rough: 0, pencil: 0.4}
  - count: 17
    at: [t(-140 90) + -6..6, t(36 22 17 16) + -7..7]
    with:
      - {glow: [0, 0, 7..12, 8], colour: shoot with lemon 0.5, load: 0.7, reserve: 0.7}
      - {oval: [-2..2, -3..3, 1.9, 1.6], colour: lemon, load: 0.6, ink: 0, rough: 0, pencil: 0.4}
