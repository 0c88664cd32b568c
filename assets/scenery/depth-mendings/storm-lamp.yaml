# A hurricane lamp on a crooked pole. It is lit only out of doors.
from: 05-depth
at: [480, 486]
scale: 0.76
shed: {at: [345, 460], scale: 0.62, spot: wall}
draw:
  - {oval: [8, 0, 27, 9], brush: shadow, colour: dusk with slate 0.5, into: shadow, load: 0.55, wet: 0.45, dry: 0.15, rough: 4, outdoors: true}
  - {oval: [3, -1, 21, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.4, wet: 0.6, pencil: 0, outdoors: true}
  - {oval: [18, 0, 40, 9], colour: gamboge, load: 0.5, reserve: 0.6, wet: 0.8, ink: 0, pencil: 0, outdoors: true}
  - {glow: [20, -96, 48, 50], colour: gamboge, load: 0.7, reserve: 0.7, outdoors: true}
  - {line: M -16 0 Q -12 -50 -18 -90 Q -20 -120 -15 -154, width: 8, tip: 0.7, colour: cream with ochre 0.6, into: ochre with sienna 0.4, load: 0.75, grain: 0.6, reserve: 1, ink: 0.45, pencil: 1}
  - {line: M -16 -146 Q 12 -158 22 -144 Q 25 -136 18 -137 M -17 -124 Q -8 -144 4 -150, width: 3, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {line: M 9 -116 Q 20 -160 31 -116, width: 1.5, colour: slate with indigo 0.5, into: indigo, load: 0.95, reserve: 1, pencil: 1}
  - {wash: M 13 -114 Q 2 -98 12 -84 H 28 Q 38 -98 27 -114 Z, colour: cream, into: gamboge, load: 0.6, ink: 0.5, pencil: 1}
  - {leaf: [20, -86, 20, -107], width: 8, colour: amber, into: scarlet, load: 0.9, outdoors: true}
  - {line: M 12 -118 Q 2 -116 3 -102 L 5 -82 M 28 -118 Q 38 -116 37 -102 L 35 -82, width: 3, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9}
  - {wash: M 9 -113 L 14 -121 V -126 H 26 V -121 L 31 -113 Z M 8 -86 H 32 L 37 -80 V -73 H 3 V -80 Z, colour: scarlet, into: madder, load: 0.9, reserve: 1, pencil: 0.9, shade: 2, ink: 0.5}
  - {oval: [t(-27 -3), odd(-2 -4), 9, 6], count: 3, brush: stone, load: 0.7, shade: 2, pencil: 1}
  - {use: tuft, count: 2, at: [t(-21 20), 5], scale: 0.75, outdoors: true}
  - {stroke: [0, 0, -5..6, -13..-6], count: 9, at: [t(-24 24) + -6..6, 7..10], scale: 0.7, width: 1.5, tip: 0.2, colour: white, reserve: 0.9, pencil: 0, outdoors: true}
