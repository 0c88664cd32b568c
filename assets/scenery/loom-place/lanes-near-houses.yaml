# Number nine, the cobbler and Mrs Sykes.
page: 06-loom
shown: ground
depth: 450
at: [0, 0]
draw:
  - {foliage: [1400, 372, 150, 42], colour: dusk with heather 0.5, into: indigo, load: 0.7200000000000001, pencil: 0, dab: 3, loose: 0.3, wet: 0.6, reserve: 0.3, toward: 80}
  - {use: lanes-tree, at: [1230, 420], scale: 1.1, colour: soot with dusk 0.4, into: soot with dusk 0.4, load: 1}
  - at: [1490, 372]
    scale: 0.56
    with:
      - {wash: M -40 0 L 40 -20 110 -26 190 8 152 16 144 30 40 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.6425000000000001, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 40 2 L 90 -30 V -88 L 40 -56 Z, colour: sienna with dusk 0.6, into: dusk, load: 0.9024999999999999, ink: 0.21, pencil: 0.58}
      - {wash: M -40 -1 L 40 2 41 -56 0 -90 -41 -56 Z, colour: sienna with snowblue 0.32, into: sienna with dusk 0.5, load: 0.9024999999999999, ink: 0.21, pencil: 0.58, toward: -40, grain: 0.7}
      - {wash: M -40 -56 L 0 -90 40 -56 V -42 L 0 -72 -40 -44 Z, colour: dusk, into: dusk, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -49 -48 Q -56 -56 -44 -66 L 2 -104 46 -132 Q 54 -136 58 -128 L 0 -84 Q -20 -64 -49 -48 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.21, pencil: 0.58, rough: 1.6, toward: 0}
      - {wash: M 0 -84 Q -2 -95 8 -101 Q 30 -114 54 -132 Q 82 -117 100 -90 Q 104 -81 92 -77 Q 70 -58 48 -46 Q 20 -63 0 -84 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.21, pencil: 0.58, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -68], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: dusk, into: dusk, load: 0.25, count: 12, at: [-38..28, -42..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -114 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -134, 12, 21], colour: brick with dusk 0.5, into: brick with dusk 0.5, load: 0.9024999999999999, ink: 0.21, pencil: 0.58}
      - {line: M 31 -135 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-27, -27], scale: 0.7}
      - {use: lanes-pane, at: [27, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: dusk, into: dusk, load: 0.8, ink: 0.21, pencil: 0.58}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.8, 0.7], pencil: 0}
  - at: [1420, 408]
    scale: 0.72
    with:
      - {wash: M -60 0 L 60 -20 130 -26 210 8 172 16 164 30 60 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.6950000000000001, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M -60 2 L -88 -30 V -80 L -72 -106 -60 -50 Z, colour: plum with apricot 0.6, into: plum with snowblue 0.21, load: 0.8372499999999998, ink: 0.26, pencil: 0.65}
      - {wash: M -60 2 L 60 -3 61 -54 -60 -50 Z, colour: plum with snowblue 0.21, into: plum with soot 0.6, load: 0.9849999999999999, ink: 0.26, pencil: 0.65, toward: -30, grain: 0.7}
      - {wash: M -60 -50 L 60 -54 V -39 L -60 -35 Z, colour: soot, into: soot, load: 0.55, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -64 -45 Q -72 -70 -76 -96 L -93 -76 Q -98 -86 -80 -112 Q -70 -119 0 -114 Q 30 -114 48 -120 Q 58 -116 71 -60 Q 72 -48 54 -50 Q 20 -52 0 -47 Q -30 -50 -64 -45 Z, colour: apricot with white 0.65, into: frost, load: 0.4, ink: 0.26, pencil: 0.65, rough: 1.6, toward: 10}
      - {line: M -60 -50 Q 0 -54 67 -55, colour: frost, into: frost, load: 0.6, width: 6, reserve: 0, wet: 0.4, belly: 0.6, pencil: 0}
      - {stroke: [0, 0, 6..12, 0], colour: soot, into: soot, load: 0.25, count: 12, at: [-58..48, -36..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 38 -102 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [28, -122, 12, 21], colour: brick with dusk 0.4, into: brick with dusk 0.4, load: 0.9849999999999999, ink: 0.26, pencil: 0.65}
      - {line: M 27 -123 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-41, -27], scale: 0.7}
      - {use: lanes-pane, at: [41, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: soot, into: soot, load: 0.8, ink: 0.26, pencil: 0.65}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.2, 0.7], pencil: 0}
  - at: [1320, 458]
    scale: 1
    with:
      - {wash: M -44 0 L 44 -20 114 -26 194 8 156 16 148 30 44 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.8, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 44 2 L 94 -30 V -86 L 44 -54 Z, colour: brick with dusk 0.6, into: soot, load: 1.15, ink: 0.35, pencil: 0.80}
      - {wash: M -44 -1 L 44 2 45 -54 0 -91.4 -45 -54 Z, colour: brick, into: brick with soot 0.5, load: 1.15, ink: 0.35, pencil: 0.80, toward: -40, grain: 0.7}
      - {wash: M -44 -54 L 0 -91.4 44 -54 V -40 L 0 -73.4 -44 -42 Z, colour: soot, into: soot, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -53 -46 Q -60 -54 -48 -64 L -2 -102 46 -133.4 Q 54 -137.4 58 -129.4 L 0 -85.4 Q -22 -63.7 -53 -46 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.35, pencil: 0.80, rough: 1.6, toward: 0}
      - {wash: M 0 -85.4 Q -2 -96.4 8 -102.4 Q 30 -115.4 54 -133.4 Q 84 -116.7 104 -88 Q 108 -79 96 -75 Q 74 -56 52 -44 Q 22 -62.7 0 -85.4 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.35, pencil: 0.80, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -66], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: soot, into: soot, load: 0.25, count: 12, at: [-42..32, -40..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -115.4 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -135, 12, 21], colour: brick with dusk 0.2, into: brick with dusk 0.2, load: 1.15, ink: 0.35, pencil: 0.80}
      - {line: M 31 -136.4 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-pane, at: [-30, -27], scale: 0.9}
      - {use: lanes-pane, at: [30, -28], scale: 0.9}
      - {box: [-14, -46, 28, 46], colour: soot, into: soot, load: 0.8, ink: 0.35, pencil: 0.80}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [0.9, 0.7], pencil: 0}
  - at: [1170, 490]
    scale: 0.8
    with:
      - {wash: M -56 0 L 56 -20 126 -26 206 8 168 16 160 30 56 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.7475, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M -56 2 L -84 -30 V -80 L -68 -106 -56 -50 Z, colour: umber with apricot 0.6, into: umber with snowblue 0.10, load: 0.9073749999999999, ink: 0.30, pencil: 0.73}
      - {wash: M -56 2 L 56 -3 57 -54 -56 -50 Z, colour: umber with snowblue 0.10, into: umber with soot 0.6, load: 1.0675, ink: 0.30, pencil: 0.73, toward: -30, grain: 0.7}
      - {wash: M -56 -50 L 56 -54 V -39 L -56 -35 Z, colour: soot, into: soot, load: 0.55, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -60 -45 Q -68 -70 -72 -96 L -89 -76 Q -94 -86 -76 -112 Q -66 -119 0 -114 Q 28 -114 44 -120 Q 54 -116 67 -60 Q 68 -48 50 -50 Q 18.7 -52 0 -47 Q -28 -50 -60 -45 Z, colour: apricot with white 0.65, into: frost, load: 0.4, ink: 0.30, pencil: 0.73, rough: 1.6, toward: 10}
      - {line: M -56 -50 Q 0 -54 63 -55, colour: frost, into: frost, load: 0.6, width: 6, reserve: 0, wet: 0.4, belly: 0.6, pencil: 0}
      - {stroke: [0, 0, 6..12, 0], colour: soot, into: soot, load: 0.25, count: 12, at: [-54..44, -36..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 34 -102 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [24, -122, 12, 21], colour: brick with dusk 0.3, into: brick with dusk 0.3, load: 1.0675, ink: 0.30, pencil: 0.73}
      - {line: M 23 -123 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-lit, at: [-38, -27], scale: 0.7}
      - {use: lanes-pane, at: [38, -28], scale: 0.7}
      - {box: [-8, -34, 16, 34], colour: soot, into: soot, load: 0.8, ink: 0.30, pencil: 0.73}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.2, 0.7], pencil: 0}
  - {use: lanes-fir, at: [1250, 540], scale: 1.2, colour: holly with indigo 0.4, into: indigo, load: 1.15}
  - {use: lanes-fir, at: [1530, 580], scale: 1.4, colour: holly with indigo 0.4, into: indigo, load: 1.15}
  - {use: lanes-fir, at: [1274, 562], scale: 0.85, colour: holly with indigo 0.4, into: indigo, load: 1.15}
  - at: [1120, 584]
    scale: 1.15
    with:
      - {wash: M -46 0 L 46 -20 116 -26 196 8 158 16 150 30 46 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.8, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M 46 2 L 96 -30 V -88 L 46 -56 Z, colour: madder with dusk 0.6, into: soot, load: 1.15, ink: 0.35, pencil: 0.80}
      - {wash: M -46 -1 L 46 2 47 -56 0 -95.1 -47 -56 Z, colour: madder, into: madder with soot 0.5, load: 1.15, ink: 0.35, pencil: 0.80, toward: -40, grain: 0.7}
      - {wash: M -46 -56 L 0 -95.1 46 -56 V -42 L 0 -77.1 -46 -44 Z, colour: soot, into: soot, load: 0.5, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -55 -48 Q -62 -56 -50 -66 L -4 -104 46 -137.1 Q 54 -141.1 58 -133.1 L 0 -89.1 Q -23 -66.5 -55 -48 Z, colour: apricot with white 0.3, into: white, load: 0.35, ink: 0.35, pencil: 0.80, rough: 1.6, toward: 0}
      - {wash: M 0 -89.1 Q -2 -100.1 8 -106.1 Q 30 -119.1 54 -137.1 Q 85 -119.5 106 -90 Q 110 -81 98 -77 Q 76 -58 54 -46 Q 23 -65.5 0 -89.1 Z, colour: frost with white 0.4, into: frost, load: 0.8, ink: 0.35, pencil: 0.80, rough: 1.6, toward: 30}
      - {use: lanes-pane, at: [0, -68], scale: 0.7}
      - {stroke: [0, 0, 6..12, 0], colour: soot, into: soot, load: 0.25, count: 12, at: [-44..34, -42..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 42 -119.1 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [32, -139, 12, 21], colour: brick with dusk 0.2, into: brick with dusk 0.2, load: 1.15, ink: 0.35, pencil: 0.80}
      - {line: M 31 -140.1 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-pane, at: [-31, -27], scale: 0.9}
      - {use: lanes-pane, at: [31, -28], scale: 0.9}
      - {box: [-14, -46, 28, 46], colour: soot, into: soot, load: 0.8, ink: 0.35, pencil: 0.80}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.0, 0.7], pencil: 0}
  - at: [1440, 662]
    scale: 1.2
    with:
      - {wash: M -68 0 L 68 -20 138 -26 218 8 180 16 172 30 68 14 Z, colour: snowblue with dusk 0.3, into: snowblue, load: 0.8, reserve: 0, pencil: 0, toward: 10, fade: 0.5, wet: 0.3, rough: 3}
      - {wash: M -68 2 L -96 -30 V -90 L -80 -116 -68 -60 Z, colour: sienna with apricot 0.6, into: sienna, load: 0.9774999999999999, ink: 0.35, pencil: 0.80}
      - {wash: M -68 2 L 68 -3 69 -64 -68 -60 Z, colour: sienna, into: sienna with soot 0.6, load: 1.15, ink: 0.35, pencil: 0.80, toward: -30, grain: 0.7}
      - {wash: M -68 -60 L 68 -64 V -49 L -68 -45 Z, colour: soot, into: soot, load: 0.55, reserve: 0, pencil: 0, wet: 0.3}
      - {wash: M -72 -55 Q -80 -80 -84 -106 L -101 -86 Q -106 -96 -88 -122 Q -78 -129 0 -124 Q 34 -124 56 -130 Q 66 -126 79 -70 Q 80 -58 62 -60 Q 22.7 -62 0 -57 Q -34 -60 -72 -55 Z, colour: apricot with white 0.65, into: frost, load: 0.4, ink: 0.35, pencil: 0.80, rough: 1.6, toward: 10}
      - {line: M -68 -60 Q 0 -64 75 -65, colour: frost, into: frost, load: 0.6, width: 6, reserve: 0, wet: 0.4, belly: 0.6, pencil: 0}
      - {stroke: [0, 0, 6..12, 0], colour: soot, into: soot, load: 0.25, count: 12, at: [-66..56, -46..-6], width: 3, reserve: 0, pencil: 0}
      - {line: M 46 -112 l 22 8, colour: frost, into: frost, load: 0.7, width: 8, reserve: 0, pencil: 0}
      - {box: [36, -132, 12, 21], colour: brick with dusk 0.2, into: brick with dusk 0.2, load: 1.15, ink: 0.35, pencil: 0.80}
      - {line: M 35 -133 h 14, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
      - {use: lanes-pane, at: [-46, -27], scale: 0.9}
      - {use: lanes-pane, at: [46, -28], scale: 0.9}
      - {box: [-14, -46, 28, 46], colour: soot, into: soot, load: 0.8, ink: 0.35, pencil: 0.80}
      - {use: lanes-drift, at: [0, 3], scale: 1, stretch: [1.4, 0.7], pencil: 0}
life:
  - {seconds: 9, count: 2, at: [phase(1166 1200), phase(416 370)], scale: phase(0.6 1.6), opacity: phase(0.5 0.8 0), draw: [{foliage: [0, 0, 11, 9], colour: white, into: white, load: 0.1, pencil: 0, wet: 0.7, dab: 5, reserve: 0.7}]}
  - {seconds: 9, count: 2, at: [phase(598 632), phase(296 250)], scale: phase(0.6 1.6), opacity: phase(0.5 0.8 0), draw: [{foliage: [0, 0, 11, 9], colour: white, into: white, load: 0.1, pencil: 0, wet: 0.7, dab: 5, reserve: 0.7}]}
  - {seconds: 9, count: 2, at: [phase(1492 1526), phase(494 448)], scale: phase(0.6 1.6), opacity: phase(0.5 0.8 0), draw: [{foliage: [0, 0, 11, 9], colour: white, into: white, load: 0.1, pencil: 0, wet: 0.7, dab: 5, reserve: 0.7}]}
