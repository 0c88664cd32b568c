# The church and the mill, paler and bluer towards the river.
page: 06-loom
shown: ground
depth: 200
at: [0, 0]
draw:
  - {foliage: [1110, 218, 130, 26], colour: dusk with heather 0.5, into: indigo, load: 0.49500000000000005, pencil: 0, dab: 3, loose: 0.3, wet: 0.6, reserve: 0.3, toward: 80}
  - {foliage: [1460, 214, 80, 24], colour: dusk with heather 0.5, into: indigo, load: 0.49500000000000005, pencil: 0, dab: 3, loose: 0.3, wet: 0.6, reserve: 0.3, toward: 80}
  - {use: lanes-tree, at: [130, 350], scale: 0.6, colour: dusk, into: dusk, load: 1}
  - {use: lanes-tree, at: [176, 334], scale: 0.5, colour: dusk, into: dusk, load: 1}
  - {use: lanes-tree, at: [372, 298], scale: 0.5, colour: dusk, into: dusk, load: 1}
  - {use: lanes-tree, at: [590, 254], scale: 0.45, colour: dusk, into: dusk, load: 1}
  - {use: lanes-tree, at: [1290, 250], scale: 0.6, colour: dusk, into: dusk, load: 1}
  - {use: lanes-tree, at: [1530, 290], scale: 0.7, colour: dusk, into: dusk, load: 1}
  - at: [770, 226]
    scale: 0.3
    with:
      - {wash: M -40 0 L 40 -20 110 -26 190 8 152 16 144 30 40 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.5025000000000001, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 40 2 L 90 -30 V -78 L 40 -46 Z, colour: sienna with dusk 0.6, into: dusk, load: 0.6824999999999999, ink: 0.09, pencil: 0.38}
      - {wash: M -40 -1 L 40 2 41 -46 0 -80 -41 -46 Z, colour: sienna with snowblue 0.59, into: sienna with dusk 0.5, load: 0.6824999999999999, ink: 0.09, pencil: 0.38, toward: -40, grain: 0.7}
      - {wash: M -40 -46 L 0 -80 40 -46 V -32 L 0 -62 -40 -34 Z, colour: dusk, into: dusk, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -49 -38 Q -56 -46 -44 -56 L 2 -94 46 -122 Q 54 -126 58 -118 L 0 -74 Q -20 -54 -49 -38 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.09, pencil: 0.38, rough: 1.6, toward: 0}
      - {wash: M 0 -74 Q -2 -85 8 -91 Q 30 -104 54 -122 Q 82 -107 100 -80 Q 104 -71 92 -67 Q 70 -48 48 -36 Q 20 -53 0 -74 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.09, pencil: 0.38, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -58], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-38..28, -32..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -104 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -124, 12, 21], colour: brick with dusk 0.7, into: brick with dusk 0.7, load: 0.6824999999999999, ink: 0.09, pencil: 0.38}
      - {line: M 31 -125 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-27, -27], scale: 0.7}
      - {use: lanes-pane, at: [27, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.09, pencil: 0.38}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.8, 0.7], pencil: 0}
  - at: [836, 228]
    scale: 0.34
    with:
      - {wash: M -56 0 L 56 -20 126 -26 206 8 168 16 160 30 56 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.5025000000000001, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M -56 2 L -84 -30 V -76 L -68 -102 -56 -46 Z, colour: brick with apricot 0.6, into: brick with snowblue 0.59, load: 0.5801249999999999, ink: 0.09, pencil: 0.38}
      - {wash: M -56 2 L 56 -3 57 -50 -56 -46 Z, colour: brick with snowblue 0.59, into: brick with dusk 0.6, load: 0.6824999999999999, ink: 0.09, pencil: 0.38, toward: -30, grain: 0.7}
      - {wash: M -56 -46 L 56 -50 V -35 L -56 -31 Z, colour: dusk, into: dusk, load: 0.55, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -60 -41 Q -68 -66 -72 -92 L -89 -72 Q -94 -82 -76 -108 Q -66 -115 0 -110 Q 28 -110 44 -116 Q 54 -112 67 -56 Q 68 -44 50 -46 Q 18.7 -48 0 -43 Q -28 -46 -60 -41 Z, colour: apricot with white 0.65, into: frost, load: 0.4, ink: 0.09, pencil: 0.38, rough: 1.6, toward: 10}
      - {line: M -56 -46 Q 0 -50 63 -51, colour: frost, into: frost, load: 0.6, width: 6, reserve: 0, wet: 0.4, belly: 0.6, pencil: 0}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-54..44, -32..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 34 -98 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [24, -118, 12, 21], colour: brick with dusk 0.7, into: brick with dusk 0.7, load: 0.6824999999999999, ink: 0.09, pencil: 0.38}
      - {line: M 23 -119 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-38, -27], scale: 0.7}
      - {use: lanes-pane, at: [38, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.09, pencil: 0.38}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.2, 0.7], pencil: 0}
  - at: [902, 226]
    scale: 0.33
    with:
      - {wash: M -40 0 L 40 -20 110 -26 190 8 152 16 144 30 40 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.5025000000000001, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 40 2 L 90 -30 V -78 L 40 -46 Z, colour: umber with dusk 0.6, into: dusk, load: 0.6824999999999999, ink: 0.09, pencil: 0.38}
      - {wash: M -40 -1 L 40 2 41 -46 0 -80 -41 -46 Z, colour: umber with snowblue 0.59, into: umber with dusk 0.5, load: 0.6824999999999999, ink: 0.09, pencil: 0.38, toward: -40, grain: 0.7}
      - {wash: M -40 -46 L 0 -80 40 -46 V -32 L 0 -62 -40 -34 Z, colour: dusk, into: dusk, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -49 -38 Q -56 -46 -44 -56 L 2 -94 46 -122 Q 54 -126 58 -118 L 0 -74 Q -20 -54 -49 -38 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.09, pencil: 0.38, rough: 1.6, toward: 0}
      - {wash: M 0 -74 Q -2 -85 8 -91 Q 30 -104 54 -122 Q 82 -107 100 -80 Q 104 -71 92 -67 Q 70 -48 48 -36 Q 20 -53 0 -74 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.09, pencil: 0.38, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -58], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-38..28, -32..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -104 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -124, 12, 21], colour: brick with dusk 0.7, into: brick with dusk 0.7, load: 0.6824999999999999, ink: 0.09, pencil: 0.38}
      - {line: M 31 -125 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-27, -27], scale: 0.7}
      - {use: lanes-pane, at: [27, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.09, pencil: 0.38}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.8, 0.7], pencil: 0}
  - at: [1110, 216]
    scale: 0.33
    with:
      - {wash: M -56 0 L 56 -20 126 -26 206 8 168 16 160 30 56 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.5025000000000001, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M -56 2 L -84 -30 V -76 L -68 -102 -56 -46 Z, colour: brick with apricot 0.6, into: brick with snowblue 0.59, load: 0.5801249999999999, ink: 0.09, pencil: 0.38}
      - {wash: M -56 2 L 56 -3 57 -50 -56 -46 Z, colour: brick with snowblue 0.59, into: brick with dusk 0.6, load: 0.6824999999999999, ink: 0.09, pencil: 0.38, toward: -30, grain: 0.7}
      - {wash: M -56 -46 L 56 -50 V -35 L -56 -31 Z, colour: dusk, into: dusk, load: 0.55, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -60 -41 Q -68 -66 -72 -92 L -89 -72 Q -94 -82 -76 -108 Q -66 -115 0 -110 Q 28 -110 44 -116 Q 54 -112 67 -56 Q 68 -44 50 -46 Q 18.7 -48 0 -43 Q -28 -46 -60 -41 Z, colour: apricot with white 0.65, into: frost, load: 0.4, ink: 0.09, pencil: 0.38, rough: 1.6, toward: 10}
      - {line: M -56 -46 Q 0 -50 63 -51, colour: frost, into: frost, load: 0.6, width: 6, reserve: 0, wet: 0.4, belly: 0.6, pencil: 0}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-54..44, -32..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 34 -98 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [24, -118, 12, 21], colour: brick with dusk 0.7, into: brick with dusk 0.7, load: 0.6824999999999999, ink: 0.09, pencil: 0.38}
      - {line: M 23 -119 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-38, -27], scale: 0.7}
      - {use: lanes-pane, at: [38, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.09, pencil: 0.38}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.2, 0.7], pencil: 0}
  - at: [960, 236]
    scale: 0.38
    with:
      - {wash: M -56 0 L 56 -20 126 -26 206 8 168 16 160 30 56 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.52, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M -56 2 L -84 -30 V -74 L -68 -100 -56 -44 Z, colour: plum with apricot 0.6, into: plum with snowblue 0.56, load: 0.6034999999999998, ink: 0.11, pencil: 0.40}
      - {wash: M -56 2 L 56 -3 57 -48 -56 -44 Z, colour: plum with snowblue 0.56, into: plum with dusk 0.6, load: 0.7099999999999999, ink: 0.11, pencil: 0.40, toward: -30, grain: 0.7}
      - {wash: M -56 -44 L 56 -48 V -33 L -56 -29 Z, colour: dusk, into: dusk, load: 0.55, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -60 -39 Q -68 -64 -72 -90 L -89 -70 Q -94 -80 -76 -106 Q -66 -113 0 -108 Q 28 -108 44 -114 Q 54 -110 67 -54 Q 68 -42 50 -44 Q 18.7 -46 0 -41 Q -28 -44 -60 -39 Z, colour: apricot with white 0.65, into: frost, load: 0.4, ink: 0.11, pencil: 0.40, rough: 1.6, toward: 10}
      - {line: M -56 -44 Q 0 -48 63 -49, colour: frost, into: frost, load: 0.6, width: 6, reserve: 0, wet: 0.4, belly: 0.6, pencil: 0}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-54..44, -30..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 34 -96 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [24, -116, 12, 21], colour: brick with dusk 0.7, into: brick with dusk 0.7, load: 0.7099999999999999, ink: 0.11, pencil: 0.40}
      - {line: M 23 -117 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-38, -27], scale: 0.7}
      - {use: lanes-pane, at: [38, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.11, pencil: 0.40}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.2, 0.7], pencil: 0}
  - at: [880, 262]
    scale: 0.46
    with:
      - {wash: M -56 0 L 56 -20 126 -26 206 8 168 16 160 30 56 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.5725, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M -56 2 L -84 -30 V -76 L -68 -102 -56 -46 Z, colour: brick with apricot 0.6, into: brick with snowblue 0.45, load: 0.6736249999999999, ink: 0.15, pencil: 0.48}
      - {wash: M -56 2 L 56 -3 57 -50 -56 -46 Z, colour: brick with snowblue 0.45, into: brick with dusk 0.6, load: 0.7924999999999999, ink: 0.15, pencil: 0.48, toward: -30, grain: 0.7}
      - {wash: M -56 -46 L 56 -50 V -35 L -56 -31 Z, colour: dusk, into: dusk, load: 0.55, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -60 -41 Q -68 -66 -72 -92 L -89 -72 Q -94 -82 -76 -108 Q -66 -115 0 -110 Q 28 -110 44 -116 Q 54 -112 67 -56 Q 68 -44 50 -46 Q 18.7 -48 0 -43 Q -28 -46 -60 -41 Z, colour: apricot with white 0.65, into: frost, load: 0.4, ink: 0.15, pencil: 0.48, rough: 1.6, toward: 10}
      - {line: M -56 -46 Q 0 -50 63 -51, colour: frost, into: frost, load: 0.6, width: 6, reserve: 0, wet: 0.4, belly: 0.6, pencil: 0}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-54..44, -32..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 34 -98 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [24, -118, 12, 21], colour: brick with dusk 0.6, into: brick with dusk 0.6, load: 0.7924999999999999, ink: 0.15, pencil: 0.48}
      - {line: M 23 -119 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-38, -27], scale: 0.7}
      - {use: lanes-pane, at: [38, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.15, pencil: 0.48}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.2, 0.7], pencil: 0}
  - at: [978, 280]
    scale: 0.52
    with:
      - {wash: M -40 0 L 40 -20 110 -26 190 8 152 16 144 30 40 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.5900000000000001, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 40 2 L 90 -30 V -86 L 40 -54 Z, colour: sienna with dusk 0.6, into: dusk, load: 0.8199999999999998, ink: 0.17, pencil: 0.50}
      - {wash: M -40 -1 L 40 2 41 -54 0 -88 -41 -54 Z, colour: sienna with snowblue 0.42, into: sienna with dusk 0.5, load: 0.8199999999999998, ink: 0.17, pencil: 0.50, toward: -40, grain: 0.7}
      - {wash: M -40 -54 L 0 -88 40 -54 V -40 L 0 -70 -40 -42 Z, colour: dusk, into: dusk, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -49 -46 Q -56 -54 -44 -64 L 2 -102 46 -130 Q 54 -134 58 -126 L 0 -82 Q -20 -62 -49 -46 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.17, pencil: 0.50, rough: 1.6, toward: 0}
      - {wash: M 0 -82 Q -2 -93 8 -99 Q 30 -112 54 -130 Q 82 -115 100 -88 Q 104 -79 92 -75 Q 70 -56 48 -44 Q 20 -61 0 -82 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.17, pencil: 0.50, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -66], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-38..28, -40..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -112 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -132, 12, 21], colour: brick with dusk 0.6, into: brick with dusk 0.6, load: 0.8199999999999998, ink: 0.17, pencil: 0.50}
      - {line: M 31 -133 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-27, -27], scale: 0.7}
      - {use: lanes-pane, at: [27, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.17, pencil: 0.50}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.8, 0.7], pencil: 0}
  - at: [1235, 238]
    scale: 0.42
    with:
      - {wash: M -40 0 L 40 -20 110 -26 190 8 152 16 144 30 40 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.52, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 40 2 L 90 -30 V -78 L 40 -46 Z, colour: sienna with dusk 0.6, into: dusk, load: 0.7099999999999999, ink: 0.11, pencil: 0.40}
      - {wash: M -40 -1 L 40 2 41 -46 0 -80 -41 -46 Z, colour: sienna with snowblue 0.56, into: sienna with dusk 0.5, load: 0.7099999999999999, ink: 0.11, pencil: 0.40, toward: -40, grain: 0.7}
      - {wash: M -40 -46 L 0 -80 40 -46 V -32 L 0 -62 -40 -34 Z, colour: dusk, into: dusk, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -49 -38 Q -56 -46 -44 -56 L 2 -94 46 -122 Q 54 -126 58 -118 L 0 -74 Q -20 -54 -49 -38 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.11, pencil: 0.40, rough: 1.6, toward: 0}
      - {wash: M 0 -74 Q -2 -85 8 -91 Q 30 -104 54 -122 Q 82 -107 100 -80 Q 104 -71 92 -67 Q 70 -48 48 -36 Q 20 -53 0 -74 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.11, pencil: 0.40, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -58], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-38..28, -32..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -104 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -124, 12, 21], colour: brick with dusk 0.7, into: brick with dusk 0.7, load: 0.7099999999999999, ink: 0.11, pencil: 0.40}
      - {line: M 31 -125 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-27, -27], scale: 0.7}
      - {use: lanes-pane, at: [27, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.11, pencil: 0.40}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.8, 0.7], pencil: 0}
  - {wash: M 1020 270 L 1022 168 H 1054 L 1066 160 V 258 L 1056 272 Z, colour: apricot with heather 0.55, into: dusk, load: 0.85, toward: 0, shade: 10}
  - {wash: M 1016 171 Q 1034 140 1041 84 Q 1050 138 1070 162 L 1056 173 Z, colour: white, into: snowblue, load: 0.7, toward: 0}
  - {wash: M 1032 204 V 190 Q 1038 178 1044 190 V 204 Z, colour: indigo, into: indigo, load: 1}
  - {use: lanes-lit, at: [1038, 238], scale: 0.7}
  - at: [1196, 272]
    scale: 0.55
    with:
      - {wash: M -56 0 L 56 -20 126 -26 206 8 168 16 160 30 56 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.5900000000000001, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M -56 2 L -84 -30 V -78 L -68 -104 -56 -48 Z, colour: umber with apricot 0.6, into: umber with snowblue 0.42, load: 0.6969999999999998, ink: 0.17, pencil: 0.50}
      - {wash: M -56 2 L 56 -3 57 -52 -56 -48 Z, colour: umber with snowblue 0.42, into: umber with dusk 0.6, load: 0.8199999999999998, ink: 0.17, pencil: 0.50, toward: -30, grain: 0.7}
      - {wash: M -56 -48 L 56 -52 V -37 L -56 -33 Z, colour: dusk, into: dusk, load: 0.55, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -60 -43 Q -68 -68 -72 -94 L -89 -74 Q -94 -84 -76 -110 Q -66 -117 0 -112 Q 28 -112 44 -118 Q 54 -114 67 -58 Q 68 -46 50 -48 Q 18.7 -50 0 -45 Q -28 -48 -60 -43 Z, colour: apricot with white 0.65, into: frost, load: 0.4, ink: 0.17, pencil: 0.50, rough: 1.6, toward: 10}
      - {line: M -56 -48 Q 0 -52 63 -53, colour: frost, into: frost, load: 0.6, width: 6, reserve: 0, wet: 0.4, belly: 0.6, pencil: 0}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-54..44, -34..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 34 -100 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [24, -120, 12, 21], colour: brick with dusk 0.6, into: brick with dusk 0.6, load: 0.8199999999999998, ink: 0.17, pencil: 0.50}
      - {line: M 23 -121 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-38, -27], scale: 0.7}
      - {use: lanes-pane, at: [38, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.17, pencil: 0.50}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.2, 0.7], pencil: 0}
  - at: [1130, 302]
    scale: 0.78
    with:
      - {wash: M -42 0 L 42 -20 112 -26 192 8 154 16 146 30 42 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.66, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 42 2 L 92 -30 V -86 L 42 -54 Z, colour: plum with dusk 0.6, into: dusk, load: 0.9299999999999999, ink: 0.23, pencil: 0.60}
      - {wash: M -42 -1 L 42 2 43 -54 0 -89.7 -43 -54 Z, colour: plum with snowblue 0.28, into: plum with dusk 0.5, load: 0.9299999999999999, ink: 0.23, pencil: 0.60, toward: -40, grain: 0.7}
      - {wash: M -42 -54 L 0 -89.7 42 -54 V -40 L 0 -71.7 -42 -42 Z, colour: dusk, into: dusk, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -51 -46 Q -58 -54 -46 -64 L 0 -102 46 -131.7 Q 54 -135.7 58 -127.7 L 0 -83.7 Q -21 -62.8 -51 -46 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.23, pencil: 0.60, rough: 1.6, toward: 0}
      - {wash: M 0 -83.7 Q -2 -94.7 8 -100.7 Q 30 -113.7 54 -131.7 Q 83 -115.8 102 -88 Q 106 -79 94 -75 Q 72 -56 50 -44 Q 21 -61.8 0 -83.7 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.23, pencil: 0.60, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -66], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-40..30, -40..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -113.7 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -134, 12, 21], colour: brick with dusk 0.4, into: brick with dusk 0.4, load: 0.9299999999999999, ink: 0.23, pencil: 0.60}
      - {line: M 31 -134.7 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-pane, at: [-29, -27], scale: 0.9}
      - {use: lanes-pane, at: [29, -28], scale: 0.9}
      - {box: [-14, -46, 28, 46], colour: dusk, into: dusk, load: 0.8, ink: 0.23, pencil: 0.60}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.9, 0.7], pencil: 0}
  - at: [1400, 266]
    scale: 0.78
    with:
      - {wash: M -46 0 L 46 -20 116 -26 196 8 158 16 150 30 46 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.66, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 46 2 L 96 -30 V -110 L 46 -78 Z, colour: sienna with dusk 0.6, into: dusk, load: 0.9299999999999999, ink: 0.23, pencil: 0.60}
      - {wash: M -46 -1 L 46 2 47 -78 0 -117.1 -47 -78 Z, colour: sienna with snowblue 0.28, into: sienna with dusk 0.5, load: 0.9299999999999999, ink: 0.23, pencil: 0.60, toward: -40, grain: 0.7}
      - {wash: M -46 -78 L 0 -117.1 46 -78 V -64 L 0 -99.1 -46 -66 Z, colour: dusk, into: dusk, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -55 -70 Q -62 -78 -50 -88 L -4 -126 46 -159.1 Q 54 -163.1 58 -155.1 L 0 -111.1 Q -23 -88.5 -55 -70 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.23, pencil: 0.60, rough: 1.6, toward: 0}
      - {wash: M 0 -111.1 Q -2 -122.1 8 -128.1 Q 30 -141.1 54 -159.1 Q 85 -141.6 106 -112 Q 110 -103 98 -99 Q 76 -80 54 -68 Q 23 -87.5 0 -111.1 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.23, pencil: 0.60, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -90], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-44..34, -64..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -141.1 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -161, 12, 21], colour: brick with dusk 0.4, into: brick with dusk 0.4, load: 0.9299999999999999, ink: 0.23, pencil: 0.60}
      - {line: M 31 -162.1 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-pane, at: [-31, -27], scale: 0.9}
      - {use: lanes-pane, at: [31, -28], scale: 0.9}
      - {box: [-14, -46, 28, 46], colour: dusk, into: dusk, load: 0.8, ink: 0.23, pencil: 0.60}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.0, 0.7], pencil: 0}
  - {line: M 1348 216 R 1367 226 1370 248 1348 266 1328 250 1329 227 Z, colour: indigo, into: indigo, load: 1.1, width: 4, reserve: 0.9}
  - {line: M 0 -26 V 26, colour: indigo, into: indigo, load: 1, width: 2, reserve: 0.9, count: 4, turn: t(10 145), at: [1348, 241]}
  - {line: M 1328 224 Q 1346 207 1366 221, colour: white, into: white, load: 0.1, width: 4, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  - {use: lanes-fir, at: [1490, 268], scale: 0.7, colour: dusk with holly 0.3, into: indigo, load: 0.8}
  - {use: lanes-fir, at: [1512, 280], scale: 0.5, colour: dusk with holly 0.3, into: indigo, load: 0.8}
  - {use: lanes-fir, at: [1078, 286], scale: 0.55, colour: dusk with holly 0.3, into: indigo, load: 0.8}
