# Bare paper where a boy would stand, one hand on the sill. Only what is round him is painted.
page: 01-soil
shown: later
# By now three people have missed him.
after: 24
at: [620, 726]
depth: 720
draw:
  # The window gives him a shadow all the same.
  - {wash: M -16 0 L -2 -1 40 20 44 17 8 1 18 -2 62 17 Q 92 20 120 38 L 122 44 Q 146 42 156 54 Q 148 64 128 60 L 112 51 Q 84 52 62 38 Q 24 22 -16 0 Z, colour: dusk with violet 0.3, into: violet, toward: 20, load: 0.7, fade: 0.7, reserve: 0.25, wet: 0.15, edge: 0.9, rough: 1.5, ink: 0, pencil: 0}
  - {glow: [0, -80, 44, 84], colour: violet, load: 0.3, reserve: 0.3}
  # The wash gathers where the brush went round him.
  - {line: M -5 -109 L -7 -113 Q -13 -113 -14 -118 L -15 -121 -18 -123 -15 -127 -15 -131 -26 -133 Q -22 -137 -15 -138 Q -9 -148 3 -145 Q 14 -141 13 -130 L 15 -124 10 -123 Q 9 -117 5 -114 L 6 -109 Q 14 -105 15 -92 L 18 -64 14 -61 16 -41 13 -40 Q 15 -30 18 -17 L 23 -12 Q 20 -4 12 1 L 3 1 Q 2 -3 8 -6 L 11 -14 Q 5 -27 4 -40 L 1 -47 -2 -39 -3 -39 Q -2 -24 -3 -9 L -1 0 H -20 Q -21 -5 -10 -9 Q -13 -26 -12 -39 L -15 -40 -13 -62 -14 -66 -13 -76 Q -18 -70 -24 -69 L -33 -70 Q -35 -75 -29 -76 L -22 -77 Q -17 -88 -14 -100 Q -12 -107 -5 -109 Z, width: 7, colour: dusk with plum 0.25, load: 0.5, reserve: 0, wet: 0.5, grain: 0.9, rough: 2, pencil: 0}
  # A trace of cream cancels the glare of so dark a surround, and leaves the colour of the margin.
  - {wash: M -5 -109 L -7 -113 Q -13 -113 -14 -118 L -15 -121 -18 -123 -15 -127 -15 -131 -26 -133 Q -22 -137 -15 -138 Q -9 -148 3 -145 Q 14 -141 13 -130 L 15 -124 10 -123 Q 9 -117 5 -114 L 6 -109 Q 14 -105 15 -92 L 18 -64 14 -61 16 -41 13 -40 Q 15 -30 18 -17 L 23 -12 Q 20 -4 12 1 L 3 1 Q 2 -3 8 -6 L 11 -14 Q 5 -27 4 -40 L 1 -47 -2 -39 -3 -39 Q -2 -24 -3 -9 L -1 0 H -20 Q -21 -5 -10 -9 Q -13 -26 -12 -39 L -15 -40 -13 -62 -14 -66 -13 -76 Q -18 -70 -24 -69 L -33 -70 Q -35 -75 -29 -76 L -22 -77 Q -17 -88 -14 -100 Q -12 -107 -5 -109 Z, colour: cream, load: 0.3, grain: 1, edge: 0, reserve: 1, wet: 0.08, rough: 0.5, ink: 0, pencil: 0}
