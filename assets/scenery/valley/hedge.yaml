# Below the wall, on the far side: a dark line that lights the coping.
shown: ground
depth: 392
draw:
  - {use: leaf-mass, count: 13, at: [t(330 752) + -8..8, 384 + -5..4], scale: 0.3..0.5}
  - {use: leaf-mass, count: 14, at: [t(985 1420) + -8..8, 386 + -5..4], scale: 0.3..0.56}
