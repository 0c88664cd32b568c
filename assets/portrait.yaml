# Lura beside her words, which are to the right. From -200 to 200 across and -520 to 0 down is seen.
# The head and the hands are drawn at about twice their size. A face is `head`, then eyes, brows and a mouth.
# The first wash of each cloth is neither wet nor dry, so that the garden never shows through her.
parts:
  # The origin is between the ears, level with the eyes.
  head:
    - {use: hair-behind}
    - {use: jaw}
    - {use: complexion}
    - {use: nose}
    - {use: hair}
    - {use: cap, at: [0, 2]}
  head-bare: [{use: hair-behind}, {use: crown}, {use: jaw}, {use: complexion}, {use: nose}, {use: hair}, {use: parting}]
  head-chewing: [{use: hair-behind}, {use: jaw-full}, {use: complexion}, {use: nose}, {use: hair}, {use: cap, at: [0, 2]}]
  hair-behind:
    - {wash: M 60 -115 R 100 -88 122 -52 121 -18 125 12 112 46 100 74 76 88 70 0 Z, colour: sienna with brick 0.3, into: sepia with madder 0.25, toward: 110, load: 1.25, fade: 1.1, grain: 0.6, ink: 0, rough: 4}
  jaw:
    - {wash: M 72 -105 R 90 -66 96 -32 94 -6 101 24 100 48 91 76 76 101 64 119 44 127 18 123 -18 108 -48 83 -66 48 -72 0 -60 -75 0 -115 Z, colour: '#fce4c6', into: '#f8cfb0', load: 0.85, toward: 30, grain: 0.5, edge: 0.5, rough: 0.4, ink: 0}
    - brush: pen
      colour: sepia with brick 0.5
      into: sepia with brick 0.3
      belly: 0.9
      rough: 0.7
      with:
        - {line: M 96 2 R 101 24 100 48 91 76 80 96, width: 2.2}
        - {line: M 73 106 R 63 120 44 127 18 123 -4 115, width: 2.6}
        - {line: M -14 110 R -36 95 -53 75, width: 1.5, load: 0.55}
  jaw-full:
    - {wash: M 72 -105 R 90 -66 96 -32 95 -6 101 22 108 48 103 76 80 102 64 119 44 127 18 123 -18 108 -48 83 -66 48 -72 0 -60 -75 0 -115 Z, colour: '#fce4c6', into: '#f8cfb0', load: 0.85, toward: 30, grain: 0.5, edge: 0.5, rough: 0.4, ink: 0}
    - brush: pen
      colour: sepia with brick 0.5
      into: sepia with brick 0.3
      belly: 0.9
      rough: 0.7
      with:
        - {line: M 96 2 R 101 22 108 48 103 76 84 98, width: 2.2}
        - {line: M 73 106 R 63 120 44 127 18 123 -4 115, width: 2.6}
        - {line: M -14 110 R -36 95 -53 75, width: 1.5, load: 0.55}
    - {glow: [90, 54, 14, 24], colour: rose with scarlet 0.15, load: 0.5}
  complexion:
    # Wind and weather.
    - {wash: M -50 30 R -22 20 14 26 24 48 0 70 -36 66 Z, brush: drop, colour: rose with scarlet 0.2, into: rose with amber 0.4, load: 0.42, wet: 0.62, grain: 0.8, rough: 5}
    - {glow: [-6, 42, 34, 24], colour: rose with scarlet 0.25, load: 0.3}
    - {glow: [84, 42, 18, 28], colour: rose with scarlet 0.2, load: 0.6}
    - {glow: [54, 38, 28, 22], colour: rose with scarlet 0.2, load: 0.45}
    - {glow: [44, 114, 26, 14], colour: rose, load: 0.3}
    - {glow: [8, -6, 38, 22], colour: sienna with rose 0.5, load: 0.4}
    - {glow: [-44, 72, 26, 36], turn: 0, colour: ochre with rose 0.4, load: 0.3}
    # One cool shadow, from under the peak down the far side.
    - {wash: M -60 -20 L -40 -78 20 -104 74 -100 R 90 -66 96 -32 94 -6 100 24 99 48 90 76 75 101 63 119 48 126 L 60 108 R 72 86 86 60 88 34 78 20 64 22 L 58 22 R 52 2 56 -20 58 -42 36 -50 0 -48 -34 -36 Z, colour: shadow with rose 0.45, into: rose with sienna 0.25, reserve: 0, load: 0.33, wet: 0.2, edge: 0.4, grain: 0.7, rough: 2}
    - {count: 12, oval: [t(-24 48) + -5..5, t(34 30 22) + -8..8, 1.1..1.8, 1.1..1.6], colour: sienna, reserve: 0, load: 0.3..0.6}
    - {count: 4, oval: [t(72 92), 24..38, 1.3, 1.3], colour: sienna, reserve: 0, load: 0.45}
  nose:
    - {wash: M 35 53 R 46 52 60 51 70 44 L 66 55 R 58 61 46 59 Z, colour: brick with rose 0.45, reserve: 0, load: 0.45, edge: 0.2, wet: 0.3}
    - {glow: [33, 12, 11, 28], colour: sienna with rose 0.4, load: 0.22}
    - {oval: [59, 37, 3.6, 3], colour: white, reserve: 0.7, ink: 0, wet: 0.4}
    - brush: pen
      colour: sepia with brick 0.6
      into: sepia with brick 0.4
      belly: 0.9
      dry: 0
      with:
        - {line: M 52 4 Q 54 18 62 29, width: 1.4, load: 0.6}
        - {line: M 60 27 R 70 38 69 49 59 55, width: 2.2}
        - {line: M 35 41 Q 28 48 35 53, width: 1.6, load: 0.55}
        - {line: M 39 52 Q 45 49 51 54, width: 3.4}
  hair:
    # From a parting over the far eye, swept back over the ear and down to the plait.
    - {wash: M 56 -108 R 44 -78 18 -58 -14 -48 -38 -28 -50 2 -60 30 -60 70 -66 104 -88 108 -100 74 -120 44 -132 14 -140 -18 -132 -58 -100 -95 -20 -122 Z, colour: sienna with brick 0.2, into: sepia with brick 0.45, load: 1.2, fade: 1.25, toward: 110, mingle: 0.4, grain: 0.8, edge: 0.9, ink: 0, rough: 3.5}
    - {wash: M 50 -108 R 62 -76 84 -54 97 -16 L 110 -32 R 110 -66 88 -102 Z, colour: sienna with brick 0.3, into: sienna with sepia 0.6, load: 1.25, grain: 0.6, ink: 0}
    - {wash: M -60 20 R -70 8 -83 11 -85 29 -78 47 -66 57 -58 48 Z, colour: '#f8cdb4', into: rose with amber 0.2, load: 0.9, ink: 0.3, rough: 0.3}
    - {line: M -66 26 R -75 20 -77 31 -68 43, colour: brick, reserve: 0, width: 4, belly: 1, load: 0.5}
    - {wash: M -40 -30 R -54 0 -76 19 -110 40 L -110 36 R -84 -2 -62 -28 Z, colour: sienna with brick 0.25, into: sienna with sepia 0.4, load: 1.2, ink: 0, edge: 0, wet: 0.3}
    # The darks: under the cap, and behind the ear.
    - colour: sepia with madder 0.3
      reserve: 0
      load: 0.55
      wet: 0.42
      rough: 3
      with:
        - {wash: M 52 -100 L 20 -70 24 -80 -24 -60 -16 -70 -70 -38 -62 -52 -104 -8 -100 -28 -132 4 -128 -56 -40 -108 Z}
        - {wash: M -86 34 R -78 54 -62 64 -68 100 -86 100 -96 70 -108 40 Z, load: 0.55, wet: 0.7}
    - {line: M 10 -62 Q -30 -50 -48 -20 M -34 -50 Q -62 -30 -76 -4 M -84 -20 Q -110 0 -112 30, colour: amber with ochre 0.6, reserve: 0.6, width: 8, belly: 1, load: 0.6, dry: 0.5}
    - {line: M 52 -92 R 30 -66 -10 -52 -40 -24 -62 8 -96 32 M -22 -62 R -56 -34 -78 -6 -110 18 -118 56 M -104 -34 R -124 0 -116 42 -94 84 M -136 -40 R -141 -12 -132 20 M 62 -88 R 80 -64 100 -40 108 0 104 40, brush: pen, colour: sepia with brick 0.3, width: 2, belly: 1, rough: 1}
    - {line: M -122 10 Q -106 56 -88 100 M -102 30 Q -92 70 -82 104 M -72 62 Q -70 84 -80 106, colour: sepia with madder 0.3, reserve: 0, load: 0.6, width: 5, belly: 1, dry: 0.3}
    - {line: M -112 26 Q -100 58 -88 90 M -90 50 Q -88 74 -82 94, colour: sienna with amber 0.4, reserve: 0.7, load: 0.8, width: 6, belly: 1, dry: 0.4}
    # Strays.
    - colour: sienna with brick 0.3
      into: sienna with sepia 0.5
      reserve: 0.5
      belly: 1
      load: 1.15
      with:
        - {line: M -36 -36 C -58 0 -40 30 -50 58 S -54 92 -42 100, width: 5.4}
        - {line: M -44 -14 C -44 20 -62 50 -58 84, width: 1.8}
        - {line: M 52 -92 Q 50 -58 22 -42, width: 6}
        - {line: M 54 -90 Q 60 -62 46 -44 M 56 -88 Q 66 -56 82 -44, width: 2}
        - {line: M 110 -56 C 140 -24 116 6 128 32 S 130 62 120 68, width: 2.6}
        - {line: M 110 20 C 114 60 90 76 98 106, width: 4}
        - {line: M -132 -44 C -162 -16 -146 14 -160 34 M -126 30 C -128 60 -108 70 -116 96, width: 2}
  # Head Office's, much rained on, and worn on the back of the head.
  cap:
    - {wash: M -128 -54 R -152 -72 -148 -104 -114 -134 -76 -152 -44 -172 10 -180 62 -178 90 -160 82 -128 L 0 -100 Z, colour: cobalt with cerulean 0.5, into: indigo with plum 0.15, load: 0.75, fade: 1.5, toward: 25, mingle: 0.3, grain: 0.9, edge: 1, rough: 2, ink: 0.4}
    - {wash: M -146 -76 R -104 -104 -78 -130 L -74 -118 R -30 -146 L -34 -136 R 30 -156 86 -158 L 82 -130 -20 -110 -126 -56 Z, colour: indigo, reserve: 0, load: 0.55, wet: 0.45, rough: 6}
    - {line: M -130 -110 Q -108 -132 -84 -140 M -60 -154 Q -30 -172 14 -171, brush: lift, width: 15, belly: 1, reserve: 0.55, dry: 0.66}
    - {wash: M -132 -66 Q -40 -132 82 -134 L 88 -106 Q -30 -104 -128 -42 Z, colour: indigo, into: indigo with plum 0.3, load: 1.05, fade: 1.3, toward: 0, grain: 0.8, rough: 3, ink: 0}
    - {line: M -128 -69 Q -40 -132 82 -134, colour: scarlet with madder 0.5, width: 3.4, belly: 0.8, reserve: 0.8, load: 0.9, dry: 0.2}
    - {wash: M -30 -88 Q 26 -112 86 -112 Q 116 -106 134 -84 Q 120 -73 82 -78 Q 20 -88 -30 -88 Z, colour: indigo, into: indigo with sepia 0.5, load: 1.5, toward: 10, ink: 0.5, rough: 1.2}
    - {line: M 30 -99 Q 80 -105 114 -92, brush: lift, width: 6, belly: 1, reserve: 0.5, dry: 0.4}
    - {line: M -140 -64 R -155 -86 -140 -116 -104 -141 M -84 -146 R -46 -174 10 -183 56 -181 M -78 -148 Q -70 -136 -76 -120, brush: pen, width: 1.8, belly: 1, rough: 1.2}
    # A post horn.
    - {line: M 30 -142 Q 42 -120 58 -141, colour: gamboge with ochre 0.5, width: 3, tip: 2.8, load: 1, reserve: 1}
    - {line: M 43 -131 R 37 -139 43 -146 49 -139 43 -131, colour: gamboge with ochre 0.5, width: 2.4, load: 1, reserve: 1}
    - {oval: [-32, -93, 4, 4], colour: gamboge with sienna 0.3, load: 1}

  eyes-level:
    - {wash: M -23 5 C -12 -11 11 -12 20 8 C 7 13 -10 14 -23 5 Z M 91 4 C 83 -10 66 -11 59 8 C 69 12 81 13 91 4 Z, colour: cream with shadow 0.4, load: 0.3, reserve: 0.7, ink: 0, rough: 0, edge: 0}
    - {wash: M 11 0 L 10 5 6 10 2 12 -4 12 -8 10 -12 5 -13 0 -12 -5 -8 -6 -4 -7 2 -7 6 -6 10 -4 Z M 83 0 L 82 5 79 9 75 11 71 11 67 9 65 5 64 0 65 -1 67 -4 71 -6 75 -6 79 -6 82 -5 Z, colour: sepia, into: umber with olive 0.3, toward: 90, load: 1.55, fade: 0.75, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 6 0 L 5 3 3 5 0 7 -2 7 -5 5 -7 3 -8 0 -7 -3 -5 -5 -2 -7 0 -7 3 -5 5 -3 Z M 79 0 L 78 3 77 5 74 6 72 6 70 5 69 3 68 0 69 -3 70 -5 72 -6 74 -6 77 -5 78 -3 Z, colour: sepia with indigo 0.3, reserve: 0, load: 0.9, ink: 0, rough: 0, grain: 0}
    - {line: M -26 6 L -23 5 C -12 -11 11 -12 20 8 M 94 5 L 91 4 C 83 -10 66 -11 59 8, colour: sepia with brick 0.15, load: 1.6, width: 4.8, tip: 0.5, belly: 0.7, rough: 0.5, grain: 0.1}
    - {line: M -22 -2 C -12 -17 11 -18 21 -1 M 90 -3 C 83 -16 66 -17 58 -1 M -21 6 R -10 11 7 11 M 90 5 R 82 10 68 11, colour: brick with sepia 0.2, reserve: 0, load: 0.45, width: 1.8, belly: 1}
    - {count: 2, oval: [t(-5 70), -2, 1.9, 1.8], colour: white, ink: 0, edge: 0}
  eyes-dry:
    - {wash: M -23 5 C -12 -6 11 -7 20 8 C 7 12 -10 13 -23 5 Z M 91 4 C 83 -5 66 -6 59 8 C 69 11 81 12 91 4 Z, colour: cream with shadow 0.4, load: 0.3, reserve: 0.7, ink: 0, rough: 0, edge: 0}
    - {wash: M 9 1 L 8 6 4 11 0 11 -6 11 -10 10 -14 6 -15 1 -14 -1 -10 -2 -6 -3 0 -3 4 -3 8 -2 Z M 81 1 L 80 6 78 10 74 10 70 10 66 10 63 6 62 3 63 2 66 0 70 -2 74 -3 78 -3 80 -2 Z, colour: sepia, into: umber with olive 0.3, toward: 90, load: 1.55, fade: 0.75, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 4 1 L 3 4 1 6 -2 8 -4 8 -7 6 -9 4 -10 1 -9 -2 -7 -3 -4 -3 -2 -3 1 -3 3 -2 Z M 77 1 L 77 4 75 6 73 7 71 7 69 6 67 4 67 1 67 -1 69 -1 71 -2 73 -2 75 -3 77 -2 Z, colour: sepia with indigo 0.3, reserve: 0, load: 0.9, ink: 0, rough: 0, grain: 0}
    - {line: M -26 6 L -23 5 C -12 -6 11 -7 20 8 M 94 5 L 91 4 C 83 -5 66 -6 59 8, colour: sepia with brick 0.15, load: 1.6, width: 4.8, tip: 0.5, belly: 0.7, rough: 0.5, grain: 0.1}
    - {line: M -22 -2 C -12 -17 11 -18 21 -1 M 90 -3 C 83 -16 66 -17 58 -1 M -21 6 R -10 10 7 11 M 90 5 R 82 9 68 10, colour: brick with sepia 0.2, reserve: 0, load: 0.45, width: 1.8, belly: 1}
    - {count: 2, oval: [t(-7 69), 2, 1.9, 1.8], colour: white, ink: 0, edge: 0}
  eyes-glad:
    - {wash: M -23 7 C -12 -12 11 -13 20 8 C 7 6 -10 7 -23 7 Z M 91 6 C 83 -11 66 -12 59 8 C 69 5 81 6 91 6 Z, colour: cream with shadow 0.4, load: 0.3, reserve: 0.7, ink: 0, rough: 0, edge: 0}
    - {wash: M 11 -1 L 10 4 6 7 2 7 -4 7 -8 7 -12 4 -13 -1 -12 -5 -8 -6 -4 -7 2 -7 6 -6 10 -4 Z M 83 -1 L 82 4 79 6 75 6 71 6 67 6 65 4 64 -1 65 -2 67 -4 71 -6 75 -7 79 -6 82 -5 Z, colour: sepia, into: umber with olive 0.3, toward: 90, load: 1.55, fade: 0.75, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 6 -1 L 5 2 3 4 0 6 -2 6 -5 4 -7 2 -8 -1 -7 -4 -5 -6 -2 -7 0 -7 3 -6 5 -4 Z M 79 -1 L 78 2 77 4 74 5 72 5 70 4 69 2 68 -1 69 -4 70 -6 72 -7 74 -7 77 -6 78 -4 Z, colour: sepia with indigo 0.3, reserve: 0, load: 0.9, ink: 0, rough: 0, grain: 0}
    - {line: M -26 8 L -23 7 C -12 -12 11 -13 20 8 M 94 7 L 91 6 C 83 -11 66 -12 59 8, colour: sepia with brick 0.15, load: 1.6, width: 4.8, tip: 0.5, belly: 0.7, rough: 0.5, grain: 0.1}
    - {line: M -22 0 C -12 -18 11 -19 21 -1 M 90 -1 C 83 -17 66 -18 58 -1 M -21 7 R -10 7 7 7 M 90 6 R 82 6 68 6, colour: brick with sepia 0.2, reserve: 0, load: 0.45, width: 1.8, belly: 1}
    - {count: 2, oval: [t(-5 70), -2, 1.9, 1.8], colour: white, ink: 0, edge: 0}
    - {line: M -24 16 Q -8 14 10 17 M 68 17 Q 80 13 92 15, colour: brick with rose 0.4, reserve: 0, load: 0.35, width: 4, belly: 1, wet: 0.4}
  eyes-away:
    - {wash: M -23 5 C -12 -10 11 -11 20 8 C 7 14 -10 15 -23 5 Z M 91 4 C 83 -9 66 -10 59 8 C 69 13 81 14 91 4 Z, colour: cream with shadow 0.4, load: 0.3, reserve: 0.7, ink: 0, rough: 0, edge: 0}
    - {wash: M 20 8 L 19 6 15 10 11 11 5 12 1 10 -3 5 -4 0 -3 -5 1 -6 5 -5 11 -3 15 1 Z M 89 1 L 88 5 86 8 82 10 77 11 74 9 71 5 70 0 71 -5 74 -6 77 -6 82 -4 86 -2 88 0 Z, colour: sepia, into: umber with olive 0.3, toward: 90, load: 1.55, fade: 0.75, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 15 0 L 14 3 12 5 9 7 7 7 4 5 2 3 1 0 2 -3 4 -5 7 -5 9 -3 12 -2 14 0 Z M 85 0 L 84 3 83 5 81 6 78 6 76 5 75 3 74 0 75 -3 76 -5 78 -5 81 -5 83 -4 84 -3 Z, colour: sepia with indigo 0.3, reserve: 0, load: 0.9, ink: 0, rough: 0, grain: 0}
    - {line: M -26 6 L -23 5 C -12 -10 11 -11 20 8 M 94 5 L 91 4 C 83 -9 66 -10 59 8, colour: sepia with brick 0.15, load: 1.6, width: 4.8, tip: 0.5, belly: 0.7, rough: 0.5, grain: 0.1}
    - {line: M -22 -2 C -12 -17 11 -18 21 -1 M 90 -3 C 83 -16 66 -17 58 -1 M -21 6 R -10 11 7 12 M 90 5 R 82 10 68 11, colour: brick with sepia 0.2, reserve: 0, load: 0.45, width: 1.8, belly: 1}
    - {count: 2, oval: [t(4 76), 1, 1.9, 1.8], colour: white, ink: 0, edge: 0}
  eyes-grave:
    - {wash: M -23 8 C -12 -10 11 -11 20 8 C 7 15 -10 16 -23 8 Z M 91 7 C 83 -9 66 -10 59 8 C 69 14 81 15 91 7 Z, colour: cream with shadow 0.4, load: 0.3, reserve: 0.7, ink: 0, rough: 0, edge: 0}
    - {wash: M 11 1 L 10 6 6 11 2 13 -4 13 -8 11 -12 6 -13 1 -12 -3 -8 -5 -4 -6 2 -6 6 -5 10 -3 Z M 83 1 L 82 6 79 10 75 13 71 12 67 10 65 6 64 1 65 -1 67 -3 71 -5 75 -5 79 -4 82 -3 Z, colour: sepia, into: umber with olive 0.3, toward: 90, load: 1.55, fade: 0.75, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 6 1 L 5 4 3 6 0 8 -2 8 -5 6 -7 4 -8 1 -7 -2 -5 -4 -2 -6 0 -6 3 -4 5 -2 Z M 79 1 L 78 4 77 6 74 7 72 7 70 6 69 4 68 1 69 -2 70 -4 72 -5 74 -5 77 -4 78 -2 Z, colour: sepia with indigo 0.3, reserve: 0, load: 0.9, ink: 0, rough: 0, grain: 0}
    - {line: M -26 9 L -23 8 C -12 -10 11 -11 20 8 M 94 8 L 91 7 C 83 -9 66 -10 59 8, colour: sepia with brick 0.15, load: 1.6, width: 4.8, tip: 0.5, belly: 0.7, rough: 0.5, grain: 0.1}
    - {line: M -22 1 C -12 -16 11 -17 21 -1 M 90 0 C 83 -15 66 -16 58 -1 M -21 9 R -10 13 7 13 M 90 8 R 82 12 68 12, colour: brick with sepia 0.2, reserve: 0, load: 0.45, width: 1.8, belly: 1}
    - {count: 2, oval: [t(-5 70), -1, 1.9, 1.8], colour: white, ink: 0, edge: 0}
  eyes-lowered:
    - {wash: M -23 7 C -12 4 11 3 20 8 C 7 15 -10 16 -23 7 Z M 91 6 C 83 5 66 4 59 8 C 69 14 81 15 91 6 Z, colour: cream with shadow 0.4, load: 0.3, reserve: 0.7, ink: 0, rough: 0, edge: 0}
    - {wash: M 17 9 L 16 10 12 11 8 13 2 13 -2 13 -6 13 -7 9 -6 5 -2 5 2 5 8 5 12 6 16 6 Z M 87 9 L 86 10 83 11 80 12 75 13 72 12 69 12 68 9 69 5 72 5 75 5 80 5 83 5 86 6 Z, colour: sepia, into: umber with olive 0.3, toward: 90, load: 1.55, fade: 0.75, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 12 9 L 11 12 9 12 6 13 4 13 1 13 -1 12 -2 9 -1 6 1 5 4 5 6 5 9 5 11 6 Z M 83 9 L 82 11 81 12 79 12 76 13 74 13 73 12 72 9 73 6 74 5 76 5 79 5 81 5 82 6 Z, colour: sepia with indigo 0.3, reserve: 0, load: 0.9, ink: 0, rough: 0, grain: 0}
    - {line: M -26 8 L -23 7 C -12 4 11 3 20 8 M 94 7 L 91 6 C 83 5 66 4 59 8, colour: sepia with brick 0.15, load: 1.6, width: 4.8, tip: 0.5, belly: 0.7, rough: 0.5, grain: 0.1}
    - {line: M -22 0 C -12 -12 11 -13 21 -1 M 90 -1 C 83 -11 66 -12 58 -1 M -21 8 R -10 13 7 13 M 90 7 R 82 12 68 12, colour: brick with sepia 0.2, reserve: 0, load: 0.45, width: 1.8, belly: 1}

  eyes-shut:
    - {line: M -29 7 Q -4 -12 20 8 M 94 4 Q 78 -10 60 8, colour: sepia, load: 1.5, width: 4.6, tip: 0.6, belly: 0.7}
    - {line: M -24 16 Q -4 10 14 17 M 66 16 Q 80 10 92 14 M -29 3 L -40 -1 M -29 11 L -39 15, colour: brick, reserve: 0, load: 0.55, width: 2.2, belly: 1}

  # She is told that it is mainly the eyebrows.
  brow: [{trace: 8.4, tip: 0.45, belly: 0.6, colour: sienna with sepia 0.5, load: 0.9, reserve: 0, dry: 0.1, edge: 0.1, rough: 1.2}, {trace: 2, at: [0, 1], belly: 1, brush: pen}]
  brows-level:
    - {along: M 23 -25 R 2 -29 -16 -28 -34 -19, with: [{use: brow}]}
    - {along: M 58 -25 R 74 -29 87 -28 96 -22, with: [{use: brow}]}
  brows-dry:
    - {along: M 23 -31 R 6 -40 -13 -39 -31 -26, with: [{use: brow}]}
    - {along: M 57 -20 R 73 -21 86 -21 96 -17, with: [{use: brow}]}
  brows-up:
    - {along: M 23 -30 R 2 -38 -17 -35 -34 -23, with: [{use: brow}]}
    - {along: M 58 -30 R 73 -38 86 -36 95 -27, with: [{use: brow}]}
  brows-grave:
    - {along: M 25 -29 R 6 -27 -15 -24 -34 -15, with: [{use: brow}]}
    - {along: M 56 -29 R 71 -27 85 -24 96 -17, with: [{use: brow}]}

  brows-stricken:
    - {along: M 26 -34 R 10 -28 -12 -24 -34 -14, with: [{use: brow}]}
    - {along: M 55 -34 R 68 -28 83 -24 96 -16, with: [{use: brow}]}
    - {line: M 36 -46 Q 38 -38 36 -30 M 46 -46 Q 44 -38 46 -31, colour: brick, reserve: 0, load: 0.18, width: 2, belly: 1}
    - {line: M -16 13 Q -2 17 14 12 M 66 12 Q 77 15 87 11, colour: white, reserve: 0.85, width: 2.6, belly: 1}
    - {line: M -20 18 Q -2 24 16 17 M 64 17 Q 78 22 90 16, brush: drop, colour: rose with plum 0.3, width: 7, belly: 1, load: 0.45}

  lips: [{trace: 2.6, belly: 0.5, colour: madder with sepia 0.45, load: 1.1, rough: 0.7}]
  under-lip: [{line: M 32 99 Q 46 104 58 98, colour: brick with shadow 0.4, reserve: 0, load: 0.28, width: 6, belly: 1, wet: 0.7, edge: 0}]
  mouth-level:
    - {wash: M 17 77 Q 33 75 44 71 L 51 73 56 70 71 74 Q 64 92 48 93 Q 29 92 17 77 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.6, edge: 0.1, wet: 0.2, grain: 0.7}
    - {along: M 13 74 R 22 78 39 79 51 81 61 78 73 72, with: [{use: lips}]}
    - {line: M 14 69 Q 9 73 11 79, colour: brick, reserve: 0, load: 0.55, width: 2.4, belly: 1}
    - {use: under-lip}
  mouth-dry:
    - {wash: M 17 77 Q 33 76 44 73 L 51 75 56 73 69 80 Q 63 91 48 91 Q 28 89 17 77 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.6, edge: 0.1, wet: 0.2, grain: 0.7}
    - {along: M 12 74 R 22 78 37 79 51 81 61 81 71 81, with: [{use: lips}]}
    - {line: M 13 67 Q 7 72 9 81, colour: brick, reserve: 0, load: 0.7, width: 2.6, belly: 1}
    - {use: under-lip}
  mouth-grave:
    - {wash: M 20 82 Q 33 76 44 72 L 51 74 56 72 68 80 Q 63 93 48 94 Q 31 93 20 82 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.6, edge: 0.2, rough: 0.2}
    - {along: M 17 83 R 28 81 40 80 51 82 60 80 70 81, with: [{use: lips}]}
    - {use: under-lip}
  mouth-glad:
    - {wash: M 9 69 Q 31 71 45 68 L 52 70 57 67 75 67 Q 68 97 47 97 Q 24 95 9 69 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.6, edge: 0.1, wet: 0.2, grain: 0.7}
    - {wash: M 12 70 Q 48 80 74 69 Q 64 89 47 88 Q 26 87 12 70 Z, colour: madder with sepia 0.4, load: 1.1, ink: 0, rough: 0}
    - {wash: M 19 73 Q 48 79 69 72 Q 63 85 47 85 Q 29 84 19 73 Z, colour: cream, load: 0.2, ink: 0, rough: 0}
    - {along: M 7 67 R 22 72 48 75 64 72 76 66, with: [{use: lips}]}
    - {line: M 18 52 Q 4 60 4 76, colour: brick, reserve: 0, load: 0.45, width: 2.6, belly: 1}
    - {use: under-lip, at: [0, 4]}
  mouth-laughing:
    - {wash: M 7 66 Q 31 67 45 64 L 52 66 57 63 76 64 Q 68 108 45 108 Q 20 104 7 66 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.6, edge: 0.1, wet: 0.2, grain: 0.7}
    - {wash: M 10 67 Q 48 74 75 66 Q 64 100 45 100 Q 24 97 10 67 Z, colour: madder with sepia 0.65, load: 1.35, ink: 0, rough: 0}
    - {wash: M 29 93 Q 44 84 59 93 Q 46 104 29 93 Z, colour: rose with madder 0.4, load: 0.9, ink: 0, rough: 0}
    - {wash: M 17 69 Q 48 74 71 68 L 67 77 Q 46 84 22 77 Z, colour: cream, load: 0.2, ink: 0, rough: 0}
    - {along: M 6 64 R 22 68 48 70 64 68 77 63, with: [{use: lips}]}
    - {line: M 20 48 Q 0 58 3 80, colour: brick, reserve: 0, load: 0.5, width: 2.8, belly: 1}
  mouth-full:
    - {glow: [-6, 56, 30, 24], colour: rose, load: 0.4}
    - {wash: M 28 77 Q 39 74 47 71 L 52 73 58 71 70 76 Q 64 90 52 91 Q 37 90 28 77 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.7, edge: 0.2, rough: 0.2}
    - {along: M 24 74 R 35 79 46 78 55 81 72 75, with: [{use: lips}]}
    - {line: M 24 68 Q 19 73 22 80, colour: brick, reserve: 0, load: 0.65, width: 2.6, belly: 1}
    - {glow: [-14, 60, 16, 13], colour: cream, load: 0.4, reserve: 0.55}
    - {use: under-lip, at: [4, -1]}
  mouth-quiet:
    - {wash: M 19 79 Q 33 76 44 72 L 51 74 56 72 68 78 Q 63 91 48 92 Q 31 91 19 79 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.55, edge: 0.1, wet: 0.2}
    - {along: M 16 79 R 27 80 40 79 51 81 60 79 70 77, with: [{use: lips}]}
    - {use: under-lip}

  plait:
    - along: M -42 -362 R -50 -330 -52 -296 -46 -262 -46 -226
      with:
        - {trace: 22, tip: 0.6, at: [5, 3], colour: plum, reserve: 0, load: 0.4, wet: 0.4}
        - {trace: 23, tip: 0.5, colour: sepia with brick 0.45, into: sienna with brick 0.3, load: 1.35, reserve: 1, rough: 2}
        - count: 11
          on: t(0.95 0.1)
          scale: t(0.66 1.15)
          stretch: [odd(-1 1), 1]
          turn: -8..8
          with:
            - {wash: M -10 14 Q -17 -2 3 -12 Q 5 4 -10 14 Z, colour: sienna with amber 0..0.3, into: sienna with brick 0.5, load: 1..1.3, grain: 0.5, reserve: 0.85, ink: 0, wet: 0.15}
            - {line: M -12 8 Q -13 -5 3 -12, brush: pen, width: 1.3, belly: 1}
    - {wash: M -51 -226 Q -60 -206 -46 -186 Q -48 -198 -44 -202 Q -42 -192 -34 -190 Q -36 -208 -41 -226 Z, colour: sienna with sepia 0.4, into: sienna with amber 0.2, load: 1.25, ink: 0}
    - {line: M -48 -222 Q -58 -204 -54 -190 M -45 -222 Q -48 -200 -40 -184 M -42 -222 Q -38 -204 -29 -198, brush: pen, colour: sepia with brick 0.4, width: 1, belly: 1}
    # Post Office string.
    - {line: M -52 -225 L -40 -226 M -40 -226 Q -28 -232 -29 -222 Q -34 -220 -40 -226 Q -32 -216 -32 -208, colour: cream, load: 0.9, reserve: 1, width: 1.8}
  # Clean water, dropped into the red as it dried.
  bloom:
    - {foliage: [0, 0, 17, 22], dab: 7, loose: 0.3, colour: rose with amber 0.25, into: scarlet with rose 0.5, load: 0.5, reserve: 0.42, wet: 0.35, edge: 1, ink: 0}
  mud:
    - {glow: [0, 20, 24, 34], colour: sienna with umber 0.4, load: 0.7, reserve: 0.4}
    - {line: M -12 34 Q -8 10 -10 -12 M 6 34 Q 10 14 12 -2, colour: ochre with umber 0.5, load: 0.8, reserve: 0.6, width: 12, belly: 0.8, dry: 0.55}
    - {count: 6, oval: [-12..12, t(-6 -52), t(2.2 1), t(4.4 1.6)], colour: sienna with umber 0.6, load: 0.7..1, reserve: 0.35, edge: 0, ink: 0}
  # Below the window's edge the paint runs out.
  foot:
    - {count: 12, glow: [t(-190 180), 34..42, 40, 24..32], colour: white, reserve: 1}
    - {wash: M -230 30 R -120 22 -30 32 80 22 230 30 L 230 110 H -230 Z, colour: white, wet: 0.6, rough: 12, ink: 0}
  hood-behind:
    - {wash: M -24 -344 R -54 -342 -80 -326 -98 -300 -84 -272 L 60 -280 R 58 -302 34 -322 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -26 -340 R -56 -336 -68 -320 -46 -298 20 -290 50 -302 34 -319 Z, colour: madder with sepia 0.5, into: plum with sepia 0.5, load: 1.3, ink: 0}
  hood:
    - {line: M -100 -278 R -66 -256 -20 -252 18 -260, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 0.8}
    - {wash: M -58 -336 R -44 -302 -14 -282 26 -273 L 24 -263 R -14 -260 -56 -264 -88 -276 -104 -294 -94 -316 -76 -332 -58 -336 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -82 -320 R -64 -290 -16 -270 R -50 -272 -78 -290 -82 -320 Z M -100 -298 R -84 -284 -60 -268 R -88 -279 -100 -298 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -66 -328 R -52 -300 -26 -282, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 11}
    - {line: M -84 -320 R -72 -292 -40 -274, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {oval: [27, -267, 6, 6], colour: gamboge with ochre 0.5, into: sienna, load: 1, ink: 0.7}
  # The origin is her waist.
  skirt:
    - {wash: M -54 -10 L 62 -10 R 80 50 92 110 98 175 L -104 175 R -96 110 -80 50 -54 -10 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 1.6, ink: 0.8}
    - {wash: M 34 8 L 62 4 R 78 56 92 150 L 40 150 L 46 70 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, wet: 0.5, rough: 5}
    - {line: M 20 10 R 24 60 22 130 M 46 10 R 58 60 64 130 M -4 12 R -8 60 -16 120 M -34 12 R -50 70 -60 130, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 14, belly: 1, wet: 0.4}
    - {line: M 8 18 R 8 66 2 130 M 34 24 R 40 66 42 130, brush: lift, width: 12, belly: 1, reserve: 0.4, wet: 0.5}
    - {line: M 22 14 R 27 50 27 80 M 48 14 R 58 50 62 86, brush: pen, width: 1.1, belly: 1}
    - {use: mud, at: [52, 80], scale: 1.1}
  bodice:
    - {wash: M -30 -305 L 44 -305 R 70 -262 73 -204 68 -150 62 -112 L -54 -112 R -62 -170 -70 -240 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 1.6, ink: 0.8}
    - {wash: M -66 -250 L 60 -284 L 66 -226 L 30 -244 R -14 -222 -50 -186 L -62 -160 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.45, wet: 0.5, rough: 6}
    - {wash: M 52 -240 L 69 -236 R 70 -190 62 -120 L 42 -120 L 52 -180 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.45, wet: 0.45}
    - {line: M -24 -216 R -22 -170 -18 -120 M -6 -230 R -2 -170 0 -120 M 12 -240 R 17 -180 17 -120, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.2, width: 6, belly: 0.8, dry: 0.4}
    - {line: M 31 -258 R 38 -190 35 -120, brush: pen, width: 1.1, belly: 1}
    - {count: 4, oval: [t(39 44 45 43), t(-242 -138), 2.3, 2.5], colour: indigo, load: 0.9, ink: 0}
    - {wash: M -55 -123 R 4 -117 63 -123 L 65 -111 R 6 -104 -57 -110 Z, colour: dusk with slate 0.5, into: indigo, load: 0.6, fade: 1.6, toward: 0, rough: 2.5, ink: 0}
    - {wash: M -28 -380 L 30 -360 Q 25 -330 33 -308 L 20 -282 Q -14 -292 -29 -314 Q -20 -340 -28 -380 Z, colour: '#fce4c6', into: '#f8cfb0', load: 1, grain: 0.5, rough: 0.3, ink: 0.4}
    - {wash: M -28 -372 L 29 -360 Q 25 -330 31 -310 L 24 -302 Q 14 -316 -4 -322 Q -20 -330 -26 -344 Z, colour: rose with sienna 0.5, into: shadow with rose 0.4, reserve: 0, load: 0.6, wet: 0.22, edge: 0.4, grain: 0.7}
    - {wash: M -27 -324 Q -10 -302 20 -291 Q 16 -276 2 -273 Q -30 -284 -37 -310 Z, colour: white, into: cream with shadow 0.4, load: 0.4, ink: 0.6}
    - {wash: M 30 -320 Q 31 -302 21 -291 Q 30 -276 43 -279 Q 48 -298 39 -314 Z, colour: cream with shadow 0.5, load: 0.55, ink: 0.6}
  post:
    - {wash: M -58 10 L -60 -20 L -10 -22 L -6 10 Z, colour: cream, into: ochre, load: 0.7, ink: 0.6, rough: 0.6}
    - {wash: M 6 10 L 14 -20 L 52 -12 L 50 10 Z, colour: sap with cream 0.5, load: 0.7, ink: 0.6, rough: 0.6}
    - {wash: M -32 10 L -34 -14 L 18 -28 L 28 10 Z, colour: white, into: cream with shadow 0.3, load: 0.5, ink: 0.6, rough: 0.6}
    - {wash: M 5 -21 L 14 -23 L 17 -13 L 8 -11 Z, colour: madder, load: 0.7, ink: 0}
  # The origin is the middle of its mouth.
  bag:
    - {wash: M -62 0 R -4 6 62 -2 L 62 -2 R 70 36 70 70 56 84 0 88 -52 86 -68 72 -68 34 -62 0 Z, colour: sienna, into: sienna with sepia 0.55, load: 1.3, fade: 1.05, toward: 20, grain: 0.45, edge: 1, rough: 3, ink: 0.45}
    - {glow: [36, 66, 34, 22], colour: indigo with plum 0.4, load: 0.4}
    - {line: M -58 54 R 0 60 60 48, colour: sepia with plum 0.3, reserve: 0, load: 0.55, width: 12, wet: 0.7}
    - {wash: M -64 -1 R -6 4 63 -4 L 63 -4 R 69 22 64 44 36 54 -10 58 -50 56 L -50 56 R -60 44 -69 40 L -69 40 R -68 16 -64 -1 Z, colour: ochre with sienna 0.55, into: sienna with brick 0.3, load: 1.05, fade: 1.15, mingle: 0.4, toward: 20, grain: 0.45, edge: 1, rough: 2.5, ink: 0.45}
    - {glow: [42, 28, 30, 28], colour: umber with madder 0.2, load: 0.6}
    - {glow: [-34, 20, 32, 20], colour: ochre, load: 0.7, reserve: 0.5}
    - {line: M -40 30 R 0 34 50 22, brush: scumble, colour: umber, width: 18, belly: 0.8}
    - {line: M -58 7 R -34 9 -6 11 M -62 14 R -63 28 -58 40, brush: lift, width: 6, belly: 1, reserve: 0.7, dry: 0.55}
    - {along: M -48 49 Q 4 58 58 40, with: [{every: 7, when: -1..4, stroke: [0, 0, 0, 3.4], brush: pen, width: 0.9}]}
    - {wash: M -6 34 L 7 34 R 8 60 12 82 L -1 84 L -5 60 Z, colour: sepia with brick 0.4, load: 1.6, edge: 0.2, ink: 0.5}
    - {line: M -8 52 L 10 51 11 65 -7 66 Z M 1 52 V 61, colour: ochre with gamboge 0.5, load: 1, reserve: 1, width: 2.4}
  bag-mouth:
    - {wash: M -62 2 R -40 -16 20 -22 62 -4 L 0 14 Z, colour: sepia, into: umber, load: 1.5, ink: 0.4}
    - {use: post, at: [22, -6], turn: 10, scale: 0.85}
  bag-open:
    - {wash: M -62 0 R -4 6 62 -2 L 62 -2 R 70 36 70 70 56 84 0 88 -52 86 -68 72 -68 34 -62 0 Z, colour: sienna, into: sienna with sepia 0.55, load: 1.3, fade: 1.05, toward: 20, grain: 0.45, edge: 1, rough: 3, ink: 0.45}
    - {glow: [36, 66, 34, 22], colour: indigo with plum 0.4, load: 0.4}
    - {line: M -62 2 R -4 8 62 0, colour: ochre with sienna 0.4, reserve: 1, load: 0.9, width: 5, dry: 0.2}
    - {line: M -52 16 R -54 44 -46 72, brush: lift, width: 10, belly: 1, reserve: 0.25, wet: 0.5}
    - {line: M -54 12 R -4 18 56 10, colour: umber with plum 0.2, reserve: 0, load: 0.5, width: 18, belly: 0.7, wet: 0.7}
    - {line: M -44 40 R 0 52 54 36, brush: scumble, colour: umber, width: 26, belly: 0.8}
    - {along: M -60 60 Q -56 82 0 81 Q 60 80 62 56, with: [{every: 7, when: -1..4, stroke: [0, 0, 0, 3.4], brush: pen, width: 0.9}]}
    - {line: M -8 52 L 10 51 11 65 -7 66 Z M 1 52 V 61, colour: ochre with gamboge 0.5, load: 1, reserve: 1, width: 2.4}
  rings:
    - {count: 2, at: [t(-56 54), -3], line: M -6 4 R -6 -5 0 -8 6 -5 6 4, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.6, ink: 0.4}
  # What will not go under the flap is in the pocket at the back.
  shut-bag:
    - {use: post, at: [4, -2], turn: -3, scale: 0.8}
    - {use: bag}
    - {use: rings}
  # Hands have the wrist at the origin and point up.
  hand-flat:
    - {wash: M -14 -167 L -14 -152 -15 -119 -17 -119 -21 -160 -24 -163 -27 -164 -30 -163 -33 -161 -34 -157 -37 -142 -37 -120 -34 -83 -34 -70 -36 -70 -43 -85 -62 -104 -66 -105 -70 -105 -73 -102 -73 -98 -72 -94 -61 -75 -51 -46 -27 -13 -20 -6 -20 12 -19 15 -16 16 17 16 20 15 21 12 21 -6 34 -37 38 -75 47 -106 48 -124 48 -137 47 -140 45 -142 42 -143 39 -142 37 -140 30 -109 26 -96 25 -95 24 -97 27 -122 26 -144 21 -161 19 -164 15 -165 12 -164 9 -161 8 -158 8 -134 7 -133 5 -134 3 -152 -1 -171 -4 -173 -7 -174 -10 -173 -13 -171 Z, colour: '#fce0c0', into: '#f6c2a6', toward: -70, load: 0.95, grain: 0.5, edge: 0.45, rough: 0.3, ink: 0}
    - {wash: M 12 10 L 9 15 11 16 17 16 20 14 21 12 21 -6 34 -37 38 -75 46 -106 48 -124 47 -140 45 -142 42 -143 40 -142 39 -141 39 -126 38 -108 29 -77 25 -39 12 -8 Z M 13 -165 L 12 -163 16 -146 18 -124 15 -102 16 -100 18 -101 21 -111 26 -134 25 -144 21 -161 18 -164 Z M -9 -174 L -10 -172 -6 -154 -4 -139 -2 -138 -1 -139 -1 -160 0 -165 -1 -170 -3 -173 Z M -29 -164 L -30 -162 -28 -144 -26 -125 -25 -124 -23 -125 -23 -130 -23 -162 -24 -163 Z M -67 -105 L -68 -103 -52 -87 -45 -73 -43 -73 -42 -74 -43 -85 -62 -104 Z, colour: rose with sienna 0.4, into: shadow with rose 0.6, reserve: 0, load: 0.42, edge: 0.2, rough: 1.5, wet: 0.1}
    - {glow: [0, -110, 42, 40], colour: rose with scarlet 0.15, load: 0.3}
    - {line: M 21 0 L 21 -6 34 -37 38 -75 47 -106 48 -124 48 -137 47 -140 45 -142 42 -143 39 -142 37 -140 30 -109 26 -96 25 -95 24 -97 27 -122 26 -144 21 -161 19 -164 15 -165 12 -164 9 -161 8 -158 8 -134 6 -133 3 -152 -1 -170 -3 -173 -7 -174 -11 -173 -13 -170 -14 -167 -14 -152 -15 -119 -17 -119 -21 -160 -24 -163 -27 -164 -30 -163 -33 -161 -34 -157 -37 -142 -37 -120 -34 -83 -34 -70 -36 -70 -43 -85 -62 -104 -66 -105 -70 -105 -72 -102 -73 -98 -72 -94 -61 -75 -51 -46 -27 -13 -20 -6 -20 0, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.3, dry: 0.05, width: 1.9, load: 0.8}
    - {line: M -15 -101 L -17 -117 M 5 -104 L 6 -131, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 2.2}
    - {line: M -32 -119 R -27 -122 -22 -120 M -9 -127 R -4 -130 1 -127 M 12 -121 R 17 -123 22 -120 M -28 -82 R -23 -87 -18 -83 M -10 -86 R -5 -91 0 -86 M 9 -82 R 14 -86 18 -81 M -18 -68 L -12 -40 M 2 -70 L 1 -44, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 1.7, load: 0.5}
    - {oval: [0, 0, 4.4, 5.6], at: [-27, -155], turn: 0, colour: rose with cream 0.5, load: 0.45, ink: 0.25, rough: 0}
    - {oval: [0, 0, 4.4, 5.6], at: [-7, -165], turn: 0, colour: rose with cream 0.5, load: 0.45, ink: 0.25, rough: 0}
    - {oval: [0, 0, 4.4, 5.6], at: [15, -156], turn: 0, colour: rose with cream 0.5, load: 0.45, ink: 0.25, rough: 0}
  hand-open:
    - {wash: M -34 -57 L -36 -57 -55 -79 -78 -89 -82 -89 -85 -86 -85 -82 -84 -78 -68 -64 -55 -39 -20 -7 -20 12 -19 15 -16 16 17 16 20 15 21 12 21 -6 37 -31 39 -71 53 -96 60 -112 64 -129 63 -132 61 -134 58 -135 55 -134 53 -132 48 -120 39 -104 27 -87 25 -87 24 -88 32 -120 34 -142 34 -156 33 -159 31 -162 27 -163 24 -162 21 -159 12 -122 7 -102 6 -102 5 -103 5 -128 3 -151 -3 -170 -5 -173 -9 -174 -12 -173 -15 -171 -16 -167 -15 -151 -16 -102 -17 -101 -18 -102 -38 -156 -40 -159 -44 -160 -47 -159 -50 -157 -51 -153 -44 -118 -34 -84 Z, colour: '#fce0c0', into: '#f6c2a6', toward: -70, load: 0.95, grain: 0.5, edge: 0.45, rough: 0.3, ink: 0}
    - {wash: M 12 10 L 9 15 11 16 17 16 20 14 21 12 21 -6 36 -29 39 -71 53 -96 60 -112 64 -129 63 -132 61 -134 56 -134 55 -133 51 -114 44 -98 30 -73 28 -33 12 -8 Z M 16 -88 L 19 -89 28 -103 32 -120 34 -142 34 -156 33 -160 30 -162 27 -163 25 -163 24 -161 25 -144 23 -122 15 -91 Z M -11 -174 L -12 -172 -6 -153 -4 -130 -4 -107 -3 -106 -1 -107 5 -129 3 -151 -3 -170 -6 -173 Z M -46 -160 L -47 -158 -28 -105 -26 -104 -25 -106 -24 -120 -25 -123 -38 -156 -41 -159 Z M -61 -82 L -63 -81 -63 -79 -46 -59 -44 -59 -43 -60 -43 -65 -55 -78 Z, colour: rose with sienna 0.4, into: shadow with rose 0.6, reserve: 0, load: 0.42, edge: 0.2, rough: 1.5, wet: 0.1}
    - {glow: [4, -50, 36, 40], colour: rose with scarlet 0.15, load: 0.3}
    - {line: M 21 0 L 21 -6 37 -31 39 -71 53 -96 60 -112 64 -129 63 -132 61 -134 58 -135 55 -134 53 -132 48 -120 39 -104 27 -87 26 -86 24 -88 32 -120 34 -142 33 -159 31 -162 27 -163 23 -162 21 -159 12 -122 7 -102 6 -102 5 -103 5 -128 2 -151 -3 -170 -5 -173 -9 -174 -13 -173 -15 -170 -16 -167 -15 -151 -16 -102 -17 -101 -18 -102 -38 -156 -41 -159 -44 -160 -47 -159 -50 -157 -51 -153 -44 -118 -34 -84 -34 -56 -36 -57 -55 -79 -74 -88 -78 -89 -82 -89 -84 -86 -85 -82 -84 -78 -68 -64 -55 -39 -20 -7 -20 0, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.3, dry: 0.05, width: 1.9, load: 0.8}
    - {line: M -30 -68 R -10 -50 -4 -16 M -16 -76 R 10 -68 32 -62 M -39 -116 L -29 -120 M -11 -127 L 0 -127 M 17 -121 L 27 -118 M -14 -2 R 0 -5 14 -2, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 1.7, load: 0.5}
  fist:
    - {wash: M -38 -111 L -42 -112 -46 -111 -49 -108 -58 -82 -51 -46 -27 -13 -20 -6 -20 12 -19 15 -16 16 17 16 20 15 21 12 21 -6 34 -37 37 -67 42 -100 41 -105 32 -113 26 -114 24 -119 15 -127 10 -128 5 -127 0 -131 -9 -134 -14 -133 -17 -130 -19 -124 -24 -128 -29 -129 -34 -128 -37 -124 -38 -120 -36 -112 Z, colour: '#fce0c0', into: '#f6c2a6', toward: -70, load: 0.95, grain: 0.5, edge: 0.45, rough: 0.3, ink: 0}
    - {wash: M 12 10 L 9 15 11 16 17 16 20 14 21 12 21 -6 34 -37 37 -67 42 -100 41 -105 32 -113 29 -114 27 -113 28 -111 32 -107 33 -102 28 -69 25 -39 12 -8 Z M 23 -115 L 25 -117 24 -120 15 -127 11 -126 12 -125 15 -121 16 -117 Z M -5 -133 L -7 -132 -6 -130 -5 -129 -3 -129 -2 -130 -2 -132 Z, colour: rose with sienna 0.4, into: shadow with rose 0.6, reserve: 0, load: 0.42, edge: 0.2, rough: 1.5, wet: 0.1}
    - {glow: [0, -96, 42, 30], colour: rose with scarlet 0.15, load: 0.3}
    - {line: M 21 0 L 21 -6 34 -37 37 -67 42 -100 41 -105 38 -108 32 -113 26 -114 24 -119 20 -123 15 -127 10 -128 5 -127 0 -131 -9 -134 -14 -133 -17 -130 -19 -124 -24 -128 -29 -129 -33 -128 -37 -125 -38 -120 -37 -111 -42 -112 -46 -111 -49 -108 -58 -82 -51 -46 -27 -13 -20 -6 -20 0, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.3, dry: 0.05, width: 1.9, load: 0.8}
    - {line: M -34 -73 L -38 -83 -34 -104 -35 -108 -37 -110 M -15 -98 L -16 -116 -17 -121 -18 -123 M 5 -101 L 6 -121 5 -125 M 24 -96 L 25 -112, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 2.2}
    - {line: M -30 -80 R -24 -86 -19 -81 M -11 -84 R -5 -90 1 -84 M 8 -80 R 14 -85 19 -79 M 26 -70 R 30 -74 34 -69 M -18 -64 L -12 -40, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 1.7, load: 0.5}
  hand-limp:
    - {wash: M -29 -106 L -31 -105 -34 -108 -38 -109 -42 -109 -44 -106 -47 -80 -42 -46 -24 -13 -20 -9 -20 12 -19 15 -16 16 17 16 20 15 21 12 21 -6 31 -37 33 -70 42 -96 43 -100 42 -104 37 -118 34 -120 28 -121 18 -140 16 -142 12 -143 6 -141 1 -152 -7 -164 -9 -166 -13 -167 -16 -166 -19 -164 -20 -160 -14 -144 -11 -135 -12 -134 -14 -134 -18 -146 -28 -161 -32 -162 -35 -161 -38 -158 -39 -155 -33 -139 -29 -120 Z, colour: '#fce0c0', into: '#f6c2a6', toward: -70, load: 0.95, grain: 0.5, edge: 0.45, rough: 0.3, ink: 0}
    - {wash: M 12 10 L 9 15 11 16 17 16 19 15 21 12 21 -6 31 -36 33 -70 43 -100 37 -117 35 -120 31 -121 29 -121 28 -119 34 -102 24 -72 22 -38 12 -8 Z M 25 -122 L 26 -124 19 -140 15 -143 11 -143 10 -141 19 -124 Z M -14 -167 L -15 -164 -8 -154 -4 -144 -1 -144 2 -145 3 -147 1 -152 -7 -163 -10 -166 Z M -33 -162 L -34 -159 -27 -149 -26 -148 -26 -147 -25 -143 -23 -142 -22 -144 -23 -146 -25 -149 -24 -150 -29 -160 -30 -161 Z, colour: rose with sienna 0.4, into: shadow with rose 0.6, reserve: 0, load: 0.42, edge: 0.2, rough: 1.5, wet: 0.1}
    - {glow: [0, -110, 42, 40], colour: rose with scarlet 0.15, load: 0.3}
    - {line: M 21 0 L 21 -6 31 -37 33 -70 43 -100 37 -117 34 -120 28 -121 18 -140 16 -142 12 -143 6 -141 1 -152 -7 -164 -9 -166 -13 -167 -16 -166 -19 -164 -20 -160 -14 -144 -11 -135 -12 -134 -14 -134 -18 -146 -28 -161 -32 -162 -35 -161 -38 -158 -39 -155 -33 -139 -29 -120 -29 -106 -31 -105 -34 -108 -38 -109 -42 -109 -44 -106 -47 -80 -42 -46 -24 -13 -20 -9 -20 0, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.3, dry: 0.05, width: 1.9, load: 0.8}
    - {line: M -27 -74 L -29 -80 -31 -103 M -9 -99 L -9 -120 -13 -132 M 8 -101 L 11 -126 6 -140 M 24 -95 L 28 -119, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 2.2}
    - {line: M -24 -118 R -19 -121 -14 -119 M -4 -125 R 1 -128 6 -124 M -22 -80 R -17 -85 -12 -81 M -6 -84 R -1 -89 4 -84, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 1.7, load: 0.5}
    - {oval: [0, 0, 4.4, 5.6], at: [-31, -153], turn: -25, colour: rose with cream 0.5, load: 0.45, ink: 0.25, rough: 0}
    - {oval: [0, 0, 4.4, 5.6], at: [-12, -158], turn: -25, colour: rose with cream 0.5, load: 0.45, ink: 0.25, rough: 0}
  # What she holds goes at (-50, -126), between `fingers` and `thumb`.
  fingers:
    - {wash: M -68 -126 L -69 -122 -69 -118 -66 -116 -62 -115 -58 -116 -42 -125 -21 -120 -13 -107 -14 -106 -33 -117 -38 -118 -43 -117 -69 -101 -72 -98 -73 -94 -73 -76 -71 -70 -71 -68 -70 -64 -63 -52 -63 -48 -62 -44 -49 -33 -46 -32 -43 -33 -41 -35 -40 -38 -41 -41 -46 -48 -42 -52 -28 -48 -28 -39 -20 -8 -20 12 -19 15 -16 16 17 16 20 15 21 12 21 -6 30 -50 27 -92 26 -99 -9 -140 -14 -141 -44 -143 -49 -142 Z, colour: '#fce0c0', into: '#f6c2a6', toward: -70, load: 0.95, grain: 0.5, edge: 0.45, rough: 0.3, ink: 0}
    - {wash: M 12 10 L 9 15 11 16 17 16 19 15 21 12 21 -6 30 -50 27 -92 25 -99 -4 -135 -8 -139 -13 -141 -14 -140 -14 -138 17 -101 18 -94 21 -52 12 -8 Z M -50 -34 L -46 -32 -43 -33 -41 -35 -40 -38 -41 -41 -46 -48 -44 -50 -44 -53 -50 -54 -54 -51 -55 -49 -50 -43 -49 -40 Z M -50 -98 L -51 -96 -49 -95 -44 -93 -42 -95 -47 -98 Z M -66 -118 L -66 -116 -65 -115 -62 -115 -58 -115 -45 -123 -45 -124 -46 -126 -51 -126 Z, colour: rose with sienna 0.4, into: shadow with rose 0.6, reserve: 0, load: 0.42, edge: 0.2, rough: 1.5, wet: 0.1}
    - {glow: [-24, -106, 44, 34], colour: rose with scarlet 0.15, load: 0.3}
    - {line: M 21 0 L 21 -6 30 -50 27 -92 26 -99 -8 -139 -14 -141 -44 -143 -49 -142 -68 -126 -69 -122 -68 -118 -66 -115 -62 -115 -58 -116 -42 -125 -21 -120 -13 -107 -14 -106 -33 -117 -38 -118 -43 -117 -69 -101 -72 -98 -73 -94 -73 -76 -71 -70 -71 -68 -70 -64 -63 -52 -63 -48 -62 -45 -49 -33 -46 -32 -43 -33 -41 -35 -40 -38 -41 -41 -46 -48 -42 -52 -28 -48 -28 -39 -20 -8 -20 0, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.3, dry: 0.05, width: 1.9, load: 0.8}
    - {line: M -69 -70 L -66 -69 -63 -70 -60 -72 -57 -88 -44 -95 M -61 -50 L -60 -48 -56 -47 -53 -48 -50 -50 -49 -54 -53 -65 -45 -71 M -38 -71 L -13 -62 M -28 -91 L -10 -80, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 2.2}
    - {line: M -14 -124 L -12 -132 M 14 -100 R 20 -98 23 -92, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 1.7, load: 0.5}
  thumb:
    - {wash: M -50 -127 L -53 -124 -54 -120 -45 -90 -42 -58 -40 -51 -23 -13 -16 -7 -8 -5 0 -7 7 -14 9 -22 7 -30 -16 -65 -24 -97 -39 -124 -42 -127 -46 -128 Z, colour: '#fce0c0', into: '#f9d0b2', toward: -70, load: 0.95, grain: 0.5, edge: 0, rough: 0.3, ink: 0}
    - {line: M -17 -68 L -24 -97 -39 -124 -42 -127 -46 -128 -50 -127 -53 -124 -54 -120 -45 -90 -42 -58 -40 -51 -23 -14 -20 -11, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.3, dry: 0.05, width: 1.9, load: 0.8}
    - {line: M -41 -90 R -35 -94 -29 -94, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 1.7, load: 0.5}
    - {oval: [0, 0, 4.4, 5.6], at: [-46, -119], turn: -22, colour: rose with cream 0.5, load: 0.45, ink: 0.25, rough: 0}
  cuff:
    - {wash: M -13 -5 Q 0 -8 13 -5 L 16 10 Q 0 7 -16 11 Z, colour: white, into: cream with shadow 0.5, toward: 20, load: 0.5, rough: 1.2, ink: 0.5}
  # What she holds is drawn at the size of the hands.
  sprig:
    - {along: M -204 -134 R -110 -124 -50 -128 40 -152, with: [{trace: 4, colour: umber with olive 0.4, load: 1.2, reserve: 1}, {count: 30, on: t(0.27 1), turn: odd(-38 38) + -10..10, leaf: [0, 0, 0, -28], width: 7, colour: pine or viridian with sap 0.4, load: 1.1, reserve: 1, ink: 0}, {count: 5, on: t(0.7 0.98), oval: [odd(-12 12), 0, 6, 5], colour: cobalt, load: 1.1, ink: 0}]}
  # It has no stamp, and her thumb is over the name.
  envelope:
    - {at: [-50, -122], turn: -30, with: [{at: [60, 138], with: [{wash: M -150 -206 R -70 -214 10 -208 L 20 -198 R 18 -150 20 -110 L 10 -100 R -70 -98 -146 -102 L -156 -112 R -154 -160 -158 -196 Z, colour: cream, into: ochre with cream 0.6, load: 0.45, fade: 1.6, mingle: 0.5, rough: 1, edge: 1, ink: 1}, {wash: M -156 -130 R -136 -122 -126 -102 L -148 -103 Z, brush: glaze, colour: ochre with shadow 0.4, wet: 0.3}, {line: M -154 -186 R -142 -196 -134 -207 M -2 -208 R 6 -194 18 -188 M -92 -210 R -88 -190 -92 -170, brush: pen, width: 1.6, load: 0.45, belly: 1}, {line: M -74 -132 R -72 -146 -66 -132 -58 -140 -46 -134 M -156 -196 R -110 -172 -72 -160 M 16 -196 R -30 -174 -66 -160, brush: pen, colour: umber, into: slate, load: 0.55, width: 2.2, belly: 0.8, dry: 0.3}]}]}
  long-letter:
    - {wash: M -84 -112 L -96 -300 L -20 -306 L -10 -116 Z, colour: white, into: cream with shadow 0.3, load: 0.5, rough: 1, ink: 0.65}
    - {wash: M -90 -294 L -66 -296 L -65 -274 L -89 -272 Z, colour: madder, load: 0.75, ink: 0, dry: 0.15}
    - {line: M -58 -170 R -62 -200 -58 -220 -63 -256 M -42 -180 R -46 -204 -44 -236, brush: pen, colour: indigo, into: indigo, width: 2.6, dry: 0.4}
  crust:
    - {wash: M -104 -116 R -112 -160 -88 -204 -44 -218 -8 -200 L -8 -200 R -2 -150 -14 -104 L -60 -102 Z, colour: ochre with amber 0.4, into: sienna with brick 0.3, load: 1, fade: 1.25, toward: 150, grain: 0.7, edge: 1, rough: 3, ink: 0.55}
    - {wash: M -12 -200 R 8 -178 12 -138 -6 -104 -26 -118 -32 -164 -12 -200 Z, colour: cream, load: 0.6, rough: 3, ink: 0.45}
    - {count: 7, oval: [-20..2, t(-184 -120), 1.5..3, 2..4], colour: ochre with umber 0.3, reserve: 0, load: 0.7}
    - {line: M -96 -168 R -78 -166 -60 -152 M -78 -196 R -60 -192 -46 -180, colour: cream, load: 0.7, reserve: 0.9, width: 8, belly: 1, dry: 0.3}
  onion:
    - {wash: M -70 -214 L -70 -214 R -54 -188 -22 -168 -12 -136 -32 -108 -72 -104 -100 -126 -100 -160 -80 -188 -70 -214 Z, colour: gamboge with ochre 0.5, into: sienna with brick 0.4, load: 0.7, fade: 1.5, toward: 160, edge: 1, rough: 1.5, ink: 0.55}
    - {line: M -70 -200 R -84 -152 -70 -110 M -68 -200 R -62 -150 -56 -110, colour: brick, reserve: 0, load: 0.6, width: 2.6, belly: 1}
    - {wash: M -60 -190 R -26 -168 -14 -136 -32 -110 -48 -138 -60 -190 Z, colour: white, into: lime with cream 0.6, load: 0.5, ink: 0.35}
    - {line: M -48 -172 R -36 -140 -30 -120 M -42 -170 R -26 -146 -26 -124, colour: olive, reserve: 0, load: 0.5, width: 1.8, belly: 1}
    - {line: M -70 -208 R -78 -230 -92 -240 M -69 -208 L -64 -236, colour: sienna with olive 0.4, reserve: 1, width: 6, tip: 0.2}
  # Her arms, each way that they bend. Each begins at the shoulder, under the cloak.
  near-to-strap:
    - {wash: M -92 -269 R -102 -209 -104 -167 -99 -141 -70 -141 -42 -148 -19 -156 -9 -163 L -15 -187 R -28 -187 -46 -186 -63 -181 R -55 -217 -49 -263 Z, at: [3, 7], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.2, edge: 0}
    - {wash: M -92 -269 R -102 -209 -104 -167 -99 -141 -70 -141 -42 -148 -19 -156 -9 -163 L -15 -187 R -28 -187 -46 -186 -63 -181 R -55 -217 -49 -263 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M -92 -269 R -102 -209 -104 -167 -99 -141 -70 -141 -42 -148 -19 -156 -9 -163, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M -60 -254 R -65 -204 -77 -155 M -84 -147 R -44 -155 -14 -167, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [-77, -214, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M -80 -165 R -49 -175 -23 -178, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M -63 -181 R -74 -173 -79 -166 M -56 -183 R -62 -176 -65 -171 M -15 -177 R -25 -178 -39 -174 M -13 -170 R -20 -166 -29 -162, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [-3, -177], turn: 62, scale: 0.47, with: [{use: fist}]}
    - {use: cuff, at: [-8, -176], turn: 75}
  near-on-hip:
    - {wash: M -81 -281 R -123 -238 -150 -205 -162 -186 -147 -164 -128 -146 -111 -131 -99 -126 L -82 -143 R -89 -155 -101 -172 -115 -186 R -85 -213 -49 -250 Z, at: [3, 7], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.2, edge: 0}
    - {wash: M -81 -281 R -123 -238 -150 -205 -162 -186 -147 -164 -128 -146 -111 -131 -99 -126 L -82 -143 R -89 -155 -101 -172 -115 -186 R -85 -213 -49 -250 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M -81 -281 R -123 -238 -150 -205 -162 -186 -147 -164 -128 -146 -111 -131 -99 -126, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M -63 -250 R -97 -212 -136 -180 M -148 -180 R -123 -151 -99 -133, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [-101, -227, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M -131 -185 R -109 -165 -94 -146, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M -115 -186 R -128 -189 -137 -188 M -110 -181 R -119 -181 -126 -178 M -90 -138 R -95 -148 -105 -157 M -96 -133 R -103 -137 -111 -143, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [-84, -128], turn: 112, scale: 0.47, with: [{use: fist}]}
    - {use: cuff, at: [-88, -132], turn: 135}
  near-folded:
    - {wash: M -92 -265 R -91 -203 -85 -159 -79 -136 -51 -135 -15 -141 17 -149 28 -156 L 24 -179 R 11 -181 -19 -180 -48 -174 R -46 -216 -48 -267 Z, at: [3, 7], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.2, edge: 0}
    - {wash: M -92 -265 R -91 -203 -85 -159 -79 -136 -51 -135 -15 -141 17 -149 28 -156 L 24 -179 R 11 -181 -19 -180 -48 -174 R -46 -216 -48 -267 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M -92 -265 R -91 -203 -85 -159 -79 -136 -51 -135 -15 -141 17 -149 28 -156, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M -58 -256 R -54 -205 -57 -152 M -65 -143 R -16 -149 23 -160, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [-68, -214, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M -59 -160 R -19 -169 15 -172, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M -48 -174 R -58 -166 -63 -158 M -41 -175 R -47 -168 -48 -162 M 24 -170 R 13 -171 -1 -169 M 25 -162 R 17 -159 8 -156, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [35, -169], turn: 57, scale: 0.47, with: [{use: hand-limp}]}
    - {use: cuff, at: [30, -168], turn: 80}
  near-on-bag:
    - {wash: M -91 -270 R -105 -213 -109 -172 -111 -154 -97 -138 -77 -117 -57 -100 -45 -95 L -28 -111 R -34 -123 -51 -146 -71 -166 R -59 -208 -48 -261 Z, at: [3, 7], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.2, edge: 0}
    - {wash: M -91 -270 R -105 -213 -109 -172 -111 -154 -97 -138 -77 -117 -57 -100 -45 -95 L -28 -111 R -34 -123 -51 -146 -71 -166 R -59 -208 -48 -261 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M -91 -270 R -105 -213 -109 -172 -111 -154 -97 -138 -77 -117 -57 -100 -45 -95, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M -60 -254 R -68 -205 -83 -158 M -98 -154 R -71 -122 -45 -101, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [-80, -214, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M -81 -159 R -57 -136 -39 -114, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M -71 -166 R -84 -166 -93 -163 M -66 -161 R -75 -158 -81 -153 M -36 -106 R -41 -116 -51 -126 M -42 -101 R -49 -105 -56 -112, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [-31, -96], turn: 116, scale: 0.47, with: [{use: hand-flat}]}
    - {use: cuff, at: [-34, -100], turn: 135}
  near-in-bag:
    - {wash: M -88 -272 R -106 -218 -114 -179 -116 -158 -95 -144 -72 -134 -52 -127 -39 -127 L -29 -149 R -39 -158 -56 -169 -75 -177 R -60 -213 -46 -259 Z, at: [3, 7], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.2, edge: 0}
    - {wash: M -88 -272 R -106 -218 -114 -179 -116 -158 -95 -144 -72 -134 -52 -127 -39 -127 L -29 -149 R -39 -158 -56 -169 -75 -177 R -60 -213 -46 -259 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M -88 -272 R -106 -218 -114 -179 -116 -158 -95 -144 -72 -134 -52 -127 -39 -127, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M -59 -252 R -71 -207 -89 -163 M -102 -158 R -68 -141 -40 -133, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [-82, -215, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M -88 -169 R -60 -159 -40 -147, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M -75 -177 R -88 -174 -96 -169 M -68 -174 R -77 -170 -81 -165 M -34 -141 R -42 -148 -55 -154 M -38 -134 R -46 -135 -55 -138, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [-25, -134], turn: 140, scale: 0.47, with: [{use: hand-flat}]}
    - {use: cuff, at: [-30, -136], turn: 113}
  near-to-lips:
    - {wash: M -90 -259 R -73 -201 -57 -162 -38 -140 -14 -161 5 -194 19 -224 21 -237 L 0 -248 R -10 -239 -23 -222 -31 -204 R -37 -234 -48 -272 Z, at: [3, 7], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.2, edge: 0}
    - {wash: M -90 -259 R -73 -201 -57 -162 -38 -140 -14 -161 5 -194 19 -224 21 -237 L 0 -248 R -10 -239 -23 -222 -31 -204 R -37 -234 -48 -272 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M -90 -259 R -73 -201 -57 -162 -38 -140 -14 -161 5 -194 19 -224 21 -237, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M -55 -260 R -38 -212 -27 -163 M -28 -156 R -2 -198 14 -236, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [-53, -215, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M -38 -170 R -20 -207 0 -237, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M -31 -204 R -34 -190 -35 -181 M -28 -210 R -29 -201 -28 -195 M 6 -242 R -1 -235 -8 -223 M 13 -238 R 11 -230 7 -221, brush: pen, colour: indigo, width: 1.3, belly: 1}
  near-with-onion:
    - {wash: M -91 -271 R -106 -211 -113 -168 -112 -144 -84 -137 -59 -137 -38 -139 -26 -144 L -26 -168 R -39 -172 -55 -176 -72 -175 R -60 -213 -48 -261 Z, at: [3, 7], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.2, edge: 0}
    - {wash: M -91 -271 R -106 -211 -113 -168 -112 -144 -84 -137 -59 -137 -38 -139 -26 -144 L -26 -168 R -39 -172 -55 -176 -72 -175 R -60 -213 -48 -261 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M -91 -271 R -106 -211 -113 -168 -112 -144 -84 -137 -59 -137 -38 -139 -26 -144, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M -60 -253 R -70 -203 -87 -154 M -96 -147 R -59 -145 -30 -149, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [-81, -215, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M -88 -163 R -59 -165 -36 -162, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M -72 -175 R -84 -169 -91 -163 M -65 -175 R -72 -169 -75 -164 M -28 -159 R -38 -162 -52 -162 M -28 -151 R -36 -149 -46 -148, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [-17, -156], turn: 28, scale: 0.47, stretch: [-1, 1], with: [{use: fingers}, {use: onion, at: [4, 14]}, {use: thumb}]}
    - {use: cuff, at: [-22, -156], turn: 90}
  far-folded:
    - {wash: M 88 -270 R 100 -210 103 -167 102 -144 77 -136 39 -130 4 -127 -8 -131 L -12 -154 R 1 -160 32 -168 64 -172 R 54 -212 45 -262 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M 88 -270 R 100 -210 103 -167 102 -144 77 -136 39 -130 4 -127 -8 -131, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M 80 -258 R 91 -208 95 -158 M 87 -147 R 38 -138 -5 -136, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [75, -214, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M 77 -162 R 35 -158 -1 -150, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M 64 -172 R 76 -167 83 -161 M 57 -171 R 64 -166 67 -160 M -8 -146 R 1 -150 15 -152 M -7 -138 R 1 -137 11 -137, brush: pen, colour: indigo, width: 1.3, belly: 1}
  far-on-hip:
    - {wash: M 75 -273 R 120 -234 147 -203 160 -185 147 -163 134 -146 121 -134 110 -128 L 91 -143 R 96 -155 104 -170 114 -182 R 83 -207 46 -241 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M 75 -273 R 120 -234 147 -203 160 -185 147 -163 134 -146 121 -134 110 -128, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M 60 -241 R 95 -207 134 -177 M 147 -178 R 128 -151 108 -134, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [98, -221, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M 130 -182 R 112 -164 102 -147, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M 114 -182 R 126 -186 136 -186 M 110 -177 R 119 -177 125 -175 M 99 -139 R 103 -148 112 -159 M 106 -134 R 112 -138 119 -146, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [95, -128], turn: -122, scale: 0.47, stretch: [-1, 1], with: [{use: fist}]}
    - {use: cuff, at: [98, -132], turn: 218}
  far-to-cap:
    - {wash: M 63 -228 R 117 -253 153 -275 170 -288 168 -312 159 -345 150 -373 143 -383 L 119 -377 R 119 -364 122 -334 130 -306 R 90 -290 43 -267 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M 63 -228 R 117 -253 153 -275 170 -288 168 -312 159 -345 150 -373 143 -383, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M 67 -241 R 113 -261 156 -288 M 161 -298 R 152 -343 139 -378, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [99, -270, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M 143 -302 R 132 -338 128 -369, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M 130 -306 R 140 -298 149 -295 M 128 -313 R 136 -309 143 -309 M 129 -377 R 128 -367 131 -353 M 136 -379 R 140 -372 144 -363, brush: pen, colour: indigo, width: 1.3, belly: 1}
  far-waving:
    - {wash: M 61 -228 R 117 -249 155 -267 170 -274 178 -293 189 -326 197 -355 196 -368 L 173 -376 R 165 -365 151 -334 141 -303 R 97 -289 45 -269 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M 61 -228 R 117 -249 155 -267 170 -274 178 -293 189 -326 197 -355 196 -368, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M 66 -241 R 114 -257 159 -280 M 165 -285 R 181 -328 190 -366, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [101, -267, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M 152 -298 R 162 -335 176 -365, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M 141 -303 R 147 -292 154 -286 M 143 -309 R 150 -303 157 -300 M 181 -371 R 175 -363 171 -350 M 189 -369 R 188 -360 186 -351, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [188, -381], turn: 22, scale: 0.54, with: [{use: hand-open}]}
    - {use: cuff, at: [186, -376], turn: 18}
  far-with-sprig:
    - {wash: M 44 -251 R 77 -204 104 -173 129 -159 144 -188 147 -225 148 -259 144 -271 L 120 -273 R 115 -260 111 -241 112 -220 R 100 -245 80 -277 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M 44 -251 R 77 -204 104 -173 129 -159 144 -188 147 -225 148 -259 144 -271, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M 78 -263 R 107 -225 131 -183 M 133 -177 R 139 -226 138 -267, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [92, -221, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M 118 -187 R 119 -228 125 -263, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M 112 -220 R 115 -207 117 -198 M 113 -227 R 115 -219 118 -214 M 129 -270 R 125 -261 124 -247 M 136 -270 R 138 -261 138 -251, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [132, -281], turn: 0, scale: 0.47, with: [{use: fingers}, {use: sprig}, {use: thumb}]}
    - {use: cuff, at: [132, -276], turn: 4}
  far-held-out:
    - {wash: M 50 -259 R 62 -197 76 -154 87 -132 115 -138 131 -146 143 -154 152 -163 L 141 -185 R 128 -183 118 -182 110 -178 R 104 -218 93 -268 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M 50 -259 R 62 -197 76 -154 87 -132 115 -138 131 -146 143 -154 152 -163, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M 86 -256 R 99 -205 105 -152 M 100 -142 R 128 -153 146 -166, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [82, -212, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M 100 -160 R 119 -171 135 -175, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M 110 -178 R 102 -167 98 -158 M 116 -181 R 112 -173 112 -166 M 143 -176 R 133 -174 120 -168 M 147 -169 R 140 -164 132 -158, brush: pen, colour: indigo, width: 1.3, belly: 1}
  far-with-envelope:
    - {use: far-held-out}
    - {at: [155, -178], turn: 20, scale: 0.47, with: [{use: fingers}, {use: envelope, at: [0, 16]}, {use: thumb}]}
    - {use: cuff, at: [150, -176], turn: 64}
  hand-with-stamped:
    - {at: [155, -178], turn: 20, scale: 0.47, with: [{use: fingers}, {use: stamped-envelope, at: [-56, 36]}, {use: thumb}]}
    - {use: cuff, at: [150, -176], turn: 64}
  hand-with-sheet:
    - {at: [155, -178], turn: 20, scale: 0.47, with: [{use: fingers}, {use: sheet, at: [0, 10]}, {use: thumb}]}
    - {use: cuff, at: [150, -176], turn: 64}
  far-with-letter:
    - {wash: M 45 -249 R 81 -208 109 -183 134 -171 148 -199 153 -234 155 -264 151 -276 L 128 -280 R 122 -267 116 -250 115 -232 R 101 -252 78 -278 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M 45 -249 R 81 -208 109 -183 134 -171 148 -199 153 -234 155 -264 151 -276, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M 59 -248 R 88 -214 121 -184 M 137 -189 R 145 -235 146 -273, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [96, -224, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M 122 -199 R 125 -237 132 -269, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M 115 -232 R 117 -218 120 -210 M 116 -239 R 118 -230 122 -226 M 136 -276 R 132 -267 130 -253 M 144 -275 R 145 -267 145 -257, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [141, -287], turn: 2, scale: 0.47, with: [{use: fingers}, {use: long-letter, at: [0, 22]}, {use: thumb}]}
    - {use: cuff, at: [140, -282], turn: 7}
  far-with-crust:
    - {wash: M 51 -260 R 60 -199 72 -157 84 -134 113 -143 127 -153 137 -163 144 -174 L 130 -193 R 117 -189 110 -189 105 -185 R 102 -222 94 -268 Z, colour: cerulean with stone 0.25, into: cerulean with cobalt 0.55, load: 0.66, fade: 1.35, mingle: 0.4, toward: 20, grain: 0.8, edge: 0.9, rough: 0.8, ink: 0.8}
    - {line: M 51 -260 R 60 -199 72 -157 84 -134 113 -143 127 -153 137 -163 144 -174, brush: pen, colour: indigo, into: indigo, width: 1.7, belly: 0.7, load: 1.1, rough: 0.6}
    - {line: M 86 -256 R 97 -205 101 -154 M 97 -145 R 122 -160 138 -176, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 16, belly: 0.7, wet: 0.62, edge: 0}
    - {glow: [81, -212, 22, 22], colour: dusk with plum 0.2, load: 0.6}
    - {line: M 94 -162 R 111 -176 125 -183, brush: lift, width: 13, belly: 1, reserve: 0.42, wet: 0.4}
    - {line: M 105 -185 R 98 -173 95 -165 M 111 -189 R 108 -181 108 -175 M 133 -185 R 123 -182 112 -174 M 138 -178 R 133 -172 125 -166, brush: pen, colour: indigo, width: 1.3, belly: 1}
    - {at: [144, -189], turn: 2, scale: 0.47, stretch: [-1, 1], with: [{use: fingers}, {use: crust, at: [6, 30]}, {use: thumb}]}
    - {use: cuff, at: [140, -186], turn: 54}
  hand-to-lips:
    - {at: [15, -252], turn: 21, scale: 0.47, with: [{use: hand-limp}]}
    - {use: cuff, at: [12, -246], turn: 28}
  hand-to-cap:
    - {at: [127, -389], turn: -27, scale: 0.47, with: [{use: fingers}, {use: thumb}]}
    - {use: cuff, at: [130, -384], turn: -16}
  # The cloak lies over the top of the far arm, and rides up with it.
  far-shoulder:
    - {line: M 36 -248 R 66 -216 104 -204, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, width: 14, belly: 1, wet: 0.5}
    - {wash: M 36 -310 R 62 -298 86 -284 102 -256 111 -226 117 -196 R 92 -210 58 -234 26 -266 R 38 -286 36 -310 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 60 -280 R 82 -250 98 -214, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 14, belly: 1}
    - {line: M 84 -276 R 98 -246 108 -216, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 10}
    - {wash: M 36 -312 R 56 -306 64 -292 50 -274 28 -266 R 38 -286 36 -312 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
  far-shoulder-raised:
    - {line: M 36 -254 R 70 -244 104 -256 126 -290, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 15, belly: 1, wet: 0.6, edge: 0}
    - {wash: M 36 -310 R 62 -299 84 -296 102 -298 121 -297 R 114 -276 94 -258 60 -252 26 -266 R 38 -286 36 -310 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 106 -294 R 94 -272 66 -258 M 80 -292 R 70 -274 50 -264, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 10, belly: 1}
    - {line: M 94 -292 R 84 -276 66 -266, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 8}
    - {wash: M 36 -312 R 56 -306 64 -292 50 -274 28 -266 R 38 -286 36 -312 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
  # From behind: her collar, and the hood.
  nape:
    - {wash: M -26 -376 L 28 -366 R 24 -336 30 -316 L -30 -314 L -24 -340 Z, colour: '#f8cfb0', into: rose with sienna 0.4, load: 0.9, ink: 0.4}
    - {wash: M -32 -334 R 0 -330 30 -336 L 36 -316 L -36 -314 Z, colour: white, into: shadow, load: 0.3, ink: 0.6}
    - {line: M -60 -250 R -14 -184 30 -212 58 -262, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 20, belly: 0.8}
    - {wash: M -44 -328 R -10 -318 38 -326 R 60 -298 52 -256 20 -218 -14 -194 R -44 -224 -70 -268 -68 -306 -44 -328 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M -52 -312 R -30 -292 6 -288 44 -310 M -50 -280 R -16 -256 36 -274, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 1}
    - {line: M 50 -280 R 26 -236 -10 -202, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 18, belly: 1}
    - {line: M -58 -296 R -52 -256 -28 -220, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -8 -270 R -12 -230 -13 -200, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
  # Her cheek, an eyelash and the tip of her nose.
  head-turned:
    - {wash: M 92 -2 R 104 14 115 32 108 41 96 44 Z, colour: '#fce4c6', into: '#f8cdb4', load: 1.1, rough: 0.4, ink: 0.6}
    - {wash: M 60 -90 R 92 -66 99 -32 96 -4 103 26 101 56 88 86 74 108 50 114 0 90 -10 0 Z, colour: '#fce4c6', into: '#f8cfb0', load: 0.95, toward: 30, grain: 0.5, rough: 0.4, ink: 0.6}
    - {glow: [76, 42, 26, 32], colour: rose with scarlet 0.25, load: 0.75}
    - {glow: [76, -40, 24, 28], colour: shadow with rose 0.5, load: 0.5}
    - {line: M 98 -30 R 96 -4 104 14 115 32 104 43 M 102 50 R 88 86 74 108 50 114 20 104, brush: pen, colour: sepia with brick 0.5, width: 2.4, belly: 0.7}
    - {count: 8, oval: [t(70 96), 20..42, 1.4, 1.3], colour: sienna, reserve: 0, load: 0.55}
    - {line: M 82 3 R 94 0 108 -7, colour: sepia, load: 1.6, width: 4.4, belly: 0.8}
    - {along: M 99 -26 R 92 -29 80 -25, with: [{use: brow}]}
    - {wash: M 90 -84 R 76 -52 56 -24 44 14 22 44 6 76 -22 104 -52 98 -84 62 -110 10 -108 -56 -60 -110 30 -120 Z, colour: sienna with brick 0.3, into: sepia with brick 0.45, load: 1.3, fade: 1.2, toward: 70, mingle: 0.4, grain: 0.8, edge: 0.9, rough: 2.5, ink: 0.3}
    - {wash: M 76 -76 R 20 -44 -40 -24 -102 -4 -100 -56 0 -106 Z, colour: sepia with madder 0.3, reserve: 0, load: 0.45, wet: 0.5, rough: 6}
    - {glow: [-30, 72, 36, 32], colour: sepia with brick 0.4, load: 0.7}
    - {line: M -90 0 R -76 44 -50 80 M -52 -10 R -52 34 -40 76 M 8 -24 R -12 16 -26 64, colour: amber with ochre 0.6, reserve: 0.55, load: 0.65, width: 9, belly: 1, dry: 0.45}
    - {line: M 60 -52 R 14 -10 -10 40 -28 96 M -24 -26 R -36 30 -36 90 M -74 -14 R -66 44 -44 92, brush: pen, colour: sepia with brick 0.3, width: 2, belly: 1}
    - {wash: M 48 14 R 38 2 24 8 23 30 32 50 46 52 Z, colour: '#f8cdb4', into: rose with amber 0.2, load: 0.9, ink: 0.45, rough: 0.3}
    - {line: M 41 18 R 32 14 32 30 39 40, colour: brick, reserve: 0, width: 4, belly: 1, load: 0.5}
    - {line: M 70 -44 R 56 -6 54 20 M -106 -26 R -134 0 -152 20 M -84 56 R -110 76 -138 78, colour: sienna with brick 0.3, width: 3.6, belly: 1, load: 1.15}
    - {line: M 98 70 R 92 72 86 69, colour: madder with rose 0.3, width: 4, belly: 1, load: 0.8}
    - {use: cap, at: [14, 16], turn: 4, stretch: [0.94, 1]}
  sprig-to-lips:
    - {at: [132, -281], turn: 0, scale: 0.47, with: [{use: fingers}, {use: sprig}, {use: thumb}]}
  # The cloak hangs differently in each pose: behind her, and over the near shoulder.
  behind-post:
    - {wash: M -70 -277 L 40 -281 L 50 56 L -153 56 L -138 -109 L -119 -180 L -99 -241 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 50 -286 L 108 -294 R 127 -249 135 -169 132 -69 136 56 L 30 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 102 -296 R 125 -261 139 -179 138 -79 146 56 L 116 56 R 114 -78 119 -178 111 -248 102 -296 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 96 -238 R 95 -138 97 -18, colour: sepia with plum 0.4, reserve: 0, load: 0.5, width: 16, belly: 1, wet: 0.4}
    - {line: M 124 -239 R 129 -119 130 11, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 10, belly: 1}
    - {use: mud, at: [124, -28], scale: 0.7}
  cloak-post:
    - {wash: M -51 -304 R -86 -289 -113 -264 -127 -220 -140 -165 -152 -99 -166 -29 -179 56 L -117 56 R -118 -30 -120 -100 -107 -162 -75 -208 -33 -239 15 -263 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -97 -251 R -49 -249 -5 -256 L -39 -239 R -78 -209 -107 -166 R -97 -207 -84 -231 Z M -123 -180 R -130 -90 -131 40 L -153 41 L -142 -79 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -103 -259 R -116 -212 -127 -160, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -137 -139 R -153 -59 -165 21, brush: scumble, colour: madder, width: 16, belly: 1}
    - {line: M -121 -180 R -136 -99 -145 -29, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: bloom, at: [-143, -63], stretch: [0.8, 1.4]}
    - {use: mud, at: [-150, -14], scale: 0.8}
    - {line: M -51 -304 R -86 -289 -113 -264 -127 -220 -140 -165 -152 -99 -166 -29 -179 56, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-post:
    - {line: M 49 -258 R 33 -195 7 -87, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 49 -258 R 33 -195 7 -87, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [17, -121], turn: 13, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}
  behind-level:
    - {wash: M -57 -286 L 53 -276 L 57 56 L -141 56 L -134 -127 L -117 -195 L -90 -253 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 43 -282 L 91 -258 R 98 -157 111 56 L 37 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 73 -281 R 98 -249 111 -196 118 -125 123 -45 134 56 L 95 56 R 91 -47 84 -138 78 -219 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 97 -207 R 103 -106 112 34, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 1}
    - {use: mud, at: [109, -20], scale: 0.8}
  cloak-level:
    - {wash: M -35 -311 R -72 -300 -102 -278 -121 -236 -138 -183 -148 -118 -159 -49 -167 56 L -105 56 R -111 -45 -116 -115 -105 -176 -71 -218 -24 -244 25 -261 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -87 -263 R -40 -255 5 -257 L -30 -244 R -73 -220 -105 -180 R -93 -219 -77 -242 Z M -121 -196 R -122 -106 -112 25 L -134 23 L -134 -97 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -92 -272 R -110 -227 -125 -176, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -135 -157 R -147 -78 -156 1, brush: scumble, colour: madder, width: 16, belly: 1}
    - {line: M -119 -196 R -128 -117 -130 -47, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: bloom, at: [-138, -89], stretch: [0.8, 1.6]}
    - {use: mud, at: [-135, -43], scale: 1.0}
    - {line: M -35 -311 R -72 -300 -102 -278 -121 -236 -138 -183 -148 -118 -159 -49 -167 56, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-level:
    - {line: M 59 -252 R 35 -192 -2 -93, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 59 -252 R 35 -192 -2 -93, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [12, -125], turn: 20, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}
  behind-dry:
    - {wash: M -60 -266 L 49 -283 L 71 56 L -128 56 L -115 -91 L -96 -164 L -84 -226 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 38 -286 L 91 -274 R 119 -178 126 56 L 51 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 67 -293 R 100 -268 126 -219 138 -151 142 -71 150 56 L 111 56 R 110 -66 105 -155 87 -233 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 108 -226 R 122 -128 129 10, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 1}
    - {use: mud, at: [131, -34], scale: 0.8}
  cloak-dry:
    - {wash: M -44 -295 R -78 -276 -102 -248 -110 -202 -117 -146 -129 -79 -142 -7 -154 56 L -92 56 R -95 -14 -97 -84 -85 -147 -57 -196 -18 -233 26 -262 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -84 -236 R -36 -240 7 -253 L -24 -232 R -59 -198 -85 -151 R -79 -193 -69 -219 Z M -100 -163 R -106 -72 -105 57 L -127 61 L -118 -60 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -91 -243 R -97 -196 -104 -142, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -115 -121 R -130 -39 -141 43, brush: scumble, colour: madder, width: 16, belly: 1}
    - {line: M -98 -163 R -112 -81 -119 -10, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: bloom, at: [-120, -36], stretch: [0.8, 1.5]}
    - {use: mud, at: [-117, 1], scale: 0.8}
    - {line: M -44 -295 R -78 -276 -102 -248 -110 -202 -117 -146 -129 -79 -142 -7 -154 56, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-dry:
    - {line: M 60 -261 R 51 -166 32 -77, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 60 -261 R 51 -166 32 -77, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [40, -114], turn: 8, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}
  behind-glad:
    - {wash: M -61 -262 L 47 -283 L 78 56 L -135 56 L -142 -80 L -137 -147 L -84 -222 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 36 -286 L 89 -276 R 145 -186 159 56 L 59 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 65 -294 R 98 -270 139 -225 165 -160 170 -80 182 56 L 143 56 R 139 -74 132 -163 87 -235 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 108 -229 R 150 -137 160 2, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 1}
    - {use: mud, at: [157, -55], scale: 0.8}
  cloak-glad:
    - {wash: M -47 -293 R -80 -272 -103 -245 -125 -204 -147 -159 -155 -117 -151 -38 -153 56 L -112 56 R -119 -34 -131 -102 -130 -146 R -102 -168 -73 -198 -24 -228 24 -262 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -87 -238 R -37 -240 6 -252 L -30 -227 R -74 -200 -119 -159 R -96 -189 -73 -218 Z M -141 -140 R -137 -40 -138 70 L -118 66 L -125 -43 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -96 -240 R -119 -201 -141 -150, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -90 -221 R -110 -189 -130 -163 M -141 -120 R -137 -50 -138 10, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: mud, at: [-130, 6], scale: 0.8}
    - {line: M -47 -293 R -80 -272 -103 -245 -125 -204 -147 -159 -155 -117 -151 -38 -153 56, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-glad:
    - {line: M 59 -262 R 54 -162 38 -67, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 59 -262 R 54 -162 38 -67, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [44, -106], turn: 5, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}
  behind-rosemary:
    - {wash: M -59 -278 L 51 -283 L 68 56 L -150 56 L -155 -107 L -150 -174 L -87 -241 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 41 -288 L 92 -270 R 126 -172 138 56 L 48 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 71 -291 R 100 -263 128 -212 146 -143 151 -63 162 56 L 122 56 R 119 -62 112 -151 84 -230 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 104 -221 R 130 -122 140 17, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 1}
    - {use: mud, at: [142, -27], scale: 0.8}
  cloak-rosemary:
    - {wash: M -40 -306 R -75 -290 -102 -266 -130 -229 -158 -187 -167 -147 -164 -67 -168 56 L -126 56 R -132 -59 -143 -128 -142 -172 R -112 -190 -80 -215 -27 -238 26 -265 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -88 -257 R -37 -252 6 -258 L -33 -238 R -80 -217 -130 -183 R -103 -210 -77 -236 Z M -154 -168 R -150 -68 -152 43 L -132 42 L -138 -68 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -96 -261 R -124 -225 -154 -178, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -93 -241 R -117 -211 -140 -188 M -153 -148 R -150 -78 -151 -18, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: mud, at: [-145, -13], scale: 0.8}
    - {line: M -40 -306 R -75 -290 -102 -266 -130 -229 -158 -187 -167 -147 -164 -67 -168 56, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-rosemary:
    - {line: M 60 -261 R 46 -168 22 -82, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 60 -261 R 46 -168 22 -82, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [32, -118], turn: 11, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}
  behind-dinner:
    - {wash: M -59 -284 L 50 -267 L 49 56 L -147 56 L -141 -131 L -125 -199 L -94 -254 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 41 -274 L 87 -246 R 91 -144 104 56 L 29 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 71 -271 R 94 -237 103 -183 111 -111 116 -31 128 56 L 88 56 R 84 -36 77 -127 71 -208 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 89 -195 R 95 -94 105 47, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 1}
    - {use: mud, at: [103, 2], scale: 0.8}
  cloak-dinner:
    - {wash: M -35 -308 R -72 -300 -104 -280 -126 -239 -145 -188 -155 -124 -165 -55 -172 56 L -111 56 R -118 -48 -123 -119 -113 -179 -77 -217 -29 -240 22 -254 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -90 -264 R -43 -253 1 -252 L -35 -241 R -79 -220 -113 -183 R -99 -221 -82 -242 Z M -129 -199 R -133 -110 -125 20 L -147 17 L -145 -102 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -95 -273 R -116 -230 -133 -180, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -142 -161 R -154 -84 -162 -5, brush: scumble, colour: madder, width: 16, belly: 1}
    - {line: M -127 -199 R -139 -121 -143 -52, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: bloom, at: [-144, -66], stretch: [0.8, 1.6]}
    - {use: mud, at: [-148, -47], scale: 0.8}
    - {line: M -35 -308 R -72 -300 -104 -280 -126 -239 -145 -188 -155 -124 -165 -55 -172 56, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-dinner:
    - {line: M 54 -243 R 24 -164 -16 -91, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 54 -243 R 24 -164 -16 -91, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [0, -121], turn: 24, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}
  behind-sorting:
    - {wash: M -53 -283 L 56 -270 L 55 56 L -144 56 L -134 -127 L -116 -195 L -87 -252 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 47 -276 L 94 -250 R 114 -147 124 56 L 35 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 77 -274 R 101 -241 120 -186 134 -114 138 -34 148 56 L 108 56 R 106 -38 100 -129 79 -211 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 98 -199 R 118 -96 126 45, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 1}
    - {use: mud, at: [132, -6], scale: 0.8}
  cloak-sorting:
    - {wash: M -30 -307 R -67 -298 -98 -277 -118 -236 -137 -184 -148 -119 -160 -50 -170 56 L -108 56 R -112 -45 -116 -115 -104 -176 -69 -216 -22 -240 28 -256 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -84 -262 R -37 -252 8 -252 L -28 -241 R -71 -218 -104 -180 R -91 -218 -74 -240 Z M -120 -196 R -125 -106 -120 24 L -142 22 L -137 -98 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -89 -270 R -108 -226 -124 -176, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -134 -157 R -148 -79 -158 0, brush: scumble, colour: madder, width: 16, belly: 1}
    - {line: M -118 -195 R -131 -117 -136 -48, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: bloom, at: [-138, -100], stretch: [0.8, 1.4]}
    - {use: mud, at: [-140, -37], scale: 1.0}
    - {line: M -30 -307 R -67 -298 -98 -277 -118 -236 -137 -184 -148 -119 -160 -50 -170 56, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-sorting:
    - {line: M 61 -246 R 57 -180 46 -113, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 61 -246 R 57 -180 46 -113, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [51, -140], turn: 6, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}
  behind-envelope:
    - {wash: M -59 -278 L 51 -272 L 57 56 L -142 56 L -133 -117 L -116 -186 L -91 -245 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 41 -278 L 90 -255 R 102 -154 113 56 L 37 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 71 -278 R 98 -247 113 -194 122 -123 126 -43 137 56 L 97 56 R 94 -45 88 -135 78 -216 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 97 -205 R 106 -104 115 36, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 1}
    - {use: mud, at: [116, -7], scale: 0.8}
  cloak-envelope:
    - {wash: M -38 -304 R -74 -292 -104 -269 -121 -226 -137 -173 -147 -107 -159 -38 -168 56 L -106 56 R -111 -36 -115 -106 -104 -167 -71 -209 -25 -237 24 -257 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -88 -254 R -41 -248 4 -252 L -31 -237 R -73 -212 -104 -171 R -93 -211 -77 -234 Z M -120 -186 R -123 -96 -117 34 L -139 33 L -135 -87 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -94 -263 R -110 -218 -124 -166, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -134 -147 R -147 -67 -156 12, brush: scumble, colour: madder, width: 16, belly: 1}
    - {line: M -118 -186 R -129 -106 -134 -37, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: bloom, at: [-137, -51], stretch: [0.8, 1.6]}
    - {use: mud, at: [-135, -32], scale: 1.2}
    - {line: M -38 -304 R -74 -292 -104 -269 -121 -226 -137 -173 -147 -107 -159 -38 -168 56, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-envelope:
    - {line: M 58 -249 R 60 -178 57 -107, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 58 -249 R 60 -178 57 -107, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [59, -135], turn: 0, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}
  behind-keeping:
    - {wash: M -60 -262 L 50 -270 L 71 56 L -125 56 L -121 -93 L -105 -164 L -87 -225 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 40 -274 L 91 -258 R 111 -159 125 56 L 51 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 69 -278 R 100 -250 120 -200 131 -130 137 -51 149 56 L 109 56 R 105 -49 97 -138 84 -217 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 104 -209 R 115 -109 127 30, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 1}
    - {use: mud, at: [130, -13], scale: 0.8}
  cloak-keeping:
    - {wash: M -42 -291 R -77 -274 -103 -248 -115 -203 -126 -149 -135 -82 -145 -11 -151 56 L -89 56 R -97 -14 -103 -84 -93 -147 -63 -193 -21 -226 25 -251 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -86 -236 R -38 -235 6 -244 L -27 -226 R -65 -195 -93 -151 R -85 -191 -73 -216 Z M -109 -164 R -110 -74 -98 56 L -120 58 L -121 -63 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -92 -243 R -103 -196 -113 -143, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -122 -123 R -134 -42 -141 39, brush: scumble, colour: madder, width: 16, belly: 1}
    - {line: M -107 -164 R -116 -83 -117 -13, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: bloom, at: [-124, -48], stretch: [0.8, 1.5]}
    - {use: mud, at: [-118, -2], scale: 0.9}
    - {line: M -42 -291 R -77 -274 -103 -248 -115 -203 -126 -149 -135 -82 -145 -11 -151 56, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-keeping:
    - {line: M 60 -248 R 72 -176 79 -105, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 60 -248 R 72 -176 79 -105, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [77, -133], turn: -7, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}
  cloak-away:
    - {wash: M -14 -314 R -52 -298 -80 -274 -98 -223 -122 -155 -149 -77 -181 56 L 110 56 R 115 -44 115 -134 114 -195 108 -243 89 -279 55 -306 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -29 -187 R -66 -100 -104 28 L -68 31 L -47 -98 Z M 40 -181 R 33 -81 7 37 L 44 40 L 51 -80 Z M 90 -247 R 87 -137 74 43 L 106 46 L 110 -175 Z M -80 -202 R -114 -104 -152 24 L -132 26 L -102 -103 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {wash: M 36 -242 R 99 -236 103 -105 97 35 7 27 37 -111 Z, brush: drop, colour: madder, into: plum with dusk 0.4, load: 0.6, wet: 0.65, grain: 0.8}
    - {wash: M -56 -230 R 11 -194 -26 -106 -81 -61 Z, brush: drop, colour: scarlet, into: madder, load: 0.45, wet: 0.7}
    - {line: M -67 -261 R -91 -193 -131 -95 M 4 -164 R -13 -75 -39 24 M -56 -179 R -87 -92 -116 7, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M 70 -158 R 71 -68 68 22 M -10 -165 R -33 -77 -54 12, brush: scumble, colour: madder, width: 16, belly: 1}
    - {line: M -32 -177 R -61 -109 -85 -41 M 40 -161 R 34 -91 23 -42, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: bloom, at: [-7, -87], stretch: [0.8, 1.0]}
    - {use: mud, at: [-110, -31], scale: 1.3}
    - {use: mud, at: [-41, -18], scale: 1.0}
    - {use: mud, at: [61, -26], scale: 1.2}
  behind-waving:
    - {wash: M -85 -258 L 24 -277 L 48 56 L -151 56 L -138 -82 L -119 -155 L -108 -218 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 33 -284 L 89 -300 R 114 -258 131 -180 128 -79 132 56 L 28 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 83 -301 R 110 -269 135 -190 134 -90 142 56 L 113 56 R 110 -86 115 -187 99 -255 83 -301 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 85 -242 R 91 -143 94 -23, colour: sepia with plum 0.4, reserve: 0, load: 0.5, width: 16, belly: 1, wet: 0.4}
    - {line: M 112 -247 R 124 -128 127 1, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 10, belly: 1}
    - {use: mud, at: [121, -34], scale: 0.7}
  cloak-waving:
    - {wash: M -70 -288 R -103 -268 -124 -240 -133 -196 -147 -147 -175 -96 -194 -36 R -180 -27 -169 3 -147 15 R -131 -44 -112 -127 -81 -189 -42 -226 1 -256 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -115 -176 R -142 -102 -178 -31 L -169 -7 L -136 -87 Z M -104 -227 R -60 -233 -18 -246 L -48 -225 R -83 -190 -108 -137 L -97 -190 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -119 -233 R -134 -167 -175 -80, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -115 -166 R -142 -96 -172 -40, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: mud, at: [-152, -55], scale: 0.7}
    - {line: M -70 -288 R -103 -268 -124 -240 -133 -196 -147 -147 -175 -96 -194 -36, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-waving:
    - {line: M 36 -256 R 29 -192 8 -70, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 36 -256 R 29 -192 8 -70, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [16, -107], turn: 8, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}
  behind-stricken:
    - {wash: M -62 -260 L 47 -274 L 77 56 L -116 56 L -117 -88 L -102 -160 L -88 -222 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 36 -278 L 88 -264 R 112 -166 130 56 L 57 56 Z, colour: madder with sepia 0.45, into: madder with plum 0.5, load: 1.45, fade: 0.8, toward: 90, grain: 0.7, rough: 2.4, ink: 0.4}
    - {wash: M 66 -283 R 97 -257 121 -207 133 -139 140 -59 154 56 L 115 56 R 108 -55 99 -144 83 -223 Z, colour: scarlet with madder 0.25, into: madder with plum 0.3, load: 0.92, fade: 1.1, mingle: 0.35, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M 104 -215 R 118 -117 131 22, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.66, edge: 0.1, rough: 4, width: 15, belly: 1}
    - {use: mud, at: [130, -35], scale: 0.8}
  cloak-stricken:
    - {wash: M -46 -290 R -80 -271 -105 -244 -114 -199 -123 -143 -131 -76 -138 -4 -142 56 L -80 56 R -91 -10 -99 -80 -90 -143 -62 -191 -22 -226 23 -254 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {wash: M -87 -232 R -39 -234 4 -245 L -28 -225 R -64 -193 -90 -147 R -84 -188 -73 -214 Z M -106 -159 R -106 -69 -92 60 L -114 63 L -118 -57 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.48, edge: 0.8, rough: 4}
    - {line: M -94 -239 R -102 -192 -110 -139, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 20}
    - {line: M -119 -118 R -128 -36 -133 45, brush: scumble, colour: madder, width: 16, belly: 1}
    - {line: M -104 -160 R -113 -78 -113 -8, brush: pen, colour: sepia with madder 0.4, width: 1.3, belly: 1, rough: 1}
    - {use: bloom, at: [-120, -57], stretch: [0.8, 1.6]}
    - {use: mud, at: [-115, 11], scale: 1.2}
    - {line: M -46 -290 R -80 -271 -105 -244 -114 -199 -123 -143 -131 -76 -138 -4 -142 56, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 0.7, load: 1.1, rough: 0.6}
  strap-stricken:
    - {line: M 58 -252 R 47 -164 26 -81, at: [3, 4], colour: dusk, reserve: 0, load: 0.4, width: 11, wet: 0.5}
    - {line: M 58 -252 R 47 -164 26 -81, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}
    - {at: [35, -115], turn: 10, line: M -7 -6 H 7 V 7 H -7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2}

  # With the hood up. Both halves are placed as the head is.
  hood-lining:
    - {wash: M 60 -140 R 120 -90 146 -10 138 70 108 145 56 205 -60 180 -130 80 -100 -90 Z, colour: madder with sepia 0.5, into: plum with sepia 0.5, load: 1.35, ink: 0}
  hood-up:
    - {line: M 110 -62 R 60 -88 -6 -86 -56 -46 -74 20, colour: plum with sepia 0.4, reserve: 0, load: 0.45, width: 30, belly: 0.7, wet: 0.6, edge: 0}
    - {wash: M 122 -78 R 152 -24 156 50 130 132 88 192 44 222 L 38 208 R 78 168 116 108 134 36 124 -40 122 -78 Z, colour: scarlet with madder 0.35, into: madder with plum 0.3, load: 0.95, toward: 70, grain: 0.65, edge: 1, rough: 2, ink: 0.75}
    - {wash: M 138 -52 R 116 -114 54 -156 -36 -166 -112 -140 -164 -96 -204 -48 R -184 -10 -176 44 -158 104 -166 160 -90 206 40 228 L 42 208 R -24 168 -72 104 -88 20 -70 -56 -10 -102 72 -100 138 -52 Z, colour: scarlet with amber 0.2, into: scarlet with madder 0.6, load: 0.9, fade: 1.25, mingle: 0.55, toward: 70, grain: 0.65, edge: 1, rough: 1.5, ink: 0.75}
    - {line: M -186 -54 R -146 -30 -126 26 -112 100 -50 180 M -160 104 R -124 150 -60 194 M 90 -116 R 10 -126 -64 -98 -102 -30, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 90, wet: 0.6, edge: 0.2, rough: 4, width: 24, belly: 1}
    - {line: M 40 -146 R -50 -148 -140 -102 M -168 -8 R -160 36 -146 84 M 60 -108 R -14 -110 -78 -58 -97 20 -78 108, colour: amber with rose 0.5, into: scarlet with rose 0.6, reserve: 0.62, load: 0.55, belly: 1, wet: 0.6, edge: 0, grain: 0.9, width: 17}
    - {line: M 116 -84 R 50 -118 -24 -116 -88 -62 -106 24 -88 110 -30 180 M -200 -48 R -168 -44 -140 -20 M -156 106 R -136 136 -100 162, brush: pen, colour: sepia with madder 0.4, width: 2, belly: 1, rough: 1}
    - {use: bloom, at: [-100, -118], scale: 1.3, turn: 70}
    - {oval: [40, 219, 10, 10], colour: gamboge with ochre 0.5, into: sienna, load: 1, ink: 0.7}
  rain:
    - {count: 30, at: [odd(-172 150) + -22..26, t(-500 -110) + -14..14], stroke: [0, 0, 9, 34], scale: 0.6..1.3, width: 2, belly: 1, colour: cerulean with cobalt 0.4, load: 0.6, reserve: 0.75}
  # Over the cap and the ear, and so placed as the head is.
  scarf:
    - {line: M -10 -160 R -28 -100 -42 -40 -48 30, colour: plum with sepia 0.4, reserve: 0, load: 0.4, width: 14, belly: 0.8, wet: 0.5, edge: 0}
    - {wash: M -96 -144 Q -56 -182 4 -182 R -20 -156 -30 -116 -44 -56 -54 20 -46 84 -8 128 L -60 150 R -102 96 -120 10 -116 -76 -96 -144 Z, colour: gamboge with ochre 0.6, into: ochre with sienna 0.45, load: 0.9, fade: 1.15, mingle: 0.5, toward: 30, grain: 0.8, edge: 1, rough: 2.5, ink: 0.6}
    - {line: M -100 -122 Q -66 -150 -22 -146 M -115 -54 Q -84 -76 -43 -70 M -116 22 Q -88 8 -56 8 M -98 92 Q -76 74 -51 72, colour: pine with viridian 0.4, load: 0.95, reserve: 0.7, width: 13, dry: 0.2, rough: 2}
    - {line: M -66 -168 R -92 -80 -98 14 -76 110 M -36 -178 R -66 -80 -76 16 -56 104, colour: sienna, reserve: 0, load: 0.45, width: 5, belly: 1, dry: 0.4}
  muffler:
    - {line: M 40 -280 R 70 -240 76 -186, colour: plum, reserve: 0, load: 0.45, width: 24, wet: 0.5, edge: 0}
    - {wash: M 22 -290 L 58 -298 R 76 -258 82 -222 88 -190 L 50 -182 R 44 -226 22 -290 Z, colour: gamboge with ochre 0.6, into: ochre with sienna 0.45, load: 0.9, fade: 1.15, mingle: 0.5, toward: 30, grain: 0.8, edge: 1, rough: 2.5, ink: 0.6}
    - {line: M 40 -250 L 72 -258 M 48 -218 L 79 -225 M 52 -196 L 83 -202, colour: pine with viridian 0.4, load: 0.95, reserve: 0.7, width: 8, dry: 0.2, rough: 1.5}
    - {count: 8, at: [t(52 86), t(-184 -191)], turn: -22..6, stroke: [0, 0, 0, 15..21], width: 3, tip: 0.5, colour: ochre with sienna 0.3, load: 1, reserve: 1}
    - {wash: M -52 -344 R -20 -326 22 -319 54 -330 R 66 -308 54 -280 12 -266 -38 -276 -64 -308 -52 -344 Z, colour: gamboge with ochre 0.6, into: ochre with sienna 0.45, load: 0.9, fade: 1.15, mingle: 0.5, toward: 30, grain: 0.8, edge: 1, rough: 2.5, ink: 0.6}
    - {line: M -40 -330 Q -52 -308 -42 -283 M -8 -318 Q -16 -296 -8 -272 M 26 -315 Q 26 -292 22 -272 M 52 -322 Q 56 -304 48 -284, colour: pine with viridian 0.4, load: 0.95, reserve: 0.7, width: 8, dry: 0.2, rough: 1.5}
    - {line: M -58 -318 R -24 -298 20 -292 60 -308 M -34 -280 R 12 -272 50 -284, colour: sienna with plum 0.3, reserve: 0, load: 0.55, width: 8, belly: 1, wet: 0.4}
    - {line: M -56 -322 R -24 -302 20 -296 60 -312, brush: pen, width: 1.3, belly: 1}
  # The top of her head, which the cap hides at other times.
  crown:
    - {wash: M -132 -50 R -112 -104 -56 -138 14 -144 72 -124 104 -80 L 40 -70 Z, colour: sienna with brick 0.2, into: sienna with sepia 0.45, load: 1.2, toward: 10, grain: 0.8, edge: 0.9, rough: 2.5, ink: 0.3}
  parting:
    - {wash: M 52 -104 R 30 -134 -20 -140 -76 -124 -118 -84 -130 -30 -90 -40 -20 -72 Z, colour: sienna with brick 0.2, into: sienna with sepia 0.3, load: 1.2, toward: 110, grain: 0.8, edge: 0, wet: 0.4, ink: 0}
    - {line: M 20 -118 Q -40 -116 -84 -66 M 22 -96 Q -20 -88 -52 -56 M -40 -128 Q -90 -112 -114 -66, colour: amber with ochre 0.6, reserve: 0.6, width: 11, belly: 1, load: 0.65, dry: 0.45}
    - {line: M 52 -96 Q 46 -126 16 -142 M 44 -112 R -10 -110 -66 -74 -100 -16 M 32 -130 R -36 -126 -96 -86 -124 -30 M 44 -122 Q 80 -112 98 -72, brush: pen, colour: sepia with brick 0.3, width: 2.2, belly: 1, rough: 1}
    - {line: M 14 -142 Q 4 -166 -20 -164 M -70 -130 Q -104 -136 -122 -112, colour: sienna with brick 0.3, width: 2.2, belly: 1, load: 1.15}
  tears:
    - {glow: [58, 40, 20, 18], colour: rose with scarlet 0.3, load: 0.35}
    - {line: M -14 18 R -20 44 -14 76 0 104 M 84 16 R 89 40 85 66, colour: white, reserve: 0.7, width: 4.6, belly: 0.7}
    - {line: M -11 20 R -17 44 -11 76 3 104, colour: cobalt with rose 0.4, reserve: 0, load: 0.4, width: 2, belly: 1}
    - {wash: M 2 102 Q 13 120 3 123 Q -7 120 2 102 Z, colour: white, into: cerulean, toward: 60, load: 0.6, rough: 0, ink: 0.4}
  # The same envelope the right way round, with its penny stamp on crooked.
  stamped-envelope:
    - at: [-30, -190]
      turn: -24
      with:
        - {wash: M -100 -66 R 0 -72 100 -66 L 108 -56 R 106 0 108 56 L 98 66 R 0 68 -98 64 L -108 54 R -106 0 -109 -56 Z, colour: cream, into: ochre with cream 0.6, load: 0.5, fade: 1.6, mingle: 0.5, rough: 1, edge: 1, ink: 1}
        - {wash: M -107 30 R -86 42 -76 64 L -100 62 Z, brush: glaze, colour: ochre with shadow 0.4, wet: 0.3}
        - {at: [74, -34], turn: 17, with: [{box: [-17, -20, 34, 40], colour: scarlet with madder 0.4, load: 0.95, rough: 2, ink: 0.3}, {oval: [0, 0, 8, 11], brush: lift, reserve: 0.55}]}
        - {line: M 40 -26 R 48 -42 66 -38 70 -20 56 -10 42 -18, brush: pen, colour: indigo, into: indigo, width: 2.4, dry: 0.3}
        - {line: M -84 -4 L -80 -40 -68 -18 -56 -41 -52 -5 M -40 -38 Q -42 -2 -28 -4 Q -15 -4 -17 -39 M -5 -2 L -2 -36 9 -15 21 -36 25 1, brush: pen, colour: slate with sepia 0.5, into: sepia, width: 4.4, load: 1.1}
        - {line: M -76 20 R -62 16 -50 22 M -36 20 R -16 17 4 23 26 21 M 14 44 R 36 41 56 46 78 44, brush: pen, colour: slate, into: slate, width: 3.4, dry: 0.35}
  # One sheet, from behind, with the writing showing through.
  sheet:
    - at: [-60, -206]
      turn: -14
      with:
        - {wash: M -76 -108 L 2 -100 78 -110 72 -4 80 102 2 110 -72 100 -68 -2 Z, colour: white, into: cream, load: 0.7, mingle: 0.5, rough: 1.5, edge: 1, ink: 1}
        - {wash: M 2 -100 L 78 -110 72 -4 2 4 Z M -68 -2 L 2 4 2 110 -72 100 Z, brush: glaze, colour: shadow with ochre 0.4, load: 0.25}
        - {count: 7, at: [0, t(-76 64)], turn: -5..1, line: M -54 0 R -30 -3 -8 2 20 -2 54 1, brush: pen, colour: slate, into: slate, load: 0.45, width: 3.4, dry: 0.5}
        - {oval: [48, -84, 9, 7], brush: glaze, colour: madder with plum 0.3, load: 0.45, rough: 3}

# All above the waist leans together. The skirt, bodice, plait and head have the same places in each
# list, so that they keep their chances from page to page.
poses:
  # Touching her cap.
  post:
    - {with: [{use: behind-post}, {line: M -80 -227 L -103 -101, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [0, 6], turn: -2, with: [{use: hood-behind}, {use: far-to-cap}]}]}
    - {use: skirt, at: [-4, -109], turn: 2}
    - {at: [0, 6], turn: -2, with: [{use: bodice}]}
    - with:
        - {use: strap-post}
        - {use: shut-bag, at: [-48, -86], turn: 7}
        - {at: [0, 6], turn: -2, with: [{use: near-to-strap}]}
        - {use: cloak-post}
        - {at: [0, 6], turn: -2, with: [{use: far-shoulder-raised}, {use: hood}]}
    - {at: [0, 6], turn: -2, with: [{at: [-39, -366], turn: 2, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [0, 6], turn: -2, with: [{at: [10, -395], scale: 0.58, turn: 5, with: [{use: head}, {use: eyes-level}, {use: brows-up}, {use: mouth-level}]}, {use: hand-to-cap}]}
    - {use: foot}
  # Listening, with her head on one side.
  level:
    - {with: [{use: behind-level}, {line: M -73 -238 L -112 -99, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [-22, 4], turn: 5, with: [{use: hood-behind}]}]}
    - {use: skirt, at: [-12, -111], turn: 1}
    - {at: [-22, 4], turn: 5, with: [{use: bodice}]}
    - with:
        - {use: strap-level}
        - {use: shut-bag, at: [-56, -88], turn: 3}
        - {at: [-22, 4], turn: 5, with: [{use: near-to-strap}]}
        - {use: cloak-level}
        - {at: [-22, 4], turn: 5, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [-22, 4], turn: 5, with: [{at: [-44, -352], turn: -5, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [-22, 4], turn: 5, with: [{at: [-6, -396], scale: 0.58, turn: -13, with: [{use: head}, {use: eyes-level}, {use: brows-level}, {use: mouth-level}]}]}
    - {use: foot}
  # Arms folded, and her weight on her heels.
  dry:
    - {with: [{use: behind-dry}, {line: M -64 -215 L -75 -99, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [44, 7], turn: -9, with: [{use: hood-behind}]}]}
    - {use: skirt, at: [26, -107], turn: 5}
    - {at: [44, 7], turn: -9, with: [{use: bodice}]}
    - with:
        - {use: strap-dry}
        - {use: shut-bag, at: [-22, -80], turn: 12}
        - {at: [44, 7], turn: -9, with: [{use: far-folded}, {use: near-folded}]}
        - {use: cloak-dry}
        - {at: [44, 7], turn: -9, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [44, 7], turn: -9, with: [{at: [-37, -373], turn: 9, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [44, 7], turn: -9, with: [{at: [17, -393], scale: 0.58, turn: 16, with: [{use: head}, {use: eyes-dry}, {use: brows-dry}, {use: mouth-dry}]}]}
    - {use: foot}
  # The laugh with a honk in it.
  glad:
    - {with: [{use: behind-glad}, {line: M -64 -212 L -68 -93, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [52, 6], turn: -11, with: [{use: hood-behind}]}]}
    - {use: skirt, at: [30, -107], turn: 5}
    - {at: [52, 6], turn: -11, with: [{use: bodice}]}
    - with:
        - {use: strap-glad}
        - {use: shut-bag, at: [-16, -72], turn: 14}
        - {at: [52, 6], turn: -11, with: [{use: far-on-hip}, {use: near-on-hip}]}
        - {use: cloak-glad}
        - {at: [52, 6], turn: -11, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [52, 6], turn: -11, with: [{at: [-46, -350], turn: 19, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [52, 6], turn: -11, with: [{at: [-8, -393], scale: 0.58, turn: -12, with: [{use: head}, {use: eyes-shut}, {use: brows-up}, {use: mouth-laughing}]}]}
    - {use: foot}
  # Stalk and all.
  rosemary:
    - {with: [{use: behind-rosemary}, {line: M -68 -228 L -88 -86, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [16, 4], turn: -3, with: [{use: hood-behind}, {use: far-with-sprig}]}]}
    - {use: skirt, at: [10, -111], turn: -5}
    - {at: [16, 4], turn: -3, with: [{use: bodice}]}
    - with:
        - {use: strap-rosemary}
        - {use: shut-bag, at: [-32, -76], turn: 2}
        - {at: [16, 4], turn: -3, with: [{use: near-on-hip}]}
        - {use: cloak-rosemary}
        - {at: [16, 4], turn: -3, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [16, 4], turn: -3, with: [{at: [-41, -364], turn: 3, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [16, 4], turn: -3, with: [{at: [6, -396], scale: 0.58, turn: 3, with: [{use: head-chewing}, {use: eyes-away}, {use: brows-dry}, {use: mouth-full}]}, {use: sprig-to-lips}]}
    - {use: foot}
  # Passing the half with the crust.
  dinner:
    - {with: [{use: behind-dinner}, {line: M -78 -238 L -126 -85, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [-44, 7], turn: 9, with: [{use: hood-behind}]}]}
    - {use: skirt, at: [-26, -107], turn: -3}
    - {at: [-44, 7], turn: 9, with: [{use: bodice}]}
    - with:
        - {use: strap-dinner}
        - {use: shut-bag, at: [-70, -80], turn: -3}
        - {at: [-44, 7], turn: 9, with: [{use: far-with-crust}, {use: near-with-onion}]}
        - {use: cloak-dinner}
        - {at: [-44, 7], turn: 9, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [-44, 7], turn: 9, with: [{at: [-44, -351], turn: -9, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [-44, 7], turn: 9, with: [{at: [-7, -396], scale: 0.58, turn: -14, with: [{use: head-chewing}, {use: eyes-glad}, {use: brows-up}, {use: mouth-full}]}]}
    - {use: foot}
  # Going through the bag.
  sorting:
    - {with: [{use: behind-sorting}, {line: M -71 -236 L -63 -98, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [-28, 7], turn: 7, with: [{use: hood-behind}, {use: far-with-letter}]}]}
    - {use: skirt, at: [-14, -107], turn: -2}
    - {at: [-28, 7], turn: 7, with: [{use: bodice}]}
    - with:
        - {use: strap-sorting}
        - {use: bag-mouth, at: [-6, -98], turn: -8}
        - {at: [-28, 7], turn: 7, with: [{use: near-in-bag}]}
        - {use: bag-open, at: [-6, -98], turn: -8}
        - {use: rings, at: [-6, -98], turn: -8}
        - {use: cloak-sorting}
        - {at: [-28, 7], turn: 7, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [-28, 7], turn: 7, with: [{at: [-40, -357], turn: -7, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [-28, 7], turn: 7, with: [{at: [5, -393], scale: 0.58, turn: -3, with: [{use: head}, {use: eyes-away}, {use: brows-dry}, {use: mouth-quiet}]}]}
    - {use: foot}
  # The one that cannot go yet.
  envelope:
    - {with: [{use: behind-envelope}, {line: M -74 -230 L -52 -97, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [-14, 10], turn: 3, with: [{use: hood-behind}]}]}
    - {use: skirt, at: [-8, -105], turn: 0}
    - {at: [-14, 10], turn: 3, with: [{use: bodice}]}
    - with:
        - {use: strap-envelope}
        - {use: shut-bag, at: [4, -94], turn: -5}
        - {at: [-14, 10], turn: 3, with: [{use: far-with-envelope}, {use: near-on-bag}]}
        - {use: cloak-envelope}
        - {at: [-14, 10], turn: 3, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [-14, 10], turn: 3, with: [{at: [-37, -363], turn: -3, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [-14, 10], turn: 3, with: [{at: [14, -390], scale: 0.58, turn: 9, with: [{use: head}, {use: eyes-lowered}, {use: brows-grave}, {use: mouth-quiet}]}]}
    - {use: foot}
  # Her hand is flat on the place where it is, and she looks elsewhere.
  keeping:
    - {with: [{use: behind-keeping}, {line: M -68 -213 L -31 -91, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [20, 18], turn: -4, with: [{use: hood-behind}, {wash: M 10 -380 R 56 -380 58 -330 50 -296 10 -296 Z, colour: sepia with brick 0.45, load: 1.35, ink: 0}]}]}
    - {use: skirt, at: [12, -97], turn: -2}
    - {at: [20, 18], turn: -4, with: [{use: bodice}]}
    - with:
        - {use: strap-keeping}
        - {use: shut-bag, at: [26, -90], turn: -7}
        - {at: [20, 18], turn: -4, with: [{use: near-on-bag}]}
        - {use: cloak-keeping}
        - {at: [20, 18], turn: -4, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [20, 18], turn: -4, with: [{at: [51, -363], turn: 8, stretch: [-1, 1], with: [{use: plait, at: [42, 362]}]}]}
    - {at: [20, 18], turn: -4, with: [{at: [2, -388], scale: 0.58, turn: -5, stretch: [-1, 1], with: [{use: head}, {use: eyes-lowered}, {use: brows-grave}, {use: mouth-quiet}]}]}
    - {use: foot}
  # Looking down the valley.
  away:
    - {with: [{line: M 94 -217 L 156 -117, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {use: shut-bag, at: [104, -102], turn: -8}]}
    - {use: cloak-away}
    - {at: [-6, 6], turn: 5, with: [{use: nape}]}
    - {at: [-6, 6], turn: 5, with: [{at: [-14, -348], turn: 16, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [-6, 6], turn: 5, with: [{use: head-turned, at: [6, -392], scale: 0.58, turn: -8}]}
    - {use: foot}
  # Off down the lane.
  waving:
    - {with: [{use: behind-waving}, {line: M -88 -208 L -97 -102, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [24, 12], turn: -10, with: [{use: hood-behind}, {use: far-waving}]}]}
    - {use: skirt, at: [4, -101], turn: -5}
    - {at: [24, 12], turn: -10, with: [{use: bodice}]}
    - with:
        - {use: strap-waving}
        - {use: shut-bag, at: [-46, -78], turn: 17}
        - {at: [24, 12], turn: -10, with: [{use: near-to-strap}]}
        - {use: cloak-waving}
        - {at: [24, 12], turn: -10, with: [{use: far-shoulder-raised}, {use: hood}]}
    - {at: [24, 12], turn: -10, with: [{at: [-43, -360], turn: 32, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [24, 12], turn: -10, with: [{at: [2, -396], scale: 0.58, turn: -3, with: [{use: head}, {use: eyes-glad}, {use: brows-up}, {use: mouth-glad}]}]}
    - {use: foot}
  # She has heard what she said.
  stricken:
    - {with: [{use: behind-stricken}, {line: M -68 -210 L -83 -91, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [32, 15], turn: -7, with: [{use: hood-behind}]}]}
    - {use: skirt, at: [18, -99], turn: -1}
    - {at: [32, 15], turn: -7, with: [{use: bodice}]}
    - with:
        - {use: strap-stricken}
        - {use: shut-bag, at: [-28, -78], turn: 5}
        - {at: [32, 15], turn: -7, with: [{use: near-to-lips}]}
        - {use: cloak-stricken}
        - {at: [32, 15], turn: -7, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [32, 15], turn: -7, with: [{at: [-41, -357], turn: 7, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [32, 15], turn: -7, with: [{at: [9, -386], scale: 0.58, turn: 6, with: [{use: head}, {use: eyes-grave}, {use: brows-stricken}, {use: mouth-grave}]}, {use: hand-to-lips}]}
    - {use: foot}
  # Holding her hood on, in the rain.
  hooded:
    - {with: [{use: behind-post}, {line: M -80 -227 L -103 -101, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [0, 6], turn: -2, with: [{use: hood-lining, at: [6, -395], scale: 0.58, turn: 2}, {use: far-to-cap}]}]}
    - {use: skirt, at: [-4, -109], turn: 2}
    - {at: [0, 6], turn: -2, with: [{use: bodice}]}
    - with:
        - {use: strap-post}
        - {use: shut-bag, at: [-48, -86], turn: 7}
        - {at: [0, 6], turn: -2, with: [{use: near-to-strap}]}
        - {use: cloak-post}
        - {at: [0, 6], turn: -2, with: [{use: far-shoulder-raised}]}
    - {at: [0, 6], turn: -2, with: [{at: [-39, -366], turn: 2, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [0, 6], turn: -2, with: [{at: [6, -395], scale: 0.58, turn: 2, with: [{use: jaw}, {use: complexion}, {use: nose}, {use: hair}, {use: eyes-glad}, {use: brows-dry}, {use: mouth-glad}, {use: hood-up}]}, {use: hand-to-cap}, {use: rain}]}
    - {use: foot}
  # Hugging herself in the frost, and keeping an eye on you.
  muffled:
    - {with: [{use: behind-dry}, {line: M -64 -215 L -75 -99, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [44, 7], turn: -9, with: [{use: hood-behind}]}]}
    - {use: skirt, at: [26, -107], turn: 5}
    - {at: [44, 7], turn: -9, with: [{use: bodice}]}
    - with:
        - {use: strap-dry}
        - {use: shut-bag, at: [-22, -80], turn: 12}
        - {at: [44, 7], turn: -9, with: [{use: far-folded}, {use: near-folded}]}
        - {use: cloak-dry}
        - {at: [44, 7], turn: -9, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [44, 7], turn: -9, with: [{at: [-37, -373], turn: 9, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [44, 7], turn: -9, with: [{at: [10, -393], scale: 0.58, turn: 8, with: [{use: head}, {glow: [58, 40, 20, 18], colour: rose with scarlet 0.4, load: 0.5}, {use: eyes-level}, {use: brows-grave}, {use: mouth-quiet}, {use: scarf}]}, {use: muffler}]}
    - {use: foot}
  # Her cap is off, and it has just come.
  weeping:
    - {with: [{use: behind-stricken}, {line: M -68 -210 L -83 -91, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [32, 15], turn: -7, with: [{use: hood-behind}]}]}
    - {use: skirt, at: [18, -99], turn: -1}
    - {at: [32, 15], turn: -7, with: [{use: bodice}]}
    - with:
        - {use: strap-stricken}
        - {use: shut-bag, at: [-28, -78], turn: 5}
        - {at: [32, 15], turn: -7, with: [{use: near-to-strap}]}
        - {use: cloak-stricken}
        - {at: [32, 15], turn: -7, with: [{use: far-shoulder}, {use: hood}]}
    - {at: [32, 15], turn: -7, with: [{at: [-41, -357], turn: 7, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [32, 15], turn: -7, with: [{at: [9, -386], scale: 0.58, turn: 6, with: [{use: head-bare}, {use: eyes-grave}, {use: brows-stricken}, {use: mouth-grave}, {use: tears}]}]}
    - {use: foot}
  # The last one in the bag.
  offering:
    - {with: [{use: behind-envelope}, {line: M -74 -230 L -52 -97, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [-14, 10], turn: 3, with: [{use: hood-behind}]}]}
    - {use: skirt, at: [-8, -105], turn: 0}
    - {at: [-14, 10], turn: 3, with: [{use: bodice}]}
    - with:
        - {use: strap-envelope}
        - {at: [4, -94], turn: -5, with: [{use: bag}, {use: rings}]}
        - {at: [-14, 10], turn: 3, with: [{use: near-on-bag}]}
        - {use: cloak-envelope}
        - {at: [-14, 10], turn: 3, with: [{use: far-held-out}, {use: far-shoulder}, {use: hood}, {use: hand-with-stamped}]}
    - {at: [-14, 10], turn: 3, with: [{at: [-37, -363], turn: -3, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [-14, 10], turn: 3, with: [{at: [4, -395], scale: 0.58, turn: -5, with: [{use: head}, {use: eyes-grave}, {use: brows-stricken}, {use: mouth-level}]}]}
    - {use: foot}
  # She has got to the sieve, and is laughing through her tears.
  reading:
    - {with: [{use: behind-envelope}, {line: M -74 -230 L -52 -97, colour: sienna with sepia 0.3, into: sienna with umber 0.5, load: 1.15, reserve: 1, grain: 0.7, width: 11, edge: 0.9}, {at: [-14, 10], turn: 3, with: [{use: hood-behind}]}]}
    - {use: skirt, at: [-8, -105], turn: 0}
    - {at: [-14, 10], turn: 3, with: [{use: bodice}]}
    - with:
        - {use: strap-envelope}
        - {at: [4, -94], turn: -5, with: [{use: bag}, {use: rings}]}
        - {at: [-14, 10], turn: 3, with: [{use: near-on-bag}]}
        - {use: cloak-envelope}
        - {at: [-14, 10], turn: 3, with: [{use: far-held-out}, {use: far-shoulder}, {use: hood}, {use: hand-with-sheet}]}
    - {at: [-14, 10], turn: 3, with: [{at: [-37, -363], turn: -3, with: [{use: plait, at: [42, 362]}]}]}
    - {at: [-14, 10], turn: 3, with: [{at: [14, -390], scale: 0.58, turn: 9, with: [{use: head}, {use: eyes-shut}, {use: brows-stricken}, {use: mouth-laughing}, {use: tears}]}]}
    - {use: foot}

usual: level
scenes:
  01-soil:
    arrival: [post, dry, level, rosemary, envelope, keeping]
    mid: [dry, dinner, dinner, level, keeping, dry, waving]
    farewell: [away, keeping, stricken, envelope, post, level, waving]
  02-roots:
    arrival: [post, glad, dry, level, sorting, glad]
    mid: [post, keeping, away, dry, level, glad]
    farewell: [keeping, away, stricken, level, glad, sorting, dry, waving]
  03-canopy:
    arrival: [rosemary, glad, level, dry, rosemary, waving]
    mid: [dry, dry, level, dry, keeping, glad]
    farewell: [sorting, keeping, stricken, keeping, level, away]
  04-storm:
    arrival: [hooded, hooded, hooded, dry, away, hooded]
    mid: [hooded, sorting, level, stricken, keeping, away]
    farewell: [sorting, away, keeping, sorting, keeping, level]
  05-depth:
    arrival: [muffled, muffled, muffled, muffled, keeping]
    mid: [muffled, muffled, muffled, muffled, muffled]
    farewell: [level, post, keeping, stricken, level, away]
  06-loom:
    arrival: [muffled, dry, level, dry, away]
    mid: [level, dry, glad, dry, glad]
    farewell: [keeping, away, weeping, weeping, weeping, weeping]
  07-return:
    arrival: [dry, stricken, glad, level, away]
    mid: [glad, dinner, dinner, keeping, level]
    farewell: [away, keeping, weeping, post, offering]
ending:
  opened: [reading, reading, level, away]
  kept: [keeping, level, glad, away]
  later: [stricken, reading, away]
