# Bare paper where a boy would stand, one hand on the sill. Only what is round him is painted.
page: 01-soil
shown: later
# By now three people have missed him.
after: 24
at: [620, 726]
depth: 720
draw:
  # The window gives him a shadow all the same.
  - {wash: M -16 0 L -3 -1 36 18 44 17 8 1 19 -2 58 14 66 12 98 27 Q 104 33 98 38 L 108 41 Q 128 36 140 46 Q 142 54 130 56 L 108 60 112 55 Q 100 52 100 46 Q 84 50 70 44 L 34 30 38 28 Z, colour: dusk with violet 0.3, into: dusk with violet 0.5, toward: 20, load: 0.8, fade: 0.85, reserve: 0.3, wet: 0.08, edge: 0.9, rough: 1, ink: 0, pencil: 0}
  - {glow: [0, -80, 44, 84], colour: violet, load: 0.3, reserve: 0.3}
  # The wash gathers where the brush went round him.
  - {line: M 6 -142 Q 13 -136 12 -124 M 9 -112 Q 18 -100 19 -64 M -15 -116 L -10 -110 Q -18 -98 -22 -82 M -16 -62 L -15 -14, width: 12, belly: 0.9, colour: dusk with plum 0.3, load: 0.5, reserve: 0, wet: 0.75, grain: 1, rough: 4, pencil: 0}
  - {foliage: [t(-22 22 -18), t(-128 -84 -24), 12, 18], count: 3, dab: 8, loose: 0.5, brush: drop, colour: sienna with plum 0.5, load: 0.36, wet: 0.5, pencil: 0}
  # A trace of cream cancels the glare of so dark a surround, and leaves the colour of the margin.
  - {wash: M -5 -109 L -7 -113 Q -13 -113 -14 -118 L -15 -121 -18 -123 -15 -127 -15 -131 -26 -133 Q -22 -137 -15 -138 Q -9 -148 3 -145 Q 14 -141 13 -130 L 15 -124 10 -123 Q 9 -117 5 -114 L 6 -109 Q 14 -105 15 -92 L 18 -64 14 -61 16 -41 13 -40 Q 15 -30 18 -17 L 23 -12 Q 20 -4 12 1 L 3 1 Q 2 -3 8 -6 L 11 -14 Q 5 -27 4 -40 L 1 -47 -2 -39 -3 -39 Q -2 -24 -3 -9 L -1 0 H -20 Q -21 -5 -10 -9 Q -13 -26 -12 -39 L -15 -40 -13 -62 -14 -66 -13 -76 Q -18 -70 -24 -69 L -33 -70 Q -35 -75 -29 -76 L -22 -77 Q -17 -88 -14 -100 Q -12 -107 -5 -109 Z, colour: cream, load: 0.36, grain: 1, edge: 0, reserve: 0.98, wet: 0.16, rough: 0.6, ink: 0, pencil: 0}
