# Bakery, school house and police house, shoulder to shoulder.
page: 06-loom
shown: ground
depth: 340
at: [0, 0]
draw:
  - {foliage: [720, 282, 190, 36], colour: dusk with heather 0.5, into: indigo, load: 0.7200000000000001, pencil: 0, dab: 3, loose: 0.3, wet: 0.6, reserve: 0.3, toward: 80}
  - {foliage: [500, 372, 60, 40], colour: dusk with heather 0.5, into: indigo, load: 0.7200000000000001, pencil: 0, dab: 3, loose: 0.3, wet: 0.6, reserve: 0.3, toward: 80}
  - {use: lanes-tree, at: [640, 300], scale: 0.9, colour: soot with dusk 0.4, into: soot with dusk 0.4, load: 1}
  - {use: lanes-tree, at: [850, 276], scale: 0.75, colour: soot with dusk 0.4, into: soot with dusk 0.4, load: 1}
  - at: [700, 276]
    scale: 0.48
    with:
      - {wash: M -40 0 L 40 -20 110 -26 190 8 152 16 144 30 40 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.5900000000000001, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 40 2 L 90 -30 V -92 L 40 -60 Z, colour: brick with dusk 0.6, into: dusk, load: 0.8199999999999998, ink: 0.17, pencil: 0.50}
      - {wash: M -40 -1 L 40 2 41 -60 0 -94 -41 -60 Z, colour: brick with snowblue 0.42, into: brick with dusk 0.5, load: 0.8199999999999998, ink: 0.17, pencil: 0.50, toward: -40, grain: 0.7}
      - {wash: M -40 -60 L 0 -94 40 -60 V -46 L 0 -76 -40 -48 Z, colour: dusk, into: dusk, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -49 -52 Q -56 -60 -44 -70 L 2 -108 46 -136 Q 54 -140 58 -132 L 0 -88 Q -20 -68 -49 -52 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.17, pencil: 0.50, rough: 1.6, toward: 0}
      - {wash: M 0 -88 Q -2 -99 8 -105 Q 30 -118 54 -136 Q 82 -121 100 -94 Q 104 -85 92 -81 Q 70 -62 48 -50 Q 20 -67 0 -88 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.17, pencil: 0.50, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -72], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-38..28, -46..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -118 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -138, 12, 21], colour: brick with dusk 0.6, into: brick with dusk 0.6, load: 0.8199999999999998, ink: 0.17, pencil: 0.50}
      - {line: M 31 -139 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-27, -27], scale: 0.7}
      - {use: lanes-pane, at: [27, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.17, pencil: 0.50}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.8, 0.7], pencil: 0}
  - at: [800, 300]
    scale: 0.58
    with:
      - {wash: M -40 0 L 40 -20 110 -26 190 8 152 16 144 30 40 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.625, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 40 2 L 90 -30 V -80 L 40 -48 Z, colour: sienna with dusk 0.6, into: dusk, load: 0.8749999999999999, ink: 0.20, pencil: 0.55}
      - {wash: M -40 -1 L 40 2 41 -48 0 -82 -41 -48 Z, colour: sienna with snowblue 0.35, into: sienna with dusk 0.5, load: 0.8749999999999999, ink: 0.20, pencil: 0.55, toward: -40, grain: 0.7}
      - {wash: M -40 -48 L 0 -82 40 -48 V -34 L 0 -64 -40 -36 Z, colour: dusk, into: dusk, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -49 -40 Q -56 -48 -44 -58 L 2 -96 46 -124 Q 54 -128 58 -120 L 0 -76 Q -20 -56 -49 -40 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.20, pencil: 0.55, rough: 1.6, toward: 0}
      - {wash: M 0 -76 Q -2 -87 8 -93 Q 30 -106 54 -124 Q 82 -109 100 -82 Q 104 -73 92 -69 Q 70 -50 48 -38 Q 20 -55 0 -76 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.20, pencil: 0.55, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -60], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-38..28, -34..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -106 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -126, 12, 21], colour: brick with dusk 0.5, into: brick with dusk 0.5, load: 0.8749999999999999, ink: 0.20, pencil: 0.55}
      - {line: M 31 -127 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-27, -27], scale: 0.7}
      - {use: lanes-pane, at: [27, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.20, pencil: 0.55}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.8, 0.7], pencil: 0}
  - at: [640, 340]
    scale: 0.66
    with:
      - {wash: M -58 0 L 58 -20 128 -26 208 8 170 16 162 30 58 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.66, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M -58 2 L -86 -30 V -78 L -70 -104 -58 -48 Z, colour: plum with apricot 0.6, into: plum with snowblue 0.28, load: 0.7905, ink: 0.23, pencil: 0.60}
      - {wash: M -58 2 L 58 -3 59 -52 -58 -48 Z, colour: plum with snowblue 0.28, into: plum with dusk 0.6, load: 0.9299999999999999, ink: 0.23, pencil: 0.60, toward: -30, grain: 0.7}
      - {wash: M -58 -48 L 58 -52 V -37 L -58 -33 Z, colour: dusk, into: dusk, load: 0.55, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -62 -43 Q -70 -68 -74 -94 L -91 -74 Q -96 -84 -78 -110 Q -68 -117 0 -112 Q 29 -112 46 -118 Q 56 -114 69 -58 Q 70 -46 52 -48 Q 19.3 -50 0 -45 Q -29 -48 -62 -43 Z, colour: apricot with white 0.65, into: frost, load: 0.4, ink: 0.23, pencil: 0.60, rough: 1.6, toward: 10}
      - {line: M -58 -48 Q 0 -52 65 -53, colour: frost, into: frost, load: 0.6, width: 6, reserve: 0, wet: 0.4, belly: 0.6, pencil: 0}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-56..46, -34..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 36 -100 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [26, -120, 12, 21], colour: brick with dusk 0.4, into: brick with dusk 0.4, load: 0.9299999999999999, ink: 0.23, pencil: 0.60}
      - {line: M 25 -121 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-39, -27], scale: 0.7}
      - {use: lanes-pane, at: [39, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.23, pencil: 0.60}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.2, 0.7], pencil: 0}
  - at: [905, 354]
    scale: 0.85
    with:
      - {wash: M -43 0 L 43 -20 113 -26 193 8 155 16 147 30 43 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.7475, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 43 2 L 93 -30 V -86 L 43 -54 Z, colour: umber with dusk 0.6, into: soot, load: 1.0675, ink: 0.30, pencil: 0.73}
      - {wash: M -43 -1 L 43 2 44 -54 0 -90.5 -44 -54 Z, colour: umber with snowblue 0.10, into: umber with soot 0.5, load: 1.0675, ink: 0.30, pencil: 0.73, toward: -40, grain: 0.7}
      - {wash: M -43 -54 L 0 -90.5 43 -54 V -40 L 0 -72.5 -43 -42 Z, colour: soot, into: soot, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -52 -46 Q -59 -54 -47 -64 L -1 -102 46 -132.6 Q 54 -136.6 58 -128.6 L 0 -84.5 Q -21.5 -63.3 -52 -46 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.30, pencil: 0.73, rough: 1.6, toward: 0}
      - {wash: M 0 -84.5 Q -2 -95.5 8 -101.5 Q 30 -114.5 54 -132.6 Q 83.5 -116.3 103 -88 Q 107 -79 95 -75 Q 73 -56 51 -44 Q 21.5 -62.3 0 -84.5 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.30, pencil: 0.73, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -66], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: soot, into: soot, load: 0.25, count: 12, at: [-41..31, -40..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -114.5 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -135, 12, 21], colour: brick with dusk 0.3, into: brick with dusk 0.3, load: 1.0675, ink: 0.30, pencil: 0.73}
      - {line: M 31 -135.6 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-pane, at: [-29, -27], scale: 0.9}
      - {use: lanes-pane, at: [29, -28], scale: 0.9}
      - {box: [-14, -46, 28, 46], colour: soot, into: soot, load: 0.8, ink: 0.30, pencil: 0.73}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.9, 0.7], pencil: 0}
  - at: [752, 378]
    scale: 0.88
    with:
      - {wash: M -66 0 L 66 -20 136 -26 216 8 178 16 170 30 66 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.758, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M -66 2 L -94 -30 V -90 L -78 -116 -66 -60 Z, colour: brick with apricot 0.6, into: brick with snowblue 0.08, load: 0.9213999999999999, ink: 0.31, pencil: 0.74}
      - {wash: M -66 2 L 66 -3 67 -64 -66 -60 Z, colour: brick with snowblue 0.08, into: brick with soot 0.6, load: 1.0839999999999999, ink: 0.31, pencil: 0.74, toward: -30, grain: 0.7}
      - {wash: M -66 -60 L 66 -64 V -49 L -66 -45 Z, colour: soot, into: soot, load: 0.55, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -70 -55 Q -78 -80 -82 -106 L -99 -86 Q -104 -96 -86 -122 Q -76 -129 0 -124 Q 33 -124 54 -130 Q 64 -126 77 -70 Q 78 -58 60 -60 Q 22 -62 0 -57 Q -33 -60 -70 -55 Z, colour: apricot with white 0.65, into: frost, load: 0.4, ink: 0.31, pencil: 0.74, rough: 1.6, toward: 10}
      - {line: M -66 -60 Q 0 -64 73 -65, colour: frost, into: frost, load: 0.6, width: 6, reserve: 0, wet: 0.4, belly: 0.6, pencil: 0}
      - {stroke: [0, 0, 6..12, 0], colour: soot, into: soot, load: 0.25, count: 12, at: [-64..54, -46..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 44 -112 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [34, -132, 12, 21], colour: brick with dusk 0.3, into: brick with dusk 0.3, load: 1.0839999999999999, ink: 0.31, pencil: 0.74}
      - {line: M 33 -133 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-pane, at: [-45, -27], scale: 0.9}
      - {use: lanes-pane, at: [45, -28], scale: 0.9}
      - {box: [-14, -46, 28, 46], colour: soot, into: soot, load: 0.8, ink: 0.31, pencil: 0.74}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.4, 0.7], pencil: 0}
  - {use: lanes-fir, at: [462, 410], scale: 1.1, colour: holly with indigo 0.4, into: indigo, load: 1.15}
  - {use: lanes-fir, at: [432, 424], scale: 0.8, colour: holly with indigo 0.4, into: indigo, load: 1.15}
  - at: [560, 442]
    scale: 0.95
    with:
      - {wash: M -50 0 L 50 -20 120 -26 200 8 162 16 154 30 50 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.8, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 50 2 L 100 -30 V -88 L 50 -56 Z, colour: sienna with dusk 0.6, into: soot, load: 1.15, ink: 0.35, pencil: 0.80}
      - {wash: M -50 -1 L 50 2 51 -56 0 -98.5 -51 -56 Z, colour: sienna, into: sienna with soot 0.5, load: 1.15, ink: 0.35, pencil: 0.80, toward: -40, grain: 0.7}
      - {wash: M -50 -56 L 0 -98.5 50 -56 V -42 L 0 -80.5 -50 -44 Z, colour: soot, into: soot, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -59 -48 Q -66 -56 -54 -66 L -8 -104 46 -140.5 Q 54 -144.5 58 -136.5 L 0 -92.5 Q -25 -68.2 -59 -48 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.35, pencil: 0.80, rough: 1.6, toward: 0}
      - {wash: M 0 -92.5 Q -2 -103.5 8 -109.5 Q 30 -122.5 54 -140.5 Q 87 -121.2 110 -90 Q 114 -81 102 -77 Q 80 -58 58 -46 Q 25 -67.2 0 -92.5 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.35, pencil: 0.80, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -68], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: soot, into: soot, load: 0.25, count: 12, at: [-48..38, -42..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -122.5 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -142, 12, 21], colour: brick with dusk 0.2, into: brick with dusk 0.2, load: 1.15, ink: 0.35, pencil: 0.80}
      - {line: M 31 -143.5 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-pane, at: [-34, -27], scale: 0.9}
      - {use: lanes-pane, at: [34, -28], scale: 0.9}
      - {box: [-14, -46, 28, 46], colour: soot, into: soot, load: 0.8, ink: 0.35, pencil: 0.80}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.0, 0.7], pencil: 0}
  - {use: lanes-fir, at: [1000, 330], scale: 0.6, colour: holly with indigo 0.4, into: indigo, load: 1.15}
