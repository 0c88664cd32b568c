# Two lanterns, set down side by side below the tower.
page: 06-loom
depth: 672
at: [1046, 312]
scale: 0.62
draw:
  - {glow: [0, -8, 60, 42], colour: gamboge, into: gamboge, load: 0.7, reserve: 0.7}
  - {use: lanes-lantern, at: [-14, 0], scale: 1}
  - {use: lanes-lantern, at: [14, 4], scale: 0.9}
