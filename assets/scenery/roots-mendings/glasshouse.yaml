from: 02-roots
# Dressed for its snow. Its own paint is in hex, which no season's palette changes.
dressed: true
at: [1506, 658]
scale: 1.22
parts:
  tomato:
    - {line: M 0 0 V -52, width: 1.2, colour: umber, load: 0.7, pencil: 0.4}
    - {foliage: [-4..4, t(-8 -44), t(12 8), 8], count: 4, dab: 5, loose: 0.8, colour: '#93ae68', into: '#476b60 with #76a59a 0.4', load: 0.6, wet: 0.35, reserve: 0.5, pencil: 0.2}
    - {oval: [-8..8, -38..-6, 2.9, 2.7], count: 4, colour: 'scarlet or #ccd27a or scarlet or amber', load: 1, ink: 0.1, pencil: 0.5}
draw:
  - {use: grass-shadow, at: [4, -2], scale: 1.5}
  - colour: 'white with #8fbcd6 0.5'
    into: '#8fbcd6 with #76a59a 0.3'
    load: 0.4
    fade: 1.6
    reserve: 0.88
    dry: 0.14
    ink: 0
    with:
      - {wash: M -76 -22 V -76 L -44 -116 -12 -72 V -18 Z}
      - {wash: M -12 -18 V -72 L 76 -78 V -28 Z, load: 0.6}
  - {use: tomato, count: 4, at: [t(2 64), t(-19 -26)], scale: 0.95}
  - {use: tomato, count: 2, at: [t(-66 -24), -20]}
  - {wash: M -44 -116 L 42 -119 76 -78 -12 -72 Z, colour: '#8fbcd6 with #8a9fdc 0.25', into: 'white with #8fbcd6 0.3', toward: 50, load: 0.6, reserve: 0.92, dry: 0.2, ink: 0}
  - {stroke: [t(-20 44), -84, t(-14 50), -108], count: 4, width: 3..6, belly: 1, brush: lift, reserve: 0.8}
  - {wash: M -43 -115 H -23 L 9 -74 -11 -73 Z, brush: glaze, colour: olive with umber 0.3, load: 0.45, dry: 0.3, grain: 0.9, pencil: 0.6}
  - {wash: M -77 -4 V -23 L -12 -19 V 2 Z, brush: clay, load: 0.55, dry: 0.22, pencil: 1}
  - {wash: M -12 2 V -19 L 77 -29 V -10 Z, brush: clay, colour: 'brick with #9c9bbd 0.4', load: 0.75, dry: 0.16, pencil: 1}
  - {line: M -77 -16 L -12 -12 77 -23 M -77 -10 L -12 -5 77 -16, width: 0.9, brush: lift, pencil: 0.5}
  - {box: [t(-8 68), t(-11 -21) + odd(0 6), 8, 4], count: 8, brush: glaze, colour: madder, load: 0.2..0.5}
  - {wash: M -56 -2 V -74 L -33 -73 V 0 Z, colour: '#76a59a with #8fbcd6 0.5', into: '#476b60', toward: 90, load: 0.4, fade: 1.8, reserve: 0.9}
  - {wash: M -1 -117 L 21 -118 38 -97 15 -96 Z, colour: '#476b60 with dusk 0.4', load: 0.7, ink: 0}
  - colour: white
    into: '#f3e3bd with #9c9bbd 0.2'
    load: 0.3
    reserve: 1
    ink: 0.55
    pencil: 1
    with:
      - {stroke: [t(10 54), t(-21 -26), t(10 54), t(-73 -76)], count: 3, width: 2.4}
      - {stroke: [t(-22 21), t(-117 -118), t(10 54), t(-73 -76)], count: 3, width: 2.4}
      - {wash: M -56 -2 V -28 L -33 -27 V 0 Z}
      - {line: M -56 -2 V -74 M -33 0 V -73 M -76 -76 L -12 -72 M -44 -76 V -114, width: 2.6}
      - {line: M -76 -23 V -76 L -44 -116 -12 -72 V -19 L 76 -29 V -78 L 42 -119 -44 -116 M -12 -72 L 76 -78, width: 3.4}
      - {wash: M -1 -118 L 21 -119 48 -113 25 -111 Z, colour: '#8fbcd6', into: white, load: 0.5}
      - {line: M -1 -118 L 21 -119 48 -113 25 -111 -1 -118, width: 2.2}
      - {line: M -44 -116 V -128, width: 3.4, tip: 0.3}
  - {line: M 36 -111 L 29 -97, brush: pen, width: 1.1}
  - {oval: [-36, -36, 1.5, 1.5], brush: dark}
  - {use: tuft, count: 3, at: [t(-78 -16 76), t(0 6 -6)], scale: 0.9}
  - {use: glasshouse-snow}
