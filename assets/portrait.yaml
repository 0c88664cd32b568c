# Lura beside her words, which are to the right. From -200 to 200 across and -520 to 0 down is seen.
# The head and the hands are drawn at about twice their size. A face is `head`, then eyes, brows and a mouth.
# Each cloth is laid on white first, so that what the brush skips is paper and never the garden.
parts:
  # The origin is between the ears, level with the eyes.
  head:
    - {use: hair-behind}
    - {use: jaw}
    - {use: complexion}
    - {use: nose}
    - {use: hair}
    - {use: cap}
  head-chewing: [{use: hair-behind}, {use: jaw-full}, {use: complexion}, {use: nose}, {use: hair}, {use: cap}]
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
    - {wash: M 72 -105 R 90 -66 96 -32 95 -6 101 22 113 50 111 80 86 104 64 119 44 127 18 123 -18 108 -48 83 -66 48 -72 0 -60 -75 0 -115 Z, colour: '#fce4c6', into: '#f8cfb0', load: 0.85, toward: 30, grain: 0.5, edge: 0.5, rough: 0.4, ink: 0}
    - brush: pen
      colour: sepia with brick 0.5
      into: sepia with brick 0.3
      belly: 0.9
      rough: 0.7
      with:
        - {line: M 96 2 R 101 22 113 50 111 80 88 102, width: 2.2}
        - {line: M 73 106 R 63 120 44 127 18 123 -4 115, width: 2.6}
        - {line: M -14 110 R -36 95 -53 75, width: 1.5, load: 0.55}
    - {glow: [94, 62, 16, 28], colour: rose with scarlet 0.15, load: 0.5}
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
    - {wash: M 56 -108 R 44 -78 18 -58 -14 -48 -38 -28 -50 2 -60 30 -60 70 -68 104 -92 112 -116 84 -138 52 -141 18 -146 -16 -132 -58 -100 -95 -20 -122 Z, colour: sienna with brick 0.2, into: sepia with brick 0.45, load: 1.2, fade: 1.25, toward: 110, mingle: 0.4, grain: 0.8, edge: 0.9, ink: 0, rough: 3.5}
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
        - {wash: M -86 34 R -78 54 -62 64 -68 100 -88 104 -108 74 -112 44 Z, load: 0.55, wet: 0.7}
    - {line: M 10 -62 Q -30 -50 -48 -20 M -34 -50 Q -62 -30 -76 -4 M -84 -20 Q -112 0 -120 36, colour: amber with ochre 0.6, reserve: 0.6, width: 8, belly: 1, load: 0.6, dry: 0.5}
    - {line: M 52 -92 R 30 -66 -10 -52 -40 -24 -62 8 -96 32 M -22 -62 R -56 -34 -78 -6 -110 18 -118 56 M -104 -34 R -132 0 -130 44 -106 86 M -138 -40 R -149 -8 -143 24 M 62 -88 R 80 -64 100 -40 108 0 104 40, brush: pen, colour: sepia with brick 0.3, width: 2, belly: 1, rough: 1}
    - {line: M -126 10 Q -122 60 -92 104 M -106 30 Q -104 70 -86 104 M -72 62 Q -70 84 -80 106, colour: sepia with madder 0.3, reserve: 0, load: 0.6, width: 5, belly: 1, dry: 0.3}
    - {line: M -116 26 Q -114 62 -94 94 M -90 50 Q -88 74 -82 94, colour: sienna with amber 0.4, reserve: 0.7, load: 0.8, width: 6, belly: 1, dry: 0.4}
    - {line: M -126 10 Q -122 60 -92 104 M -106 30 Q -104 70 -86 104 M -72 62 Q -70 84 -80 106, colour: sepia with madder 0.3, reserve: 0, load: 0.6, width: 5, belly: 1, dry: 0.3}
    - {line: M -116 26 Q -114 62 -94 94 M -90 50 Q -88 74 -82 94, colour: sienna with amber 0.4, reserve: 0.7, load: 0.8, width: 6, belly: 1, dry: 0.4}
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
        - {line: M -132 -44 C -162 -16 -146 14 -160 34 M -138 30 C -146 64 -124 76 -132 102, width: 2}
  # Head Office's, much rained on, and worn on the back of the head.
  cap:
    - {wash: M -128 -54 R -152 -72 -148 -104 -114 -134 -76 -152 -44 -172 10 -180 62 -178 90 -160 82 -128 L 0 -100 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -128 -54 R -152 -72 -148 -104 -114 -134 -76 -152 -44 -172 10 -180 62 -178 90 -160 82 -128 L 0 -100 Z, colour: cobalt with cerulean 0.5, into: indigo with plum 0.15, load: 0.75, fade: 1.5, toward: 25, mingle: 0.3, grain: 0.9, edge: 1, rough: 5, wet: 0.14, dry: 0.08, ink: 0}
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
    - {glow: [-6, 72, 32, 28], colour: rose, load: 0.4}
    - {wash: M 28 77 Q 39 74 47 71 L 52 73 58 71 70 76 Q 64 90 52 91 Q 37 90 28 77 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.7, edge: 0.2, rough: 0.2}
    - {along: M 24 74 R 35 79 46 78 55 81 72 75, with: [{use: lips}]}
    - {line: M 20 62 Q 28 74 18 88, colour: brick, reserve: 0, load: 0.65, width: 2.6, belly: 1}
    - {line: M 79 66 Q 74 76 79 86, colour: brick, reserve: 0, load: 0.6, width: 2.4, belly: 1}
    - {glow: [-14, 60, 16, 13], colour: cream, load: 0.4, reserve: 0.55}
    - {glow: [-14, 88, 34, 20], colour: sienna with rose 0.6, load: 0.3}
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
    - {line: M -17 4 R -19 0 -14 -3 -17 -8 -13 -10 -14 -16 -10 -18 -7 -23 -2 -20 2 -22 5 -15 9 -15 10 -11 15 -11 16 -7 21 -4 21 0 22 5 19 8 17 12 12 13, colour: madder, reserve: 0, load: 0.3, width: 3.4, belly: 0.8, wet: 0.5, rough: 2}
    - {wash: M 21 0 R 22 5 19 8 17 12 12 13 9 15 4 13 2 19 -2 17 -7 20 -10 18 -15 17 -17 12 -19 8 -17 4 -19 0 -14 -3 -17 -8 -13 -10 -14 -16 -10 -18 -7 -23 -2 -20 2 -22 5 -15 9 -15 10 -11 15 -11 16 -7 21 -4 Z, colour: rose with cream 0.4, load: 0.3, reserve: 0.46, edge: 0, wet: 0.4, rough: 3, ink: 0, pencil: 0}
    - {glow: [0, 6, 20, 22], colour: scarlet with amber 0.3, load: 0.2}
  # Where the red ran out into damp paper.
  lost-edge:
    - {glow: [-2, 0, 20, 60], colour: white, reserve: 1}
    - {glow: [6, 4, 24, 62], colour: scarlet with amber 0.3, load: 0.4}
  # The inside of the cloak and the hood, behind her.
  lining:
    - {wash: M -60 -285 L 66 -285 R 84 -200 98 -100 104 30 L -120 30 R -112 -120 -90 -230 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -60 -285 L 66 -285 R 84 -200 98 -100 104 30 L -120 30 R -112 -120 -90 -230 Z, colour: madder with sepia 0.35, into: madder with plum 0.5, load: 1.35, fade: 0.7, toward: 90, wet: 0.08, edge: 1, rough: 4, grain: 0.7, ink: 0}
    - {wash: M -24 -344 R -54 -346 -78 -332 L -78 -332 R -98 -322 -112 -296 L -112 -296 R -100 -276 -80 -268 L 60 -280 R 60 -304 36 -324 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -24 -344 R -54 -346 -78 -332 L -78 -332 R -98 -322 -112 -296 L -112 -296 R -100 -276 -80 -268 L 60 -280 R 60 -304 36 -324 Z, colour: scarlet with amber 0.3, into: madder, load: 0.75, fade: 1.4, toward: 10, dry: 0.12, edge: 1, rough: 4, ink: 0.3}
    - {wash: M -26 -342 R -58 -342 -76 -324 -50 -298 20 -290 54 -302 36 -322 Z, colour: madder with sepia 0.4, into: plum with sepia 0.5, load: 1.3, ink: 0, wet: 0.15}
  # The near side of the cloak: hanging, over a raised elbow, and blown. The wind is from the right.
  cloak-near:
    - {wash: M -40 -312 R -76 -296 -102 -274 -114 -232 -126 -186 -148 -132 L -148 -132 R -160 -84 -180 -36 -190 30 L -104 30 R -104 -60 -96 -130 -82 -176 -56 -208 L -56 -208 R -16 -236 24 -268 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -40 -312 R -76 -296 -102 -274 -114 -232 -126 -186 -148 -132 L -148 -132 R -160 -84 -180 -36 -190 30 L -104 30 R -104 -60 -96 -130 -82 -176 -56 -208 L -56 -208 R -16 -236 24 -268 Z, colour: scarlet with amber 0.32, into: scarlet with rose 0.3, load: 0.72, fade: 0.85, mingle: 0.45, toward: 70, grain: 0.55, edge: 1, wet: 0.09, dry: 0.1, rough: 4.5, ink: 0}
    - {wash: M -90 -268 R -40 -270 0 -258 -56 -214 -86 -166 -100 -200 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -110 -150 R -104 -60 -108 20 -136 20 -130 -80 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -150 -40 R -116 -90 -108 24 -160 24 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {wash: M -100 -276 R -50 -264 14 -264 L -18 -240 R -56 -210 -82 -176 -100 -110 L -100 -110 R -98 -180 -74 -228 -80 -250 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {wash: M -116 -186 R -136 -110 -146 20 L -164 20 L -148 -100 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {use: bloom, at: [-96, -226], stretch: [0.65, 1.1]}
    - {use: bloom, at: [-150, -44], stretch: [1, 1.7]}
    - {line: M -108 -210 R -134 -140 -166 -40, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.42, width: 17, belly: 1, dry: 0.6, edge: 0.3, rough: 3}
    - {line: M -98 -264 R -110 -220 -128 -166 M -150 -100 R -168 -46 -180 20, brush: lift, width: 17, belly: 1, reserve: 0.7, dry: 0.74, rough: 3}
    - {line: M -104 -190 R -118 -130 -124 -70, brush: lift, width: 2.8, belly: 1, reserve: 0.9, dry: 0.5, rough: 3}
    - {line: M -100 -280 R -112 -250 -118 -214 M -166 -72 R -181 -36 -186 -10 M 18 -264 R -18 -236 -54 -209 M -64 -200 R -86 -166 -99 -110 M -116 -186 R -134 -120 -142 -60, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
    - {use: lost-edge, at: [-150, -122], turn: 18}
  cloak-elbow:
    - {wash: M -40 -312 R -76 -298 -104 -276 -134 -238 -168 -200 -178 -172 L -178 -172 R -172 -130 -178 -70 -184 -30 -188 30 L -150 30 R -152 -70 -154 -140 -148 -182 L -148 -182 R -116 -196 -84 -220 L -84 -220 R -36 -238 24 -268 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -40 -312 R -76 -298 -104 -276 -134 -238 -168 -200 -178 -172 L -178 -172 R -172 -130 -178 -70 -184 -30 -188 30 L -150 30 R -152 -70 -154 -140 -148 -182 L -148 -182 R -116 -196 -84 -220 L -84 -220 R -36 -238 24 -268 Z, colour: scarlet with amber 0.32, into: scarlet with rose 0.3, load: 0.72, fade: 0.85, mingle: 0.45, toward: 70, grain: 0.55, edge: 1, wet: 0.2, dry: 0.1, rough: 4.5, ink: 0}
    - {wash: M -96 -268 R -40 -272 0 -260 -80 -224 -130 -200 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -172 -170 R -152 -170 -152 10 -176 0 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -176 -60 R -154 -90 -152 14 -182 14 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {wash: M -104 -280 R -50 -266 14 -264 L -36 -240 R -84 -221 -140 -188 L -140 -188 R -110 -216 -78 -240 L -112 -234 L -84 -256 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {use: bloom, at: [-122, -232], stretch: [0.9, 0.75]}
    - {line: M -166 -180 R -164 -100 -170 0, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.42, width: 17, belly: 1, dry: 0.6, edge: 0.3, rough: 3}
    - {line: M -100 -270 R -130 -234 -164 -194, brush: lift, width: 17, belly: 1, reserve: 0.7, dry: 0.74, rough: 3}
    - {line: M -104 -252 R -130 -222 -156 -198 M -170 -150 R -172 -110 -177 -70, brush: lift, width: 2.8, belly: 1, reserve: 0.9, dry: 0.5, rough: 3}
    - {line: M -100 -284 R -122 -258 -140 -234 M -156 -218 R -176 -190 -179 -164 M 18 -264 R -36 -237 -80 -221 M -92 -215 R -120 -193 -146 -182 M -149 -174 R -154 -120 -152 -70 M -175 -110 R -180 -70 -185 -36, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
    - {use: lost-edge, at: [-172, -90], turn: 3, scale: 0.8}
  cloak-blown:
    - {wash: M -40 -312 R -76 -296 -104 -272 -124 -236 -146 -196 -174 -156 -192 -112 L -192 -112 R -176 -92 -170 -66 -150 -46 L -150 -46 R -126 -66 -108 -104 -96 -140 -82 -176 -56 -208 L -56 -208 R -16 -236 24 -268 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -40 -312 R -76 -296 -104 -272 -124 -236 -146 -196 -174 -156 -192 -112 L -192 -112 R -176 -92 -170 -66 -150 -46 L -150 -46 R -126 -66 -108 -104 -96 -140 -82 -176 -56 -208 L -56 -208 R -16 -236 24 -268 Z, colour: scarlet with amber 0.32, into: scarlet with rose 0.3, load: 0.72, fade: 0.85, mingle: 0.45, toward: 70, grain: 0.55, edge: 1, wet: 0.09, dry: 0.1, rough: 4.5, ink: 0}
    - {wash: M -90 -268 R -40 -270 0 -258 -56 -214 -86 -166 -100 -200 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -110 -170 R -112 -110 -160 -72 -150 -120 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -100 -276 R -50 -264 14 -264 L -18 -240 R -56 -210 -82 -176 -112 -104 L -112 -104 R -100 -170 -74 -228 -80 -250 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {wash: M -104 -214 R -136 -150 -176 -94 L -168 -70 L -130 -130 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {use: bloom, at: [-140, -170], stretch: [1, 1]}
    - {line: M -112 -234 R -146 -176 -182 -114 M -104 -160 R -124 -104 -150 -56, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.42, width: 17, belly: 1, dry: 0.6, edge: 0.3, rough: 3}
    - {line: M -100 -266 R -126 -222 -172 -152, brush: lift, width: 17, belly: 1, reserve: 0.7, dry: 0.74, rough: 3}
    - {line: M -104 -190 R -132 -136 -166 -100, brush: lift, width: 2.8, belly: 1, reserve: 0.9, dry: 0.5, rough: 3}
    - {line: M -102 -278 R -118 -250 -130 -230 M -160 -180 R -178 -150 -192 -114 M -186 -104 R -175 -90 -169 -64 -151 -46 M 18 -264 R -18 -236 -54 -209 M -64 -200 R -88 -160 -110 -102, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
  lining-blown:
    - {wash: M -90 -200 L -170 -80 R -164 -30 -168 30 L -70 30 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -90 -200 L -170 -80 R -164 -30 -168 30 L -70 30 Z, colour: madder with sepia 0.35, into: madder with plum 0.5, load: 1.35, fade: 0.7, toward: 90, wet: 0.08, edge: 1, rough: 4, grain: 0.7, ink: 0}
  lining-near:
    - {wash: M -80 -250 L -156 -186 L -166 30 L -60 30 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -80 -250 L -156 -186 L -166 30 L -60 30 Z, colour: madder with sepia 0.35, into: madder with plum 0.5, load: 1.35, fade: 0.7, toward: 90, wet: 0.08, edge: 1, rough: 4, grain: 0.7, ink: 0}
  # The far side: hanging, or pushed back by her arm.
  cloak-far:
    - {wash: M 38 -312 R 62 -298 86 -284 100 -254 106 -200 114 -150 117 -90 126 30 L 86 30 R 86 -50 78 -120 70 -180 52 -230 26 -266 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 38 -312 R 62 -298 86 -284 100 -254 106 -200 114 -150 117 -90 126 30 L 86 30 R 86 -50 78 -120 70 -180 52 -230 26 -266 Z, colour: scarlet with madder 0.2, into: madder with plum 0.3, load: 0.8, fade: 0.7, mingle: 0.5, toward: 70, grain: 0.55, edge: 1, wet: 0.2, dry: 0.1, rough: 4.5, ink: 0}
    - {wash: M 50 -280 R 88 -270 100 -190 80 -180 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M 84 -170 R 106 -170 116 10 94 10 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {wash: M 70 -270 R 86 -200 96 -110 102 20 L 116 20 R 106 -120 98 -200 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {use: bloom, at: [102, -70], stretch: [0.6, 1.3]}
    - {line: M 96 -240 R 106 -150 114 -40, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.42, width: 17, belly: 1, dry: 0.6, edge: 0.3, rough: 3}
    - {line: M 50 -246 R 70 -196 78 -150, brush: lift, width: 2.8, belly: 1, reserve: 0.9, dry: 0.5, rough: 3}
    - {line: M 88 -285 R 102 -252 106 -214 M 111 -180 R 116 -146 118 -100 M 30 -262 R 54 -226 70 -180 M 76 -140 R 84 -70 86 -20, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
  cloak-back:
    - {wash: M 38 -312 R 62 -298 88 -284 104 -254 116 -210 130 -150 136 -80 146 30 L 104 30 R 100 -60 92 -140 76 -200 52 -232 26 -266 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 38 -312 R 62 -298 88 -284 104 -254 116 -210 130 -150 136 -80 146 30 L 104 30 R 100 -60 92 -140 76 -200 52 -232 26 -266 Z, colour: scarlet with madder 0.2, into: madder with plum 0.3, load: 0.8, fade: 0.7, mingle: 0.5, toward: 70, grain: 0.55, edge: 1, wet: 0.2, dry: 0.1, rough: 4.5, ink: 0}
    - {wash: M 50 -280 R 88 -274 110 -200 84 -190 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M 96 -170 R 122 -170 134 10 106 10 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {wash: M 72 -270 R 92 -200 108 -110 114 20 L 128 20 R 118 -120 104 -210 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {use: bloom, at: [120, -66], stretch: [0.65, 1.4]}
    - {line: M 112 -200 R 124 -130 132 -30, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.42, width: 17, belly: 1, dry: 0.6, edge: 0.3, rough: 3}
    - {line: M 98 -130 R 104 -70 107 -10, brush: lift, width: 2.8, belly: 1, reserve: 0.9, dry: 0.5, rough: 3}
    - {line: M 90 -285 R 106 -252 112 -226 M 128 -166 R 135 -120 137 -70 M 30 -262 R 42 -244 56 -228 M 94 -130 R 100 -70 103 -20, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
  hood:
    - {wash: M -62 -336 R -46 -300 -16 -281 26 -273 L 24 -262 R -10 -257 -40 -260 L -40 -260 R -62 -264 -82 -262 L -82 -262 R -100 -278 -116 -290 L -116 -290 R -106 -310 -92 -322 L -92 -322 R -78 -334 -62 -336 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -62 -336 R -46 -300 -16 -281 26 -273 L 24 -262 R -10 -257 -40 -260 L -40 -260 R -62 -264 -82 -262 L -82 -262 R -100 -278 -116 -290 L -116 -290 R -106 -310 -92 -322 L -92 -322 R -78 -334 -62 -336 Z, colour: scarlet with amber 0.32, into: scarlet with rose 0.3, load: 0.72, fade: 0.85, mingle: 0.45, toward: 70, grain: 0.55, edge: 1, wet: 0.2, dry: 0.1, rough: 4.5, ink: 0}
    - {wash: M -80 -300 R -40 -284 10 -268 -50 -262 -90 -272 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -86 -320 R -68 -288 -20 -269 L -44 -268 L -74 -282 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {wash: M -110 -292 R -92 -286 -70 -268 L -82 -264 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {line: M -70 -330 R -56 -304 -30 -284, brush: lift, width: 17, belly: 1, reserve: 0.7, dry: 0.74, rough: 3}
    - {line: M -88 -320 R -78 -296 -54 -278 M -117 -291 R -100 -277 -84 -262 M -44 -260 R -10 -256 18 -260 M -108 -310 R -94 -324 -74 -337, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
    - {oval: [27, -267, 6, 6], colour: gamboge with ochre 0.5, into: sienna, load: 1, ink: 0.7}
  dress:
    - {wash: M -30 -305 L 44 -305 R 64 -255 72 -200 68 -150 62 -118 L 62 -118 R 78 -60 96 30 L -100 30 R -76 -60 -54 -118 L -54 -118 R -62 -170 -70 -240 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -30 -305 L 44 -305 R 64 -255 72 -200 68 -150 62 -118 L 62 -118 R 78 -60 96 30 L -100 30 R -76 -60 -54 -118 L -54 -118 R -62 -170 -70 -240 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 3, wet: 0.04}
    - {wash: M -66 -250 L 60 -284 L 66 -236 L 30 -246 R -14 -222 -50 -180 L -62 -160 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, wet: 0.62, rough: 9}
    - {wash: M 50 -250 L 66 -240 R 70 -190 62 -120 L 42 -120 L 52 -180 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.42, wet: 0.55, rough: 4}
    - {wash: M 30 -108 L 62 -112 R 78 -56 92 14 L 40 14 L 44 -50 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.6, rough: 8}
    - {wash: M -50 -108 L 20 -104 R 6 -60 -10 10 L -80 10 Z, brush: drop, colour: cobalt, into: viridian, load: 0.35, wet: 0.7, grain: 0.9}
    - {glow: [70, -20, 30, 50], colour: madder, load: 0.25}
    - {line: M 20 -104 R 24 -56 22 4 M 46 -104 R 58 -56 64 4 M -4 -102 R -8 -60 -16 -10, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.36, width: 15, belly: 1, wet: 0.45, rough: 3}
    - {line: M 8 -96 R 8 -50 2 10 M 34 -90 R 40 -50 42 10, brush: lift, width: 15, belly: 1, reserve: 0.75, dry: 0.72, rough: 3}
    - {line: M -24 -216 R -22 -170 -18 -120 M -6 -230 R -2 -170 0 -120 M 12 -240 R 17 -180 17 -120, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.2, width: 6, belly: 0.8, dry: 0.5, rough: 2}
    - {line: M 31 -258 R 37 -214 38 -176 M 38 -166 R 37 -140 35 -120 M 22 -100 R 27 -66 27 -36 M 48 -100 R 58 -66 62 -30 M 69 -170 R 66 -140 62 -122 M 68 -96 R 78 -60 84 -30, brush: pen, width: 1.1, belly: 1, rough: 1, dry: 0.3, load: 1}
    - {count: 4, oval: [t(39 44 45 43), t(-242 -138), 2.3, 2.5], colour: indigo, load: 0.9, ink: 0}
    - {wash: M -55 -123 R 4 -117 63 -123 L 65 -111 R 6 -104 -57 -110 Z, colour: dusk with slate 0.5, into: indigo, load: 0.6, fade: 1.6, toward: 0, rough: 2.5, dry: 0.2, wet: 0.2, ink: 0}
    - {wash: M -28 -380 L 30 -360 Q 25 -330 33 -308 L 20 -282 Q -14 -292 -29 -314 Q -20 -340 -28 -380 Z, colour: '#fce4c6', into: '#f8cfb0', load: 1, grain: 0.5, rough: 0.3, ink: 0.4}
    - {wash: M -28 -372 L 29 -360 Q 25 -330 31 -310 L 24 -302 Q 14 -316 -4 -322 Q -20 -330 -26 -344 Z, colour: rose with sienna 0.5, into: shadow with rose 0.4, reserve: 0, load: 0.6, wet: 0.22, edge: 0.4, grain: 0.7}
    - {wash: M -27 -324 Q -10 -302 20 -291 Q 16 -276 2 -273 Q -30 -284 -37 -310 Z, colour: white, into: cream with shadow 0.4, load: 0.4, ink: 0.6}
    - {wash: M 30 -320 Q 31 -302 21 -291 Q 30 -276 43 -279 Q 48 -298 39 -314 Z, colour: cream with shadow 0.5, load: 0.55, ink: 0.6}
  strap:
    - {line: M 67 -278 R 52 -238 24 -190 -2 -142 -14 -96, at: [4, 5], colour: plum with indigo 0.4, reserve: 0, load: 0.3, width: 11, wet: 0.6}
    - {wash: M 37 -223 L -3 -156 -12 -132 -21 -96 -19 -91 -14 -89 -9 -91 -7 -96 2 -132 12 -157 46 -215 52 -224 71 -264 75 -278 77 -292 60 -301 60 -284 52 -255 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 37 -223 L -3 -156 -12 -132 -21 -96 -19 -91 -14 -89 -9 -91 -7 -96 2 -132 12 -157 46 -215 52 -224 71 -264 75 -278 77 -292 60 -301 60 -284 52 -255 Z, colour: sienna with sepia 0.3, into: sienna with umber 0.4, toward: 100, load: 1.2, grain: 0.7, edge: 0.4, dry: 0.15, rough: 1.6, ink: 0.3}
    - {line: M 67 -278 R 52 -238 24 -190, brush: scumble, colour: sepia, width: 11, belly: 0.6}
    - {at: [-3, -138], turn: 20, line: M -8 -6 L 8 -6 8 7 -8 7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2, ink: 0.4}
  strap-slack:
    - {line: M 69 -278 R 62 -236 60 -196 64 -160 68 -112, at: [4, 5], colour: plum with indigo 0.4, reserve: 0, load: 0.3, width: 11, wet: 0.6}
    - {wash: M 54 -228 L 55 -220 54 -189 61 -112 63 -107 68 -105 73 -107 75 -112 71 -160 66 -189 66 -212 66 -220 69 -228 71 -245 76 -271 78 -290 77 -292 60 -301 61 -278 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 54 -228 L 55 -220 54 -189 61 -112 63 -107 68 -105 73 -107 75 -112 71 -160 66 -189 66 -212 66 -220 69 -228 71 -245 76 -271 78 -290 77 -292 60 -301 61 -278 Z, colour: sienna with sepia 0.3, into: sienna with umber 0.4, toward: 100, load: 1.2, grain: 0.7, edge: 0.4, dry: 0.15, rough: 1.6, ink: 0.3}
    - {line: M 69 -278 R 62 -236 60 -196, brush: scumble, colour: sepia, width: 11, belly: 0.6}
    - {at: [64, -160], turn: -6, line: M -8 -6 L 8 -6 8 7 -8 7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2, ink: 0.4}
  post:
    - {wash: M -58 10 L -60 -20 L -10 -22 L -6 10 Z, colour: cream, into: ochre, load: 0.7, ink: 0.6, rough: 0.6}
    - {wash: M 6 10 L 14 -20 L 52 -12 L 50 10 Z, colour: sap with cream 0.5, load: 0.7, ink: 0.6, rough: 0.6}
    - {wash: M -32 10 L -34 -14 L 18 -28 L 28 10 Z, colour: white, into: cream with shadow 0.3, load: 0.5, ink: 0.6, rough: 0.6}
    - {wash: M 5 -21 L 14 -23 L 17 -13 L 8 -11 Z, colour: madder, load: 0.7, ink: 0}
  # The origin is the middle of its mouth.
  bag:
    - {wash: M -62 0 R -4 6 62 -2 L 62 -2 R 70 36 70 70 56 84 0 88 -52 86 -68 72 -68 34 -62 0 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -62 0 R -4 6 62 -2 L 62 -2 R 70 36 70 70 56 84 0 88 -52 86 -68 72 -68 34 -62 0 Z, colour: sienna, into: sienna with sepia 0.55, load: 1.3, fade: 1.05, toward: 20, grain: 0.45, edge: 1, rough: 3, dry: 0.06, ink: 0.45}
    - {glow: [36, 66, 34, 22], colour: indigo with plum 0.4, load: 0.4}
    - {line: M -58 54 R 0 60 60 48, colour: sepia with plum 0.3, reserve: 0, load: 0.55, width: 12, wet: 0.7}
    - {wash: M -64 -1 R -6 4 63 -4 L 63 -4 R 69 22 64 44 36 54 -10 58 -50 56 L -50 56 R -60 44 -69 40 L -69 40 R -68 16 -64 -1 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -64 -1 R -6 4 63 -4 L 63 -4 R 69 22 64 44 36 54 -10 58 -50 56 L -50 56 R -60 44 -69 40 L -69 40 R -68 16 -64 -1 Z, colour: ochre with sienna 0.55, into: sienna with brick 0.3, load: 1.05, fade: 1.15, mingle: 0.4, toward: 20, grain: 0.45, edge: 1, rough: 2.5, dry: 0.08, ink: 0.45}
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
    - {wash: M -62 0 R -4 6 62 -2 L 62 -2 R 70 36 70 70 56 84 0 88 -52 86 -68 72 -68 34 -62 0 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -62 0 R -4 6 62 -2 L 62 -2 R 70 36 70 70 56 84 0 88 -52 86 -68 72 -68 34 -62 0 Z, colour: sienna, into: sienna with sepia 0.55, load: 1.3, fade: 1.05, toward: 20, grain: 0.45, edge: 1, rough: 3, dry: 0.06, ink: 0.45}
    - {glow: [36, 66, 34, 22], colour: indigo with plum 0.4, load: 0.4}
    - {line: M -62 2 R -4 8 62 0, colour: ochre with sienna 0.4, reserve: 1, load: 0.9, width: 5, dry: 0.2}
    - {line: M -52 16 R -54 44 -46 72, brush: lift, width: 10, belly: 1, reserve: 0.5, dry: 0.6}
    - {line: M -54 12 R -4 18 56 10, colour: umber with plum 0.2, reserve: 0, load: 0.5, width: 18, belly: 0.7, wet: 0.7}
    - {line: M -44 40 R 0 52 54 36, brush: scumble, colour: umber, width: 26, belly: 0.8}
    - {along: M -60 60 Q -56 82 0 81 Q 60 80 62 56, with: [{every: 7, when: -1..4, stroke: [0, 0, 0, 3.4], brush: pen, width: 0.9}]}
    - {line: M -8 52 L 10 51 11 65 -7 66 Z M 1 52 V 61, colour: ochre with gamboge 0.5, load: 1, reserve: 1, width: 2.4}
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
    - {along: M -30 -104 R -60 -134 -110 -146 -176 -130, with: [{trace: 4, colour: umber with olive 0.4, load: 1.2, reserve: 1}]}
    - {along: M -64 -136 R -110 -146 -166 -134, with: [{count: 16, on: t(0.05 1), turn: odd(-44 44) + -10..10, leaf: [0, 0, 0, -24], width: 6.5, colour: pine or viridian with sap 0.4, load: 1.1, reserve: 1, ink: 0}]}
    - {along: M -52 -130 R -26 -166 -6 -214, with: [{trace: 3.4, colour: umber with olive 0.4, load: 1.2, reserve: 1}, {count: 16, on: t(0.2 1), turn: odd(-40 40) + -10..10, leaf: [0, 0, 0, -28], width: 7, colour: pine or viridian with sap 0.4, load: 1.1, reserve: 1, ink: 0}, {count: 4, on: t(0.45 0.95), oval: [odd(-11 11), 0, 6, 5], colour: cobalt, load: 1.1, ink: 0}]}
  # It has no stamp, and her thumb is over the name.
  envelope:
    - {at: [-50, -122], turn: -30, with: [{at: [60, 138], with: [{wash: M -150 -206 R -70 -214 10 -208 L 20 -198 R 18 -150 20 -110 L 10 -100 R -70 -98 -146 -102 L -156 -112 R -154 -160 -158 -196 Z, colour: cream, into: ochre with cream 0.6, load: 0.25, fade: 2, mingle: 0.5, rough: 2, edge: 1, ink: 0.65}, {wash: M -156 -130 R -136 -122 -126 -102 L -148 -103 Z, brush: glaze, colour: ochre with shadow 0.4, wet: 0.3}, {line: M -154 -186 R -142 -196 -134 -207 M -2 -208 R 6 -194 18 -188 M -92 -210 R -88 -190 -92 -170, brush: pen, width: 1.6, load: 0.45, belly: 1}, {line: M -74 -132 R -72 -146 -66 -132 -58 -140 -46 -134 M -156 -196 R -110 -172 -72 -160 M 16 -196 R -30 -174 -66 -160, brush: pen, colour: umber, into: slate, load: 0.55, width: 2.2, belly: 0.8, dry: 0.3}]}]}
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
  # Her arms, each way that they bend.
  near-to-strap:
    - {wash: M -103 -148 L -99 -133 -89 -129 -84 -129 -59 -133 -48 -136 -30 -145 -23 -151 -19 -159 -18 -164 -20 -173 -24 -176 -30 -178 -38 -178 -55 -175 -57 -177 -58 -180 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -261 -101 -199 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -103 -148 L -99 -133 -89 -129 -84 -129 -59 -133 -48 -136 -30 -145 -23 -151 -19 -159 -18 -164 -20 -173 -24 -176 -30 -178 -38 -178 -55 -175 -57 -177 -58 -180 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -261 -101 -199 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -103 -148 L -99 -133 -89 -129 -84 -129 -59 -133 -48 -136 -30 -145 -23 -151 -19 -159 -18 -164 -20 -173 -24 -176 -30 -178 -38 -178 -55 -175 -57 -177 -58 -180 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -261 -101 -199 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -100 -143 L -101 -140 -99 -134 -89 -129 -84 -129 -49 -136 -30 -145 -23 -152 -19 -158 -18 -163 -20 -172 -23 -176 -27 -177 -29 -176 -34 -166 -40 -159 -59 -150 -70 -147 -95 -143 Z M -53 -266 L -55 -266 -56 -264 -69 -195 -68 -191 -65 -189 -58 -191 -56 -192 -45 -250 -48 -261 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [-72, -220, 24, 24], colour: dusk, load: 0.45}
    - {line: M -69 -165 R -83 -153 -92 -144 M -26 -169 R -41 -168 -61 -159, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M -78 -160 R -57 -169 -39 -170 M -81 -218 R -86 -198 -89 -170, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M -102 -177 L -103 -148 -102 -142 -99 -133 -89 -129 -84 -129 -59 -133 -48 -136 -29 -145 -23 -151 -20 -156 M -97 -222 L -101 -194 M -57 -187 L -52 -213 M -27 -177 L -38 -178 -46 -177 M -69 -165 R -81 -155 -88 -147, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [-14, -170], turn: 68, scale: 0.47, with: [{use: fist}]}
    - {use: cuff, at: [-19, -168], turn: 72}
  near-on-hip:
    - {wash: M -162 -165 L -138 -140 -120 -128 -111 -126 -103 -126 -97 -128 -91 -134 -90 -139 -92 -145 -96 -152 -117 -176 -117 -178 -109 -182 -105 -190 -52 -242 -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -130 -228 -163 -186 -167 -175 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -162 -165 L -138 -140 -120 -128 -111 -126 -103 -126 -97 -128 -91 -134 -90 -139 -92 -145 -96 -152 -117 -176 -117 -178 -109 -182 -105 -190 -52 -242 -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -130 -228 -163 -186 -167 -175 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -162 -165 L -138 -140 -120 -128 -111 -126 -103 -126 -97 -128 -91 -134 -90 -139 -92 -145 -96 -152 -117 -176 -117 -178 -109 -182 -105 -190 -52 -242 -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -130 -228 -163 -186 -167 -175 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -126 -193 L -128 -190 -127 -189 -118 -179 -116 -179 -110 -181 -105 -190 -52 -242 -49 -255 -52 -265 -57 -270 -59 -270 -63 -256 -116 -204 -120 -196 Z M -143 -149 L -145 -149 -145 -146 -138 -139 -120 -128 -111 -126 -103 -126 -98 -127 -92 -134 -90 -139 -92 -146 -97 -154 -100 -155 -102 -148 -108 -142 -114 -140 -122 -140 -131 -142 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [-92, -232, 24, 24], colour: dusk, load: 0.45}
    - {line: M -123 -177 R -141 -180 -154 -180 M -97 -138 R -106 -149 -124 -162, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M -142 -175 R -126 -162 -111 -147 M -107 -233 R -123 -219 -143 -194, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M -144 -211 L -163 -186 -167 -176 -163 -166 -138 -139 -120 -128 -111 -126 -105 -126 M -111 -247 L -133 -225 M -113 -172 L -117 -176 -117 -178 -109 -182 -105 -190 -80 -215 M -91 -143 L -96 -152 -102 -159 M -123 -177 R -138 -179 -149 -179, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [-90, -128], turn: 108, scale: 0.47, with: [{use: fist}]}
    - {use: cuff, at: [-94, -131], turn: 130}
  near-folded:
    - {wash: M -91 -250 L -92 -200 -86 -150 -83 -141 -80 -135 -71 -131 -66 -131 -29 -134 21 -148 32 -160 34 -165 32 -174 28 -178 21 -180 13 -181 -29 -176 -43 -174 -45 -176 -44 -181 -46 -187 -45 -250 -48 -261 -56 -270 -68 -273 -79 -270 -88 -262 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -91 -250 L -92 -200 -86 -150 -83 -141 -80 -135 -71 -131 -66 -131 -29 -134 21 -148 32 -160 34 -165 32 -174 28 -178 21 -180 13 -181 -29 -176 -43 -174 -45 -176 -44 -181 -46 -187 -45 -250 -48 -261 -56 -270 -68 -273 -79 -270 -88 -262 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -91 -250 L -92 -200 -86 -150 -83 -141 -80 -135 -71 -131 -66 -131 -29 -134 21 -148 32 -160 34 -165 32 -174 28 -178 21 -180 13 -181 -29 -176 -43 -174 -45 -176 -44 -181 -46 -187 -45 -250 -48 -261 -56 -270 -68 -273 -79 -270 -88 -262 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -81 -145 L -83 -142 -81 -135 -71 -131 -66 -131 -29 -134 21 -148 32 -160 34 -165 31 -175 28 -178 25 -179 22 -177 21 -174 17 -168 10 -162 -40 -148 Z M -56 -264 L -57 -201 -55 -195 -55 -189 -53 -188 -48 -189 -46 -191 -45 -250 -48 -262 -53 -266 -55 -266 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [-67, -220, 24, 24], colour: dusk, load: 0.45}
    - {line: M -52 -168 R -65 -156 -74 -147 M 26 -171 R 11 -171 -10 -165, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M -59 -161 R -22 -170 13 -173 M -74 -218 R -75 -198 -73 -172, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M -92 -218 L -92 -200 -91 -192 M -89 -174 L -86 -150 -83 -141 -80 -135 -71 -131 -29 -134 21 -148 30 -157 M -26 -176 L -43 -174 -45 -176 -44 -181 -46 -187 -46 -217 M 26 -179 L 13 -181 -9 -178 M -52 -168 R -63 -158 -70 -149, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [38, -170], turn: 57, scale: 0.47, with: [{use: hand-limp}]}
    - {use: cuff, at: [32, -168], turn: 79}
  near-on-bag:
    - {wash: M -88 -262 L -105 -203 -111 -158 -113 -154 -109 -144 -106 -143 -84 -118 -64 -105 -55 -102 -47 -102 -41 -104 -35 -111 -34 -116 -35 -122 -40 -129 -55 -147 -70 -161 -70 -163 -67 -173 -65 -175 -62 -181 -64 -187 -45 -250 -48 -261 -56 -270 -68 -273 -80 -270 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -88 -262 L -105 -203 -111 -158 -113 -154 -109 -144 -106 -143 -84 -118 -64 -105 -55 -102 -47 -102 -41 -104 -35 -111 -34 -116 -35 -122 -40 -129 -55 -147 -70 -161 -70 -163 -67 -173 -65 -175 -62 -181 -64 -187 -45 -250 -48 -261 -56 -270 -68 -273 -80 -270 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -88 -262 L -105 -203 -111 -158 -113 -154 -109 -144 -106 -143 -84 -118 -64 -105 -55 -102 -47 -102 -41 -104 -35 -111 -34 -116 -35 -122 -40 -129 -55 -147 -70 -161 -70 -163 -67 -173 -65 -175 -62 -181 -64 -187 -45 -250 -48 -261 -56 -270 -68 -273 -80 -270 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -87 -127 L -89 -127 -89 -124 -83 -118 -64 -105 -55 -102 -47 -102 -42 -104 -35 -110 -34 -115 -36 -122 -41 -131 -43 -131 -46 -125 -52 -118 -58 -116 -66 -116 -74 -119 Z M -76 -189 L -79 -186 -81 -176 -72 -167 -69 -168 -67 -173 -65 -176 -62 -181 -64 -187 -45 -249 -48 -261 -53 -266 -55 -266 -56 -264 -74 -201 -73 -195 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [-75, -220, 24, 24], colour: dusk, load: 0.45}
    - {line: M -70 -163 R -87 -162 -99 -159 M -41 -114 R -49 -126 -67 -139, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M -89 -155 R -71 -140 -54 -124 M -85 -219 R -92 -200 -96 -178, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M -108 -184 L -111 -158 -113 -154 -109 -144 -106 -143 -83 -118 -64 -105 -55 -102 -49 -102 M -99 -225 L -105 -202 M -57 -149 L -70 -161 -70 -163 -67 -173 -65 -175 -62 -181 -64 -187 -56 -212 M -35 -119 L -39 -129 -46 -137 M -70 -163 R -84 -162 -95 -159, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [-34, -104], turn: 113, scale: 0.47, with: [{use: hand-flat}]}
    - {use: cuff, at: [-38, -108], turn: 131}
  near-in-bag:
    - {wash: M -70 -210 L -52 -242 -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -92 -265 -110 -232 -125 -183 -120 -174 -87 -151 -57 -138 -48 -135 -33 -139 -30 -141 -29 -145 -27 -148 -26 -150 -28 -157 -39 -168 -66 -187 -76 -193 -77 -195 -75 -199 -72 -201 -70 -207 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -70 -210 L -52 -242 -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -92 -265 -110 -232 -125 -183 -120 -174 -87 -151 -57 -138 -48 -135 -33 -139 -30 -141 -29 -145 -27 -148 -26 -150 -28 -157 -39 -168 -66 -187 -76 -193 -77 -195 -75 -199 -72 -201 -70 -207 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -70 -210 L -52 -242 -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -92 -265 -110 -232 -125 -183 -120 -174 -87 -151 -57 -138 -48 -135 -33 -139 -30 -141 -29 -145 -27 -148 -26 -150 -28 -157 -39 -168 -66 -187 -76 -193 -77 -195 -75 -199 -72 -201 -70 -207 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -121 -175 L -88 -151 -56 -138 -47 -135 -33 -139 -31 -141 -29 -145 -26 -148 -26 -151 -27 -156 -34 -163 -37 -162 -40 -159 -41 -155 -44 -153 -59 -149 -68 -152 -98 -165 -119 -179 -121 -179 Z M -84 -214 L -87 -212 -88 -210 -88 -207 -76 -200 -73 -200 -70 -207 -70 -210 -52 -242 -49 -253 -52 -265 -57 -270 -59 -270 -63 -256 -80 -224 -81 -221 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [-84, -226, 24, 24], colour: dusk, load: 0.45}
    - {line: M -82 -193 R -100 -191 -112 -188 M -33 -150 R -44 -160 -64 -169, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M -99 -187 R -72 -174 -47 -158 M -96 -226 R -107 -208 -105 -207, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M -117 -210 L -125 -184 -120 -174 -87 -151 -56 -138 -48 -135 -38 -137 M -63 -185 L -76 -193 -77 -195 -75 -199 -72 -201 -67 -214 M -28 -157 L -39 -168 -49 -175 M -82 -193 R -97 -191 -108 -188, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [-24, -142], turn: 144, scale: 0.47, with: [{use: hand-flat}]}
    - {use: cuff, at: [-29, -144], turn: 118}
  near-to-lips:
    - {wash: M -9 -241 L -27 -213 -30 -214 -44 -261 -52 -270 -64 -273 -75 -270 -84 -262 -87 -250 -71 -193 -51 -150 -44 -143 -35 -139 -24 -143 -17 -150 3 -182 21 -223 23 -232 19 -248 10 -253 8 -254 1 -252 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -9 -241 L -27 -213 -30 -214 -44 -261 -52 -270 -64 -273 -75 -270 -84 -262 -87 -250 -71 -193 -51 -150 -44 -143 -35 -139 -24 -143 -17 -150 3 -182 21 -223 23 -232 19 -248 10 -253 8 -254 1 -252 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -9 -241 L -27 -213 -30 -214 -44 -261 -52 -270 -64 -273 -75 -270 -84 -262 -87 -250 -71 -193 -51 -150 -44 -143 -35 -139 -24 -143 -17 -150 3 -182 21 -223 23 -232 19 -248 10 -253 8 -254 1 -252 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -51 -151 L -44 -143 -35 -139 -24 -143 -17 -150 4 -182 21 -223 23 -233 20 -247 17 -250 14 -251 12 -248 12 -246 10 -237 -7 -196 -28 -164 -36 -157 -45 -153 -49 -154 -51 -154 Z M -48 -266 L -51 -266 -52 -264 -42 -229 -39 -227 -37 -228 -36 -232 -44 -261 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [-54, -221, 24, 24], colour: dusk, load: 0.45}
    - {line: M -32 -183 R -36 -165 -37 -152 M 8 -247 R -1 -236 -10 -215, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M -35 -180 R -17 -218 1 -245 M -58 -220 R -53 -201 -45 -181, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M -76 -212 L -70 -191 M -62 -174 L -51 -150 -44 -143 -34 -139 -24 -143 -17 -150 3 -182 21 -223 23 -232 21 -242 M 2 -252 L -9 -241 -20 -223 M -32 -183 R -35 -167 -36 -156, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
  near-with-onion:
    - {wash: M -88 -261 L -107 -204 -115 -156 -115 -151 -112 -142 -105 -139 -96 -137 -73 -134 -47 -141 -36 -153 -35 -156 -36 -161 -36 -165 -41 -170 -65 -175 -66 -178 -65 -181 -66 -185 -45 -250 -48 -262 -56 -270 -68 -273 -80 -270 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -88 -261 L -107 -204 -115 -156 -115 -151 -112 -142 -105 -139 -96 -137 -73 -134 -47 -141 -36 -153 -35 -156 -36 -161 -36 -165 -41 -170 -65 -175 -66 -178 -65 -181 -66 -185 -45 -250 -48 -262 -56 -270 -68 -273 -80 -270 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -88 -261 L -107 -204 -115 -156 -115 -151 -112 -142 -105 -139 -96 -137 -73 -134 -47 -141 -36 -153 -35 -156 -36 -161 -36 -165 -41 -170 -65 -175 -66 -178 -65 -181 -66 -185 -45 -250 -48 -262 -56 -270 -68 -273 -80 -270 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -113 -152 L -114 -149 -112 -143 -106 -139 -96 -136 -72 -134 -47 -142 -36 -153 -35 -164 -40 -170 -43 -171 -46 -170 -47 -166 -58 -155 -84 -148 Z M -76 -195 L -77 -191 -75 -189 -67 -188 -65 -189 -48 -238 -45 -251 -48 -261 -53 -266 -55 -266 -56 -264 -59 -252 -77 -200 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [-76, -221, 24, 24], colour: dusk, load: 0.45}
    - {line: M -78 -170 R -94 -161 -104 -154 M -42 -162 R -56 -164 -78 -161, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M -89 -165 R -71 -168 -56 -165 M -86 -220 R -94 -200 -99 -177, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M -110 -185 L -115 -156 -115 -151 -111 -142 -96 -137 -73 -134 -47 -141 -40 -149 M -100 -226 L -107 -203 M -66 -187 L -57 -211 M -41 -170 L -56 -174 M -78 -170 R -91 -163 -100 -156, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [-30, -160], turn: 34, scale: 0.47, stretch: [-1, 1], with: [{use: fingers}, {use: onion}, {use: thumb}]}
    - {use: cuff, at: [-35, -159], turn: 86}
  far-folded:
    - {wash: M 46 -242 L 60 -190 59 -184 63 -175 62 -173 47 -171 -13 -157 -20 -154 -25 -149 -26 -145 -24 -138 -24 -136 -20 -131 -13 -127 -4 -124 47 -129 97 -141 103 -144 108 -154 102 -206 91 -248 78 -242 67 -239 57 -238 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 46 -242 L 60 -190 59 -184 63 -175 62 -173 47 -171 -13 -157 -20 -154 -25 -149 -26 -145 -24 -138 -24 -136 -20 -131 -13 -127 -4 -124 47 -129 97 -141 103 -144 108 -154 102 -206 91 -248 78 -242 67 -239 57 -238 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -24 -137 L -24 -135 -20 -131 -13 -127 -4 -124 47 -129 97 -141 103 -144 107 -153 107 -158 102 -206 91 -245 88 -246 86 -245 85 -243 91 -220 96 -172 97 -168 92 -158 86 -155 36 -143 -15 -138 -21 -140 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [72, -224, 24, 24], colour: dusk, load: 0.45}
    - {line: M 69 -171 R 85 -164 96 -157 M -19 -145 R -5 -150 17 -151, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M 67 -164 R 21 -159 -16 -149 M 68 -223 R 71 -203 78 -180, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M 18 -164 L -13 -157 -21 -152 M -18 -130 L -13 -127 -4 -124 47 -129 97 -141 104 -145 108 -154 104 -186 M 53 -216 L 60 -190 59 -184 63 -175 62 -173 35 -168 M 102 -204 L 96 -228 M 69 -171 R 83 -165 92 -159, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {line: M 45 -242 L 57 -238 67 -239 83 -244 92 -249, at: [3, 4], colour: dusk with plum 0.4, reserve: 0, load: 0.5, width: 13, belly: 1, wet: 0.6}
    - {line: M 45 -242 L 57 -238 67 -239 83 -244 92 -249, colour: scarlet with madder 0.4, reserve: 1, load: 0.85, width: 6, belly: 0.9, edge: 0.2, rough: 2}
  far-on-hip:
    - {wash: M 50 -240 L 101 -195 105 -188 113 -184 113 -181 106 -174 93 -156 89 -148 87 -142 88 -137 95 -130 100 -129 108 -129 117 -132 135 -146 143 -153 159 -174 163 -184 159 -194 125 -233 100 -256 88 -246 78 -242 62 -238 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 50 -240 L 101 -195 105 -188 113 -184 113 -181 106 -174 93 -156 89 -148 87 -142 88 -137 95 -130 100 -129 108 -129 117 -132 135 -146 143 -153 159 -174 163 -184 159 -194 125 -233 100 -256 88 -246 78 -242 62 -238 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 89 -143 L 87 -141 88 -138 96 -130 100 -129 108 -129 117 -132 135 -145 143 -153 159 -174 163 -183 159 -194 155 -198 152 -198 148 -188 132 -167 124 -159 106 -146 97 -143 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [87, -235, 24, 24], colour: dusk, load: 0.45}
    - {line: M 119 -184 R 137 -187 149 -188 M 94 -141 R 102 -153 119 -167, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M 125 -182 R 107 -167 97 -151 M 88 -236 R 103 -223 125 -202, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M 76 -217 L 101 -195 105 -188 113 -184 113 -181 108 -176 M 98 -163 L 93 -156 88 -145 M 103 -129 L 117 -132 135 -146 143 -153 159 -174 163 -184 159 -194 138 -218 M 127 -231 L 106 -251 M 119 -184 R 134 -187 145 -187, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {line: M 49 -241 L 62 -238 72 -240 88 -246 101 -257, at: [3, 4], colour: dusk with plum 0.4, reserve: 0, load: 0.5, width: 13, belly: 1, wet: 0.6}
    - {line: M 49 -241 L 62 -238 72 -240 88 -246 101 -257, colour: scarlet with madder 0.4, reserve: 1, load: 0.85, width: 6, belly: 0.9, edge: 0.2, rough: 2}
    - {at: [88, -130], turn: -117, scale: 0.47, stretch: [-1, 1], with: [{use: fist}]}
    - {use: cuff, at: [92, -134], turn: -135}
  far-to-cap:
    - {wash: M 113 -372 L 129 -316 128 -314 124 -312 121 -312 115 -310 112 -307 87 -295 93 -285 95 -271 92 -256 86 -245 123 -261 170 -291 174 -301 162 -347 146 -381 140 -388 132 -391 126 -393 118 -390 115 -387 113 -380 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 113 -372 L 129 -316 128 -314 124 -312 121 -312 115 -310 112 -307 87 -295 93 -285 95 -271 92 -256 86 -245 123 -261 170 -291 174 -301 162 -347 146 -381 140 -388 132 -391 126 -393 118 -390 115 -387 113 -380 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 96 -268 L 92 -256 89 -250 90 -248 92 -247 124 -261 171 -292 174 -302 162 -347 155 -362 153 -363 151 -361 163 -316 160 -306 112 -275 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [94, -275, 24, 24], colour: dusk, load: 0.45}
    - {line: M 133 -313 R 147 -303 159 -297 M 121 -384 R 123 -370 133 -350, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M 142 -325 R 129 -360 121 -384 M 97 -288 R 115 -299 134 -306, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M 123 -336 L 129 -316 128 -314 124 -312 121 -312 115 -310 112 -307 89 -296 M 107 -254 L 128 -264 M 114 -382 L 113 -372 119 -352 M 143 -274 L 170 -291 174 -302 162 -347 146 -381 140 -387 134 -390 M 133 -313 R 145 -304 155 -300, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {wash: M 76 -288 R 92 -294 106 -298 L 106 -298 R 114 -270 114 -236 118 -196 L 118 -196 R 96 -214 78 -236 Z, colour: scarlet with madder 0.25, into: madder with scarlet 0.4, load: 0.95, toward: 70, edge: 0.4, wet: 0.22, rough: 3, ink: 0}
    - {line: M 94 -290 R 98 -256 104 -206 M 82 -284 R 84 -254 94 -220, colour: madder with plum 0.4, reserve: 0, load: 0.45, width: 7, belly: 1, wet: 0.4}
    - {line: M 90 -295 R 106 -299 114 -272 115 -240, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
  far-waving:
    - {wash: M 112 -316 L 103 -313 101 -309 85 -299 93 -285 95 -275 93 -261 87 -247 118 -265 153 -296 158 -299 162 -308 161 -311 168 -344 169 -378 166 -387 156 -398 154 -398 148 -399 144 -398 139 -393 134 -378 126 -344 124 -325 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 112 -316 L 103 -313 101 -309 85 -299 93 -285 95 -275 93 -261 87 -247 118 -265 153 -296 158 -299 162 -308 161 -311 168 -344 169 -378 166 -387 156 -398 154 -398 148 -399 144 -398 139 -393 134 -378 126 -344 124 -325 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 91 -253 L 91 -251 94 -251 117 -265 153 -296 158 -299 162 -308 161 -311 168 -344 169 -378 166 -387 161 -394 159 -394 158 -392 157 -358 150 -326 151 -322 147 -313 142 -310 107 -279 96 -273 93 -261 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [92, -278, 24, 24], colour: dusk, load: 0.45}
    - {line: M 122 -324 R 134 -312 144 -304 M 148 -392 R 143 -379 143 -357, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M 137 -334 R 139 -368 144 -391 M 94 -292 R 111 -306 123 -312, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M 128 -351 L 123 -323 112 -316 103 -313 101 -309 85 -299 85 -298 M 108 -259 L 118 -265 124 -271 M 140 -395 L 136 -387 132 -368 M 137 -282 L 153 -296 158 -299 162 -308 161 -311 168 -344 169 -378 166 -387 162 -393 M 122 -324 R 132 -314 142 -308, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {wash: M 76 -288 R 92 -294 106 -298 L 106 -298 R 114 -270 114 -236 118 -196 L 118 -196 R 96 -214 78 -236 Z, colour: scarlet with madder 0.25, into: madder with scarlet 0.4, load: 0.95, toward: 70, edge: 0.4, wet: 0.22, rough: 3, ink: 0}
    - {line: M 94 -290 R 98 -256 104 -206 M 82 -284 R 84 -254 94 -220, colour: madder with plum 0.4, reserve: 0, load: 0.45, width: 7, belly: 1, wet: 0.4}
    - {line: M 90 -295 R 106 -299 114 -272 115 -240, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
    - {at: [152, -404], turn: 8, scale: 0.47, with: [{use: hand-open}]}
    - {use: cuff, at: [151, -398], turn: 6}
  far-with-sprig:
    - {wash: M 114 -256 L 111 -239 108 -239 97 -253 88 -246 72 -240 62 -238 49 -241 73 -208 82 -200 114 -169 126 -165 136 -170 141 -177 143 -186 150 -220 149 -256 147 -264 142 -272 137 -276 133 -276 128 -277 124 -276 119 -271 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 114 -256 L 111 -239 108 -239 97 -253 88 -246 72 -240 62 -238 49 -241 73 -208 82 -200 114 -169 126 -165 136 -170 141 -177 143 -186 150 -220 149 -256 147 -264 142 -272 137 -276 133 -276 128 -277 124 -276 119 -271 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 106 -182 L 103 -182 104 -179 114 -169 125 -166 135 -169 141 -177 150 -220 149 -256 147 -265 142 -272 139 -272 138 -270 139 -233 130 -191 125 -183 115 -179 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [85, -232, 24, 24], colour: dusk, load: 0.45}
    - {line: M 117 -208 R 121 -190 124 -177 M 128 -270 R 124 -257 124 -234, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M 118 -208 R 120 -244 125 -268 M 85 -233 R 97 -218 108 -205, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M 68 -216 L 81 -201 M 94 -189 L 114 -169 126 -165 136 -169 141 -176 144 -186 150 -220 149 -256 147 -264 142 -271 M 120 -273 L 117 -265 112 -244 M 117 -208 R 120 -193 124 -182, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {line: M 48 -241 L 62 -238 72 -240 88 -246 98 -254, at: [3, 4], colour: dusk with plum 0.4, reserve: 0, load: 0.5, width: 13, belly: 1, wet: 0.6}
    - {line: M 48 -241 L 62 -238 72 -240 88 -246 98 -254, colour: scarlet with madder 0.4, reserve: 1, load: 0.85, width: 6, belly: 0.9, edge: 0.2, rough: 2}
    - {at: [132, -282], turn: 0, scale: 0.47, with: [{use: fingers}, {use: sprig}, {use: thumb}]}
    - {use: cuff, at: [131, -276], turn: 4}
  far-with-envelope:
    - {wash: M 47 -241 L 59 -194 79 -146 84 -139 94 -135 106 -139 127 -152 146 -173 150 -189 149 -194 144 -199 143 -201 137 -202 130 -201 111 -191 108 -192 107 -195 104 -197 91 -248 78 -242 67 -239 57 -238 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 47 -241 L 59 -194 79 -146 84 -139 94 -135 106 -139 127 -152 146 -173 150 -189 149 -194 144 -199 143 -201 137 -202 130 -201 111 -191 108 -192 107 -195 104 -197 91 -248 78 -242 67 -239 57 -238 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 79 -147 L 85 -139 95 -136 106 -139 126 -152 146 -174 150 -189 148 -194 142 -201 141 -201 138 -200 135 -187 116 -166 95 -153 83 -149 79 -150 Z M 93 -212 L 99 -206 101 -208 92 -245 89 -246 86 -245 85 -243 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [74, -227, 24, 24], colour: dusk, load: 0.45}
    - {line: M 103 -178 R 95 -161 90 -149 M 139 -195 R 126 -188 110 -173, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M 100 -173 R 115 -188 129 -194 M 70 -226 R 75 -206 85 -177, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M 53 -218 L 60 -191 M 67 -174 L 79 -146 84 -139 94 -135 106 -139 127 -152 146 -173 149 -185 M 104 -200 L 96 -229 M 135 -202 L 119 -195 M 103 -178 R 96 -164 93 -153, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {line: M 45 -242 L 57 -238 67 -239 83 -244 92 -249, at: [3, 4], colour: dusk with plum 0.4, reserve: 0, load: 0.5, width: 13, belly: 1, wet: 0.6}
    - {line: M 45 -242 L 57 -238 67 -239 83 -244 92 -249, colour: scarlet with madder 0.4, reserve: 1, load: 0.85, width: 6, belly: 0.9, edge: 0.2, rough: 2}
    - {at: [150, -200], turn: 20, scale: 0.47, with: [{use: fingers}, {use: envelope}, {use: thumb}]}
    - {use: cuff, at: [145, -196], turn: 50}
  far-with-letter:
    - {wash: M 60 -195 L 81 -148 87 -141 97 -137 108 -141 132 -165 139 -181 142 -190 139 -205 136 -206 132 -210 128 -211 122 -210 109 -199 105 -200 91 -248 78 -242 67 -239 57 -238 47 -241 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 60 -195 L 81 -148 87 -141 97 -137 108 -141 132 -165 139 -181 142 -190 139 -205 136 -206 132 -210 128 -211 122 -210 109 -199 105 -200 91 -248 78 -242 67 -239 57 -238 47 -241 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 81 -149 L 88 -141 96 -137 108 -141 132 -166 139 -181 142 -190 139 -204 134 -208 132 -209 128 -195 121 -179 97 -155 86 -151 81 -152 Z M 100 -218 L 92 -246 89 -247 87 -245 86 -243 94 -215 95 -214 98 -214 100 -215 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [75, -227, 24, 24], colour: dusk, load: 0.45}
    - {line: M 102 -181 R 96 -163 94 -150 M 128 -204 R 118 -195 106 -176, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M 99 -177 R 110 -195 120 -202 M 71 -226 R 77 -207 87 -179, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M 54 -218 L 62 -191 M 69 -175 L 81 -148 87 -141 97 -137 108 -141 132 -165 139 -181 142 -190 141 -197 M 104 -206 L 97 -230 M 123 -210 L 110 -200 M 102 -181 R 97 -166 96 -155, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {line: M 46 -242 L 57 -238 67 -239 83 -244 93 -249, at: [3, 4], colour: dusk with plum 0.4, reserve: 0, load: 0.5, width: 13, belly: 1, wet: 0.6}
    - {line: M 46 -242 L 57 -238 67 -239 83 -244 93 -249, colour: scarlet with madder 0.4, reserve: 1, load: 0.85, width: 6, belly: 0.9, edge: 0.2, rough: 2}
    - {at: [138, -212], turn: 10, scale: 0.47, with: [{use: fingers}, {use: long-letter}, {use: thumb}]}
    - {use: cuff, at: [134, -207], turn: 36}
  far-with-crust:
    - {wash: M 46 -242 L 56 -195 73 -148 78 -141 88 -138 100 -141 120 -150 137 -168 141 -183 140 -186 136 -190 134 -194 128 -196 108 -190 105 -191 103 -197 101 -199 91 -248 78 -242 67 -239 57 -238 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 46 -242 L 56 -195 73 -148 78 -141 88 -138 100 -141 120 -150 137 -168 141 -183 140 -186 136 -190 134 -194 128 -196 108 -190 105 -191 103 -197 101 -199 91 -248 78 -242 67 -239 57 -238 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 73 -149 L 78 -141 88 -138 100 -141 119 -150 136 -167 141 -182 140 -186 136 -190 135 -193 131 -195 129 -193 125 -181 109 -164 89 -155 75 -152 Z M 91 -212 L 94 -205 98 -204 99 -206 91 -245 88 -246 85 -244 84 -242 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.46, wet: 0.3, rough: 5, edge: 0.4}
    - {glow: [73, -226, 24, 24], colour: dusk, load: 0.45}
    - {line: M 98 -179 R 89 -164 84 -152 M 130 -188 R 117 -183 100 -169, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.4, width: 9, belly: 1, wet: 0.5}
    - {line: M 95 -174 R 108 -185 120 -187 M 69 -225 R 72 -205 80 -180, brush: lift, width: 15, belly: 1, reserve: 0.6, dry: 0.7}
    - {line: M 50 -219 L 57 -194 M 63 -177 L 73 -148 78 -141 88 -138 100 -141 120 -150 136 -167 139 -177 M 101 -200 L 95 -228 M 127 -196 L 114 -192 M 98 -179 R 91 -166 87 -156, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {line: M 44 -242 L 57 -238 67 -239 83 -244 92 -249, at: [3, 4], colour: dusk with plum 0.4, reserve: 0, load: 0.5, width: 13, belly: 1, wet: 0.6}
    - {line: M 44 -242 L 57 -238 67 -239 83 -244 92 -249, colour: scarlet with madder 0.4, reserve: 1, load: 0.85, width: 6, belly: 0.9, edge: 0.2, rough: 2}
    - {at: [142, -192], turn: 6, scale: 0.47, stretch: [-1, 1], with: [{use: fingers}, {use: crust}, {use: thumb}]}
    - {use: cuff, at: [136, -188], turn: 56}
  # From behind.
  back:
    - {wash: M -36 -318 R -72 -296 -98 -270 -112 -220 -130 -170 -150 -120 L -150 -120 R -162 -76 -180 -30 -188 30 L 116 30 R 110 -40 108 -100 104 -150 102 -200 92 -250 72 -288 34 -316 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -36 -318 R -72 -296 -98 -270 -112 -220 -130 -170 -150 -120 L -150 -120 R -162 -76 -180 -30 -188 30 L 116 30 R 110 -40 108 -100 104 -150 102 -200 92 -250 72 -288 34 -316 Z, colour: scarlet with amber 0.32, into: scarlet with rose 0.3, load: 0.72, fade: 0.85, mingle: 0.45, toward: 70, grain: 0.55, edge: 1, wet: 0.09, dry: 0.1, rough: 4.5, ink: 0}
    - {wash: M -20 -220 R 60 -240 76 -170 80 0 10 0 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -90 -150 R -50 -180 -60 0 -130 0 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M 50 -180 R 96 -190 104 10 30 10 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {wash: M -50 -220 R 50 -240 30 -170 -20 -160 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {wash: M -40 -190 R -70 -100 -92 10 L -56 10 L -50 -100 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {wash: M 30 -190 R 28 -90 10 10 L 48 10 L 46 -90 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {wash: M 70 -250 R 76 -150 78 -60 L 100 -100 L 100 -190 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {use: bloom, at: [-84, -150], stretch: [1.3, 1.8]}
    - {use: bloom, at: [56, -70], stretch: [1.3, 2]}
    - {use: bloom, at: [-140, -40], stretch: [1.1, 1.3]}
    - {line: M -80 -230 R -110 -140 -150 -30 M -6 -180 R -18 -90 -30 10 M 60 -170 R 66 -80 70 10, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.42, width: 17, belly: 1, dry: 0.6, edge: 0.3, rough: 3}
    - {line: M -88 -270 R -108 -200 -140 -130 M -110 -110 R -134 -50 -150 10 M 0 -120 R -6 -60 -14 10, brush: lift, width: 17, belly: 1, reserve: 0.7, dry: 0.74, rough: 3}
    - {line: M -74 -250 R -90 -200 -112 -150 M -34 -160 R -40 -100 -46 -40 M -150 -110 R -164 -70 -172 -30, brush: lift, width: 2.8, belly: 1, reserve: 0.9, dry: 0.5, rough: 3}
    - {line: M -78 -296 R -102 -266 -114 -222 M 76 -288 R 95 -246 103 -196 M 105 -160 R 109 -100 106 -56 M -42 -180 R -66 -110 -82 -40 M 30 -170 R 28 -100 20 -50, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
    - {use: lost-edge, at: [-150, -120], turn: 20}
    - {line: M 62 -256 R 34 -206 -6 -178, colour: plum, reserve: 0, load: 0.6, width: 20, wet: 0.6, belly: 0.7}
    - {line: M -70 -294 R -46 -240 6 -176 56 -136 84 -100, colour: sienna with umber 0.6, into: sienna, load: 1.2, width: 13, reserve: 1, dry: 0.1, rough: 2, ink: 0.3}
    - {wash: M -26 -376 L 28 -366 R 24 -336 30 -316 L -30 -314 L -24 -340 Z, colour: '#f8cfb0', into: rose with sienna 0.5, load: 0.85, toward: -60, ink: 0.3}
    - {wash: M -32 -334 R 0 -330 30 -336 L 36 -316 L -36 -314 Z, colour: white, into: cream with shadow 0.5, load: 0.5, ink: 0.5}
    - {wash: M -44 -330 R -10 -318 40 -328 L 40 -328 R 66 -300 58 -256 24 -216 -14 -188 L -14 -188 R -44 -222 -72 -268 -70 -306 -44 -330 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -44 -330 R -10 -318 40 -328 L 40 -328 R 66 -300 58 -256 24 -216 -14 -188 L -14 -188 R -44 -222 -72 -268 -70 -306 -44 -330 Z, colour: scarlet with amber 0.32, into: scarlet with rose 0.3, load: 0.72, fade: 0.85, mingle: 0.45, toward: 70, grain: 0.55, edge: 1, wet: 0.2, dry: 0.1, rough: 4.5, ink: 0}
    - {wash: M 10 -290 R 56 -300 40 -240 -8 -204 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -48 -316 R -6 -304 46 -318 L 46 -318 R 34 -284 -6 -266 -40 -284 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {wash: M 54 -262 R 22 -216 -12 -192 L -12 -192 R 4 -230 30 -254 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.6, fade: 0.35, toward: 90, wet: 0.42, edge: 0.9, rough: 5}
    - {line: M -54 -304 R -40 -274 -10 -258 M -66 -284 R -54 -244 -34 -216, brush: lift, width: 2.8, belly: 1, reserve: 0.9, dry: 0.5, rough: 3}
    - {line: M -72 -304 R -72 -266 -48 -224 M 62 -266 R 28 -216 -12 -187 M -46 -290 R -8 -264 32 -282 M -8 -256 R -12 -226 -13 -198, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
  head-turned:
    - {wash: M 60 -90 R 92 -70 102 -36 100 -14 L 100 -14 R 108 8 123 30 120 39 106 45 L 106 45 R 110 58 104 66 106 74 98 86 97 104 82 116 44 108 0 80 -10 0 Z, colour: '#fce4c6', into: '#f8cfb0', load: 0.9, toward: 30, grain: 0.5, edge: 0.5, rough: 0.4, ink: 0}
    - {glow: [66, 44, 34, 30], colour: rose with scarlet 0.25, load: 0.6}
    - {glow: [112, 32, 12, 12], colour: rose with scarlet 0.2, load: 0.5}
    - {glow: [76, -40, 34, 28], colour: shadow with rose 0.5, load: 0.5}
    - {count: 9, oval: [t(58 100) + -4..4, 20..38, 1.4, 1.3], colour: sienna, reserve: 0, load: 0.5}
    - {line: M 101 -12 R 109 9 123 30 119 40 107 45 M 99 88 R 97 105 82 117 48 110 M 101 38 R 104 42 110 41, brush: pen, colour: sepia with brick 0.55, into: sepia with brick 0.4, belly: 0.7, dry: 0.05, width: 2.2}
    - {wash: M 107 57 L 108 74 R 100 76 88 68 Z, colour: madder with rose 0.4, reserve: 0, load: 0.55, edge: 0.1}
    - {line: M 105 66 R 94 68 84 66, colour: madder with sepia 0.45, width: 2.4, belly: 0.6, load: 1.1}
    - {wash: M 70 2 L 90 -8 L 89 9 Z, colour: cream, load: 0.2, ink: 0, rough: 0}
    - {oval: [86, 0, 4.4, 8], colour: sepia, load: 1.5, ink: 0, rough: 0}
    - {line: M 66 3 R 80 -6 91 -8 98 -12, colour: sepia, load: 1.6, width: 4, belly: 0.7}
    - {along: M 99 -30 R 86 -32 72 -29 58 -21, with: [{use: brow}]}
    - {wash: M 84 -90 R 66 -56 40 -30 30 10 10 40 -4 78 -30 104 -64 96 -100 60 -120 6 -112 -56 -60 -110 30 -120 Z, colour: sienna with brick 0.2, into: sepia with brick 0.55, load: 1.15, fade: 1.25, toward: 70, grain: 0.6, edge: 0.9, rough: 4, ink: 0}
    - {wash: M 70 -80 R 20 -46 -40 -20 -108 4 -104 -56 0 -106 Z, colour: sepia with madder 0.3, reserve: 0, load: 0.5, wet: 0.55, rough: 8}
    - {glow: [-36, 70, 52, 44], colour: sepia with brick 0.4, load: 0.8}
    - {line: M -96 0 R -88 44 -60 82 M -56 -10 R -58 34 -46 76 M 0 -24 R -22 16 -32 64, colour: amber with ochre 0.6, reserve: 0.5, load: 0.6, width: 9, belly: 1, dry: 0.55}
    - {line: M 50 -56 R 0 -14 -20 40 -36 96 M -30 -30 R -44 30 -44 90 M -78 -14 R -74 44 -52 92 M -120 -20 R -112 40 -74 92, brush: pen, colour: sepia with brick 0.3, width: 2, belly: 1, rough: 1}
    - {wash: M 30 14 R 18 2 4 8 3 30 14 50 28 52 Z, colour: '#f8cdb4', into: rose with amber 0.2, load: 0.9, ink: 0.4, rough: 0.3}
    - {line: M 22 18 R 12 14 12 30 20 40, colour: brick, reserve: 0, width: 4, belly: 1, load: 0.5}
    - {line: M 52 -44 R 40 0 44 40 32 78 M -112 -30 R -140 0 -150 36 M -96 60 R -116 84 -140 92, colour: sienna with brick 0.3, width: 3.6, belly: 1, load: 1.15}
    - {use: cap, at: [16, 14], turn: 5}
  shut-bag:
    - {use: post}
    - {use: bag}
  margin:
    - {every: 15, upright: true, glow: [0, 0, 20..34, 20..34], colour: white, reserve: 0.85}
  hand-to-lips:
    - {at: [16, -256], turn: 21, scale: 0.47, with: [{use: hand-limp}]}
    - {use: cuff, at: [13, -250], turn: 27}
  hand-to-cap:
    - {at: [120, -396], turn: -24, scale: 0.47, with: [{use: fingers}, {use: thumb}]}
    - {use: cuff, at: [122, -390], turn: -20}

# Each begins with the bare paper that keeps her clear of the garden. The dress, plait and head
# have the same places in each list, so that they keep their chances from page to page.
poses:
  # Touching her cap.
  post:
    - {along: M -172 33 L 148 27 129 -152 108 -242 116 -260 167 -294 171 -305 158 -351 141 -383 126 -399 108 -443 66 -460 38 -492 -38 -492 -89 -457 -93 -431 -87 -385 -74 -361 -73 -348 -80 -335 -102 -320 -119 -288 -111 -277 -109 -265 -122 -203 -172 -52 Z, with: [{use: margin}]}
    - {wash: M -172 33 L 148 27 129 -152 108 -242 116 -260 167 -294 171 -305 158 -351 141 -383 126 -399 108 -443 66 -460 38 -492 -38 -492 -89 -457 -93 -431 -87 -385 -74 -361 -73 -348 -80 -335 -102 -320 -119 -288 -111 -277 -109 -265 -122 -203 -172 -52 Z, colour: white, ink: 0}
    - at: [2, 0]
      turn: -1
      with:
        - {with: [{use: lining}]}
        - {with: [{use: dress}, {use: cloak-back}]}
        - {with: [{use: far-to-cap}, {use: strap}, {use: near-to-strap}, {use: cloak-near}, {use: shut-bag, at: [-62, -102], turn: 5}, {use: hood}]}
        - {use: plait}
        - {at: [1, -396], scale: 0.58, turn: -3, with: [{use: head}, {use: eyes-level}, {use: brows-up}, {use: mouth-level}]}
        - {use: hand-to-cap}
  # Listening.
  level:
    - {along: M -172 27 L 131 32 123 -148 111 -252 100 -278 74 -298 61 -322 65 -339 89 -369 99 -441 67 -492 -11 -492 -59 -467 -66 -441 -66 -395 -54 -366 -54 -350 -63 -338 -86 -324 -105 -292 -97 -281 -95 -269 -111 -207 -172 -43 Z, with: [{use: margin}]}
    - {wash: M -172 27 L 131 32 123 -148 111 -252 100 -278 74 -298 61 -322 65 -339 89 -369 99 -441 67 -492 -11 -492 -59 -467 -66 -441 -66 -395 -54 -366 -54 -350 -63 -338 -86 -324 -105 -292 -97 -281 -95 -269 -111 -207 -172 -43 Z, colour: white, ink: 0}
    - at: [6, 0]
      turn: 1
      with:
        - {with: [{use: lining}]}
        - {with: [{use: dress}, {use: cloak-far}]}
        - {with: [{use: strap}, {use: near-to-strap}, {use: cloak-near}, {use: shut-bag, at: [-62, -102], turn: 5}, {use: hood}]}
        - {use: plait}
        - {at: [5, -395], scale: 0.58, turn: 2, with: [{use: head}, {use: eyes-level}, {use: brows-level}, {use: mouth-level}]}
  # Arms folded.
  dry:
    - {along: M -71 40 L 162 24 133 -154 106 -241 87 -280 57 -298 38 -323 39 -338 60 -382 51 -455 13 -492 -28 -492 -59 -484 -108 -441 -108 -414 -97 -369 -85 -352 -82 -337 -89 -323 -107 -310 -122 -277 -113 -267 -110 -252 -125 -173 -168 -20 -172 40 Z, with: [{use: margin}]}
    - {wash: M -71 40 L 162 24 133 -154 106 -241 87 -280 57 -298 38 -323 39 -338 60 -382 51 -455 13 -492 -28 -492 -59 -484 -108 -441 -108 -414 -97 -369 -85 -352 -82 -337 -89 -323 -107 -310 -122 -277 -113 -267 -110 -252 -125 -173 -168 -20 -172 40 Z, colour: white, ink: 0}
    - at: [14, 4]
      turn: -4
      with:
        - {with: [{use: lining}]}
        - {with: [{use: dress}, {use: cloak-back}]}
        - {with: [{use: strap}, {use: far-folded}, {use: near-folded}, {use: cloak-near}, {use: shut-bag, at: [-62, -102], turn: 5}, {use: hood}]}
        - {use: plait}
        - {at: [-1, -396], scale: 0.58, turn: -7, with: [{use: head}, {use: eyes-dry}, {use: brows-dry}, {use: mouth-dry}]}
  # The laugh with a honk in it.
  glad:
    - {along: M -172 38 L 155 27 136 -137 164 -188 160 -197 105 -253 86 -284 62 -299 44 -319 42 -337 60 -390 44 -461 5 -492 -33 -492 -69 -479 -113 -431 -111 -404 -88 -350 -87 -335 -118 -284 -113 -270 -117 -256 -172 -180 -168 -121 Z, with: [{use: margin}]}
    - {wash: M -172 38 L 155 27 136 -137 164 -188 160 -197 105 -253 86 -284 62 -299 44 -319 42 -337 60 -390 44 -461 5 -492 -33 -492 -69 -479 -113 -431 -111 -404 -88 -350 -87 -335 -118 -284 -113 -270 -117 -256 -172 -180 -168 -121 Z, colour: white, ink: 0}
    - at: [8, 2]
      turn: -2
      with:
        - {with: [{use: lining-near}, {use: lining}]}
        - {with: [{use: dress}, {use: cloak-back}]}
        - {with: [{use: far-on-hip}, {use: strap}, {use: shut-bag, at: [-62, -102], turn: 5}, {use: near-on-hip}, {use: cloak-elbow}, {use: hood}]}
        - {at: [-42, -358], turn: 8, with: [{use: plait, at: [42, 362]}]}
        - {at: [-10, -393], scale: 0.58, turn: -15, with: [{use: head}, {use: eyes-shut}, {use: brows-up}, {use: mouth-laughing}]}
  # Stalk and all.
  rosemary:
    - {along: M -172 26 L 145 37 135 -145 147 -170 157 -213 158 -248 152 -271 157 -299 157 -319 150 -337 152 -388 120 -390 105 -400 100 -414 103 -435 72 -492 0 -492 -53 -468 -61 -443 -64 -397 -52 -362 -54 -347 -91 -318 -106 -292 -102 -278 -105 -266 -161 -204 -172 -176 -167 -135 -172 -95 Z, with: [{use: margin}]}
    - {wash: M -172 26 L 145 37 135 -145 147 -170 157 -213 158 -248 152 -271 157 -299 157 -319 150 -337 152 -388 120 -390 105 -400 100 -414 103 -435 72 -492 0 -492 -53 -468 -61 -443 -64 -397 -52 -362 -54 -347 -91 -318 -106 -292 -102 -278 -105 -266 -161 -204 -172 -176 -167 -135 -172 -95 Z, colour: white, ink: 0}
    - at: [0, 2]
      turn: 2
      with:
        - {with: [{use: lining-near}, {use: lining}]}
        - {with: [{use: dress}, {use: cloak-back}]}
        - {with: [{use: strap}, {use: shut-bag, at: [-62, -102], turn: 5}, {use: near-on-hip}, {use: cloak-elbow}, {use: hood}]}
        - {use: plait}
        - {at: [7, -395], scale: 0.58, turn: 4, with: [{use: head-chewing}, {use: eyes-away}, {use: brows-dry}, {use: mouth-full}]}
        - {use: far-with-sprig}
  # Passing the half with the crust.
  dinner:
    - {along: M -172 33 L 144 27 126 -155 136 -179 172 -220 172 -294 150 -288 143 -261 136 -251 114 -246 99 -255 81 -285 59 -298 44 -316 41 -338 65 -381 63 -454 30 -492 -46 -492 -97 -454 -100 -427 -93 -382 -80 -361 -79 -345 -87 -332 -106 -320 -123 -288 -115 -277 -113 -262 -131 -184 -172 -61 Z, with: [{use: margin}]}
    - {wash: M -172 33 L 144 27 126 -155 136 -179 172 -220 172 -294 150 -288 143 -261 136 -251 114 -246 99 -255 81 -285 59 -298 44 -316 41 -338 65 -381 63 -454 30 -492 -46 -492 -97 -454 -100 -427 -93 -382 -80 -361 -79 -345 -87 -332 -106 -320 -123 -288 -115 -277 -113 -262 -131 -184 -172 -61 Z, colour: white, ink: 0}
    - at: [-2, 0]
      turn: -1
      with:
        - {with: [{use: lining}]}
        - {with: [{use: dress}, {use: cloak-back}]}
        - {with: [{use: far-with-crust}, {use: strap}, {use: near-with-onion}, {use: cloak-near}, {use: shut-bag, at: [-62, -102], turn: 5}, {use: hood}]}
        - {use: plait}
        - {at: [0, -396], scale: 0.58, turn: -5, with: [{use: head-chewing}, {use: eyes-level}, {use: brows-up}, {use: mouth-full}]}
  # Going through the bag.
  sorting:
    - {along: M -172 21 L 40 40 139 40 139 -138 172 -213 172 -244 166 -263 172 -292 172 -336 142 -343 130 -357 129 -372 139 -397 123 -459 59 -479 -4 -467 -19 -444 -32 -400 -30 -351 -40 -339 -74 -323 -94 -293 -87 -282 -86 -269 -106 -209 -172 -63 Z, with: [{use: margin}]}
    - {wash: M -172 21 L 40 40 139 40 139 -138 172 -213 172 -244 166 -263 172 -292 172 -336 142 -343 130 -357 129 -372 139 -397 123 -459 59 -479 -4 -467 -19 -444 -32 -400 -30 -351 -40 -339 -74 -323 -94 -293 -87 -282 -86 -269 -106 -209 -172 -63 Z, colour: white, ink: 0}
    - at: [-4, 6]
      turn: 5
      with:
        - {with: [{use: lining}]}
        - {with: [{use: dress}, {use: cloak-back}]}
        - {with: [{use: far-with-letter}, {use: strap-slack}, {use: bag-mouth, at: [14, -112], turn: -6}, {use: near-in-bag}, {use: bag-open, at: [14, -112], turn: -6}, {use: cloak-near}, {use: hood}]}
        - {at: [-36, -362], turn: -8, with: [{use: plait, at: [42, 362]}]}
        - {at: [19, -385], scale: 0.58, turn: 15, with: [{use: head}, {use: eyes-lowered}, {use: brows-dry}, {use: mouth-quiet}]}
  # The one that cannot go yet.
  envelope:
    - {along: M 147 30 L 133 -147 172 -215 172 -299 121 -316 107 -296 96 -290 81 -290 66 -299 53 -315 50 -330 75 -372 78 -446 44 -492 -27 -492 -81 -457 -86 -431 -82 -385 -70 -360 -69 -348 -76 -335 -96 -322 -114 -290 -106 -279 -104 -267 -118 -205 -172 -53 -172 30 Z, with: [{use: margin}]}
    - {wash: M 147 30 L 133 -147 172 -215 172 -299 121 -316 107 -296 96 -290 81 -290 66 -299 53 -315 50 -330 75 -372 78 -446 44 -492 -27 -492 -81 -457 -86 -431 -82 -385 -70 -360 -69 -348 -76 -335 -96 -322 -114 -290 -106 -279 -104 -267 -118 -205 -172 -53 -172 30 Z, colour: white, ink: 0}
    - at: [2, 0]
      turn: 0
      with:
        - {with: [{use: lining}]}
        - {with: [{use: dress}, {use: cloak-back}]}
        - {with: [{use: strap-slack}, {use: shut-bag, at: [14, -112], turn: -4}, {use: near-on-bag}, {use: cloak-near}, {use: hood}]}
        - {use: plait}
        - {at: [0, -393], scale: 0.58, turn: -2, with: [{use: head}, {use: eyes-level}, {use: brows-grave}, {use: mouth-quiet}]}
        - {use: far-with-envelope}
  # Her hand is flat on the place where it is.
  keeping:
    - {along: M -172 28 L 129 38 123 -142 113 -246 103 -273 78 -293 71 -308 75 -325 97 -345 119 -415 95 -475 30 -487 -32 -467 -43 -443 -52 -397 -43 -361 -45 -349 -53 -337 -83 -321 -102 -290 -94 -279 -93 -266 -109 -206 -139 -133 -153 -85 -172 -46 Z, with: [{use: margin}]}
    - {wash: M -172 28 L 129 38 123 -142 113 -246 103 -273 78 -293 71 -308 75 -325 97 -345 119 -415 95 -475 30 -487 -32 -467 -43 -443 -52 -397 -43 -361 -45 -349 -53 -337 -83 -321 -102 -290 -94 -279 -93 -266 -109 -206 -139 -133 -153 -85 -172 -46 Z, colour: white, ink: 0}
    - at: [4, 4]
      turn: 2
      with:
        - {with: [{use: lining}]}
        - {with: [{use: dress}, {use: cloak-far}]}
        - {with: [{use: strap-slack}, {use: shut-bag, at: [14, -112], turn: -4}, {use: near-on-bag}, {use: cloak-near}, {use: hood}]}
        - {at: [-39, -362], turn: -3, with: [{use: plait, at: [42, 362]}]}
        - {at: [14, -388], scale: 0.58, turn: 11, with: [{use: head}, {use: eyes-lowered}, {use: brows-grave}, {use: mouth-quiet}]}
  # Looking down the valley.
  away:
    - {along: M 120 34 L 123 -3 134 -13 163 -22 168 -44 155 -104 132 -104 118 -119 109 -237 75 -316 77 -331 101 -362 109 -435 74 -489 8 -488 -49 -457 -56 -431 -55 -385 -38 -345 -37 -330 -59 -297 -83 -273 -102 -214 -139 -126 -172 -39 -172 24 Z, with: [{use: margin}]}
    - {wash: M 120 34 L 123 -3 134 -13 163 -22 168 -44 155 -104 132 -104 118 -119 109 -237 75 -316 77 -331 101 -362 109 -435 74 -489 8 -488 -49 -457 -56 -431 -55 -385 -38 -345 -37 -330 -59 -297 -83 -273 -102 -214 -139 -126 -172 -39 -172 24 Z, colour: white, ink: 0}
    - at: [6, 0]
      turn: 2
      with:
        - {with: [{use: back}]}
        - {with: [{use: shut-bag, at: [84, -102], turn: -5}]}
        - {at: [-20, -356], turn: 8, with: [{use: plait, at: [42, 362]}]}
        - {use: head-turned, at: [6, -394], scale: 0.58, turn: -4}
  # Off down the lane.
  waving:
    - {along: M -171 -79 L -157 -28 -156 40 157 26 132 -152 105 -247 110 -264 152 -302 155 -312 160 -349 153 -407 172 -454 172 -469 162 -482 144 -489 125 -484 119 -462 103 -449 129 -408 117 -336 109 -321 72 -298 53 -304 43 -315 40 -327 63 -380 59 -431 63 -444 20 -492 -25 -492 -52 -486 -102 -445 -104 -418 -94 -373 -82 -354 -80 -339 -85 -327 -105 -312 -115 -296 -121 -280 -114 -267 -115 -251 -142 -192 -172 -142 Z, with: [{use: margin}]}
    - {wash: M -171 -79 L -157 -28 -156 40 157 26 132 -152 105 -247 110 -264 152 -302 155 -312 160 -349 153 -407 172 -454 172 -469 162 -482 144 -489 125 -484 119 -462 103 -449 129 -408 117 -336 109 -321 72 -298 53 -304 43 -315 40 -327 63 -380 59 -431 63 -444 20 -492 -25 -492 -52 -486 -102 -445 -104 -418 -94 -373 -82 -354 -80 -339 -85 -327 -105 -312 -115 -296 -121 -280 -114 -267 -115 -251 -142 -192 -172 -142 Z, colour: white, ink: 0}
    - at: [10, 4]
      turn: -3
      with:
        - {with: [{use: lining-blown}, {use: lining}]}
        - {with: [{use: dress}, {use: cloak-back}]}
        - {with: [{use: far-waving}, {use: strap}, {use: near-to-strap}, {use: cloak-blown}, {use: shut-bag, at: [-62, -102], turn: 5}, {use: hood}]}
        - {at: [-42, -362], turn: 14, with: [{use: plait, at: [42, 362]}]}
        - {at: [0, -396], scale: 0.58, turn: -6, with: [{use: head}, {use: eyes-glad}, {use: brows-up}, {use: mouth-glad}]}
  # She has heard what she said.
  stricken:
    - {along: M -172 40 L 133 34 115 -146 97 -249 85 -275 59 -293 49 -313 51 -328 71 -353 81 -425 46 -480 -20 -480 -77 -450 -84 -425 -84 -379 -73 -340 -80 -326 -103 -310 -120 -278 -111 -267 -109 -252 -126 -174 -172 -33 Z, with: [{use: margin}]}
    - {wash: M -172 40 L 133 34 115 -146 97 -249 85 -275 59 -293 49 -313 51 -328 71 -353 81 -425 46 -480 -20 -480 -77 -450 -84 -425 -84 -379 -73 -340 -80 -326 -103 -310 -120 -278 -111 -267 -109 -252 -126 -174 -172 -33 Z, colour: white, ink: 0}
    - at: [6, 8]
      turn: -2
      with:
        - {with: [{use: lining}]}
        - {with: [{use: dress}, {use: cloak-far}]}
        - {with: [{use: strap}, {use: near-to-lips}, {use: cloak-near}, {use: shut-bag, at: [-66, -106], turn: 5}, {use: hood}]}
        - {at: [-42, -356], turn: 0, with: [{use: plait, at: [42, 362]}]}
        - {at: [7, -387], scale: 0.58, turn: 5, with: [{use: head}, {use: eyes-grave}, {use: brows-stricken}, {use: mouth-grave}]}
        - {use: hand-to-lips}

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
