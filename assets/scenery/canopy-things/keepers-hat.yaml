# Fairly taken, and still at the top of the pine.
page: 03-canopy
at: [1508, 518]
scale: 0.95
depth: 151
spreads: [84, 64]
draw:
  - turn: 14
    with:
      - {wash: M -30 2 Q -16 -8 18 -6 L 32 0 Q 4 14 -30 2 Z, colour: ochre with umber 0.5, into: bark, load: 0.9, ink: 0.6}
      - {wash: M -17 -1 Q -18 -26 -4 -26 L 2 -22 8 -26 Q 18 -22 17 -1 Q 0 6 -17 -1 Z, colour: ochre with umber 0.3, into: bark, load: 0.85, shade: 5, grain: 0.6, dry: 0.1, ink: 0.45}
      - {line: M -16 -4 Q 0 3 16 -4, width: 4, colour: sepia, load: 0.9, reserve: 0.95}
      - {leaf: [12, -4, 28, -32], width: 6, bend: 0.2, colour: scarlet, into: amber, load: 1}
