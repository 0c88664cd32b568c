# Below the wall, on the far side: darks that light the coping.
shown: ground
depth: 392
draw:
  - {use: leaf-mass, count: 9, at: [t(0:360 0.4:470 0.45:660 1:756) + -6..6, 383 + -4..4], scale: 0.26..0.5}
  - {use: leaf-mass, count: 9, at: [t(0:1060 0.3:1130 0.35:1230 1:1400) + -8..8, 385 + -5..4], scale: 0.26..0.58}
