# Lura beside her words, which are to the right. From -200 to 200 across and -520 to 0 down is seen.
# The head and the hands are drawn at about twice their size. A face is `head`, then eyes, brows and a mouth.
# Each cloth is laid on white first, so that what the brush skips is paper and never the garden.
parts:
  # The origin is between the ears, level with the eyes.
  head:
    - {use: hair-behind}
    - {use: skin}
    - {use: nose}
    - {use: hair}
    - {use: cap}
  hair-behind:
    - {wash: M 60 -115 R 100 -88 122 -52 121 -18 125 12 112 46 100 74 76 88 70 0 Z, colour: sienna with brick 0.3, into: sepia with madder 0.25, toward: 110, load: 1.25, fade: 1.1, grain: 0.6, ink: 0, rough: 4}
  skin:
    - {wash: M 72 -105 R 90 -66 96 -32 94 -6 101 24 100 48 91 76 76 101 64 119 44 127 18 123 -18 108 -48 83 -66 48 -72 0 -60 -75 0 -115 Z, colour: '#fce4c6', into: '#f8cfb0', load: 0.85, toward: 30, grain: 0.5, edge: 0.5, rough: 0.4, ink: 0}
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
    - brush: pen
      colour: sepia with brick 0.5
      into: sepia with brick 0.3
      belly: 0.9
      rough: 0.7
      with:
        - {line: M 96 2 R 101 24 100 48 91 76 80 96, width: 2.2}
        - {line: M 73 106 R 63 120 44 127 18 123 -4 115, width: 2.6}
        - {line: M -14 110 R -36 95 -53 75, width: 1.5, load: 0.55}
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
    - {wash: M 56 -108 R 44 -78 18 -58 -14 -48 -38 -28 -50 2 -60 30 -60 70 -68 104 -92 112 -116 84 -138 52 -141 18 -146 -16 -132 -58 -100 -95 -20 -122 Z, colour: sienna with amber 0.45, into: sepia with brick 0.55, load: 1, fade: 1.25, toward: 110, mingle: 0.4, grain: 0.8, edge: 0.9, ink: 0, rough: 3.5}
    - {wash: M 50 -108 R 62 -76 84 -54 97 -16 L 110 -32 R 110 -66 88 -102 Z, colour: sienna with brick 0.3, into: sienna with sepia 0.6, load: 1.25, grain: 0.6, ink: 0}
    - {wash: M -60 20 R -70 8 -83 11 -85 29 -78 47 -66 57 -58 48 Z, colour: '#f8cdb4', into: rose with amber 0.2, load: 0.9, ink: 0.3, rough: 0.3}
    - {line: M -66 26 R -75 20 -77 31 -68 43, colour: brick, reserve: 0, width: 4, belly: 1, load: 0.5}
    - {wash: M -40 -30 R -54 0 -76 19 -100 34 L -106 14 R -84 -6 -62 -30 Z, colour: sienna with brick 0.3, into: sienna with sepia 0.5, load: 1.2, ink: 0, edge: 0.3}
    # The darks: under the cap, and behind the ear.
    - colour: sepia with madder 0.3
      reserve: 0
      load: 0.55
      wet: 0.42
      rough: 3
      with:
        - {wash: M 52 -100 L 20 -70 24 -80 -24 -60 -16 -70 -70 -38 -62 -52 -104 -8 -100 -28 -132 4 -128 -56 -40 -108 Z}
        - {wash: M -86 34 R -78 54 -62 64 -68 100 -88 104 -104 74 L -96 76 -112 44 -98 54 Z, load: 0.7}
    - {line: M 10 -62 Q -30 -50 -48 -20 M -34 -50 Q -62 -30 -76 -4 M -84 -20 Q -112 0 -120 36, colour: amber with ochre 0.6, reserve: 0.8, width: 9, belly: 1, load: 0.5, dry: 0.45}
    - {line: M 52 -92 R 30 -66 -10 -52 -40 -24 -62 8 -96 32 M -22 -62 R -56 -34 -78 -6 -110 18 -118 56 M -104 -34 R -132 0 -130 44 -106 86 M -138 -40 R -149 -8 -143 24 M 62 -88 R 80 -64 100 -40 108 0 104 40, brush: pen, colour: sepia with brick 0.3, width: 2, belly: 1, rough: 1}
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
    - {wash: M -128 -54 R -152 -72 -148 -104 -114 -134 -76 -152 -44 -172 10 -180 62 -178 90 -160 82 -128 L 0 -100 Z, colour: cobalt with cerulean 0.5, into: indigo with plum 0.15, load: 0.75, fade: 1.5, toward: 25, mingle: 0.3, grain: 0.9, edge: 1, rough: 5, wet: 0.1, dry: 0.16, ink: 0}
    - {wash: M -146 -76 R -104 -104 -78 -130 L -74 -118 R -30 -146 L -34 -136 R 30 -156 86 -158 L 82 -130 -20 -110 -126 -56 Z, colour: indigo, reserve: 0, load: 0.55, wet: 0.45, rough: 6}
    - {line: M -130 -110 Q -108 -132 -84 -140 M -60 -154 Q -30 -172 14 -171, brush: lift, width: 13, belly: 1, reserve: 0.9, dry: 0.5}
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
    - {along: M 27 -38 R 10 -29 -12 -24 -34 -14, with: [{use: brow}]}
    - {along: M 55 -38 R 68 -29 83 -24 96 -16, with: [{use: brow}]}
    - {line: M 36 -46 Q 38 -38 36 -30 M 46 -46 Q 44 -38 46 -31, colour: brick, reserve: 0, load: 0.35, width: 2, belly: 1}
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
    - {wash: M 15 72 Q 33 75 44 72 L 51 74 56 72 69 78 Q 63 91 48 91 Q 28 89 15 72 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.6, edge: 0.1, wet: 0.2, grain: 0.7}
    - {along: M 10 68 R 20 75 37 79 51 81 61 80 71 78, with: [{use: lips}]}
    - {line: M 13 61 Q 6 66 6 75, colour: brick, reserve: 0, load: 0.7, width: 2.6, belly: 1}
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
    - {use: under-lip, at: [4, -1]}
    # The far cheek has most of it.
    - {wash: M 90 28 R 104 42 112 64 105 88 86 104 74 104 L 80 60 Z, colour: '#f8c8ac', into: '#f6c4a8', load: 0.95, edge: 0, ink: 0, rough: 0.3, wet: 0.12}
    - {glow: [94, 62, 18, 26], colour: rose with scarlet 0.2, load: 0.5}
    - {line: M 99 34 R 112 60 106 88 82 107 M 78 66 Q 74 76 79 86 M -30 66 Q -34 98 0 106, brush: pen, colour: sepia with brick 0.6, into: brick, width: 2, belly: 1, load: 0.7}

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
    - {wash: M 0 -21 R 6 -16 13 -17 14 -8 21 -3 16 4 18 13 9 14 4 21 -4 16 -13 18 -14 9 -21 3 -16 -5 -17 -14 -8 -14 Z, colour: rose with amber 0.25, load: 0.32, reserve: 0.42, edge: 1, wet: 0.32, rough: 7, grain: 0.8, ink: 0, pencil: 0}
  # The inside of the cloak and the hood, behind her.
  lining:
    - {wash: M -60 -285 L 66 -285 R 84 -200 98 -100 104 16 L -120 16 R -112 -120 -90 -230 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -60 -285 L 66 -285 R 84 -200 98 -100 104 16 L -120 16 R -112 -120 -90 -230 Z, colour: madder with sepia 0.35, into: madder with plum 0.5, load: 1.3, fade: 0.55, toward: 90, wet: 0.08, dry: 0.1, edge: 1, rough: 4, grain: 0.7, ink: 0}
    - {wash: M -24 -346 R -58 -352 -84 -340 -104 -334 -120 -308 -112 -284 -80 -268 L 60 -280 R 64 -304 38 -326 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -24 -346 R -58 -352 -84 -340 -104 -334 -120 -308 -112 -284 -80 -268 L 60 -280 R 64 -304 38 -326 Z, colour: scarlet with amber 0.3, into: madder, load: 0.75, fade: 1.4, toward: 10, dry: 0.12, edge: 1, rough: 4, ink: 0.3}
    - {wash: M -26 -342 R -58 -342 -76 -324 -50 -298 20 -290 54 -302 36 -322 Z, colour: madder with sepia 0.4, into: plum with sepia 0.5, load: 1.3, ink: 0, wet: 0.15}
  # The near side of the cloak: hanging, over a raised elbow, and pulled round her. The wind is from the right.
  cloak-near:
    - {wash: M -40 -312 R -76 -296 -102 -274 -116 -232 -132 -186 -158 -134 L -158 -134 R -166 -100 -184 -62 L -184 -62 R -178 -30 -186 16 L -112 16 R -108 -60 -98 -130 -84 -176 -56 -212 L -56 -212 R -20 -242 24 -268 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -40 -312 R -76 -296 -102 -274 -116 -232 -132 -186 -158 -134 L -158 -134 R -166 -100 -184 -62 L -184 -62 R -178 -30 -186 16 L -112 16 R -108 -60 -98 -130 -84 -176 -56 -212 L -56 -212 R -20 -242 24 -268 Z, colour: scarlet with amber 0.45, into: scarlet with rose 0.3, load: 0.66, fade: 1.05, mingle: 0.55, toward: 70, grain: 0.55, edge: 1, wet: 0.1, dry: 0.13, rough: 4.5, ink: 0}
    - {wash: M -96 -268 R -40 -270 0 -258 -60 -214 -90 -160 -108 -180 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -112 -150 R -106 -60 -112 10 -150 10 -140 -80 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -140 -70 R -116 -90 -114 14 -164 14 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {use: bloom, at: [-128, -140], stretch: [0.85, 1.5]}
    - {use: bloom, at: [-160, -30], stretch: [0.8, 1.3]}
    - {wash: M -104 -280 R -50 -266 14 -264 L -20 -244 R -56 -214 -84 -176 -104 -110 L -104 -110 R -100 -180 -72 -232 L -98 -212 L -82 -250 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {wash: M -118 -196 R -140 -110 -150 10 L -168 10 L -154 -100 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {line: M -112 -220 R -140 -150 -170 -60 M -106 -170 R -122 -90 -128 10, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.5, width: 12, belly: 1, dry: 0.42, edge: 0.3, rough: 3}
    - {line: M -98 -268 R -114 -220 -134 -168 M -156 -110 R -170 -60 -176 0, brush: lift, width: 15, belly: 1, reserve: 0.85, dry: 0.58, rough: 3}
    - {line: M -84 -262 R -100 -232 -108 -196 M -124 -170 R -142 -128 -152 -84, brush: lift, width: 4.6, belly: 1, reserve: 1, dry: 0.22, rough: 2}
    - {line: M -98 -282 R -114 -250 -121 -214 M -138 -178 R -160 -136 -166 -108 M -176 -84 R -186 -62 -181 -36 M 18 -264 R -22 -240 -54 -213 M -66 -204 R -88 -166 -102 -110 M -116 -186 R -136 -120 -146 -50, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
  cloak-elbow:
    - {wash: M -40 -312 R -76 -298 -104 -276 -134 -238 -168 -200 -178 -172 L -178 -172 R -172 -130 -184 -70 -178 -30 -188 16 L -150 16 R -152 -70 -154 -140 -148 -182 L -148 -182 R -116 -196 -84 -220 L -84 -220 R -36 -238 24 -268 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -40 -312 R -76 -298 -104 -276 -134 -238 -168 -200 -178 -172 L -178 -172 R -172 -130 -184 -70 -178 -30 -188 16 L -150 16 R -152 -70 -154 -140 -148 -182 L -148 -182 R -116 -196 -84 -220 L -84 -220 R -36 -238 24 -268 Z, colour: scarlet with amber 0.45, into: scarlet with rose 0.3, load: 0.66, fade: 1.05, mingle: 0.55, toward: 70, grain: 0.55, edge: 1, wet: 0.1, dry: 0.13, rough: 4.5, ink: 0}
    - {wash: M -96 -268 R -40 -272 0 -260 -80 -224 -130 -200 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -172 -170 R -152 -170 -152 10 -176 0 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -176 -60 R -154 -90 -152 14 -182 14 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {use: bloom, at: [-122, -232], stretch: [0.9, 0.75]}
    - {wash: M -104 -280 R -50 -266 14 -264 L -36 -240 R -84 -221 -140 -188 L -140 -188 R -110 -216 -78 -240 L -112 -234 L -84 -256 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {line: M -166 -180 R -164 -100 -170 0, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.5, width: 12, belly: 1, dry: 0.42, edge: 0.3, rough: 3}
    - {line: M -100 -270 R -130 -234 -164 -194, brush: lift, width: 15, belly: 1, reserve: 0.85, dry: 0.58, rough: 3}
    - {line: M -104 -252 R -130 -222 -156 -198 M -170 -150 R -172 -110 -177 -70, brush: lift, width: 4.6, belly: 1, reserve: 1, dry: 0.22, rough: 2}
    - {line: M -100 -284 R -122 -258 -140 -234 M -156 -218 R -176 -190 -179 -164 M 18 -264 R -36 -237 -80 -221 M -92 -215 R -120 -193 -146 -182 M -149 -174 R -154 -120 -152 -70 M -178 -110 R -186 -72 -182 -40, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
  lining-near:
    - {wash: M -80 -250 L -160 -190 L -166 16 L -60 16 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -80 -250 L -160 -190 L -166 16 L -60 16 Z, colour: madder with sepia 0.35, into: madder with plum 0.5, load: 1.3, fade: 0.55, toward: 90, wet: 0.08, dry: 0.1, edge: 1, rough: 4, grain: 0.7, ink: 0}
  # The far side: hanging, or thrown back to free her arm.
  cloak-far:
    - {wash: M 38 -312 R 62 -296 88 -282 102 -252 108 -200 120 -150 L 120 -150 R 118 -104 130 -56 124 -24 132 16 L 84 16 R 88 -50 78 -120 72 -180 54 -232 26 -266 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 38 -312 R 62 -296 88 -282 102 -252 108 -200 120 -150 L 120 -150 R 118 -104 130 -56 124 -24 132 16 L 84 16 R 88 -50 78 -120 72 -180 54 -232 26 -266 Z, colour: scarlet with rose 0.15, into: madder with plum 0.3, load: 0.72, fade: 0.9, mingle: 0.5, toward: 70, grain: 0.55, edge: 1, wet: 0.1, dry: 0.13, rough: 4.5, ink: 0}
    - {wash: M 50 -280 R 92 -270 104 -190 80 -180 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M 84 -170 R 112 -170 124 0 94 0 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {use: bloom, at: [104, -70], stretch: [0.65, 1.4]}
    - {wash: M 70 -270 R 88 -200 98 -110 104 10 L 118 10 R 108 -120 100 -200 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {line: M 100 -240 R 112 -150 124 -50, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.5, width: 12, belly: 1, dry: 0.42, edge: 0.3, rough: 3}
    - {line: M 112 -110 R 120 -50 124 10, brush: lift, width: 15, belly: 1, reserve: 0.85, dry: 0.58, rough: 3}
    - {line: M 50 -250 R 70 -200 78 -150 M 86 -100 R 92 -50 89 0, brush: lift, width: 4.6, belly: 1, reserve: 1, dry: 0.22, rough: 2}
    - {line: M 90 -284 R 104 -252 108 -214 M 114 -180 R 122 -150 120 -112 M 30 -262 R 56 -228 72 -180 M 76 -140 R 86 -70 86 -20, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
  cloak-shoulder:
    - {wash: M 38 -312 R 62 -300 84 -296 98 -282 L 98 -282 R 96 -262 84 -242 68 -226 L 68 -226 R 50 -244 26 -266 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 38 -312 R 62 -300 84 -296 98 -282 L 98 -282 R 96 -262 84 -242 68 -226 L 68 -226 R 50 -244 26 -266 Z, colour: scarlet with rose 0.15, into: madder with plum 0.3, load: 0.72, fade: 0.9, mingle: 0.5, toward: 70, grain: 0.55, edge: 1, wet: 0.1, dry: 0.13, rough: 4.5, ink: 0}
    - {wash: M 50 -290 R 70 -262 70 -230 L 88 -250 L 80 -276 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {line: M 60 -294 R 80 -288 90 -276, brush: lift, width: 4.6, belly: 1, reserve: 1, dry: 0.22, rough: 2}
    - {line: M 99 -280 R 94 -256 72 -228 M 30 -262 R 50 -242 66 -227, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
  cloak-back:
    - {wash: M 60 -290 R 98 -278 116 -220 138 -160 L 138 -160 R 142 -116 160 -70 L 160 -70 R 150 -30 156 16 L 70 16 L 60 -200 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 60 -290 R 98 -278 116 -220 138 -160 L 138 -160 R 142 -116 160 -70 L 160 -70 R 150 -30 156 16 L 70 16 L 60 -200 Z, colour: scarlet with rose 0.15, into: madder with plum 0.3, load: 0.72, fade: 0.9, mingle: 0.5, toward: 70, grain: 0.55, edge: 1, wet: 0.1, dry: 0.13, rough: 4.5, ink: 0}
    - {wash: M 70 -260 R 104 -250 120 -140 80 -110 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M 80 -150 R 112 -150 130 10 84 10 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {use: bloom, at: [132, -70], stretch: [0.8, 1.5]}
    - {wash: M 70 -250 L 100 -250 R 98 -160 112 -70 114 12 L 76 12 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {line: M 108 -220 R 128 -130 144 -50, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.5, width: 12, belly: 1, dry: 0.42, edge: 0.3, rough: 3}
    - {line: M 136 -130 R 148 -70 146 10, brush: lift, width: 15, belly: 1, reserve: 0.85, dry: 0.58, rough: 3}
    - {line: M 104 -200 R 112 -130 124 -70, brush: lift, width: 4.6, belly: 1, reserve: 1, dry: 0.22, rough: 2}
    - {line: M 118 -220 R 138 -166 142 -130 M 150 -98 R 162 -70 153 -36, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
  hood:
    - {wash: M -66 -338 R -48 -300 -16 -281 26 -273 L 24 -262 R -10 -256 -44 -262 L -44 -262 R -64 -261 -84 -272 -110 -278 -120 -298 L -120 -298 R -112 -316 -100 -322 -88 -337 -66 -338 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -66 -338 R -48 -300 -16 -281 26 -273 L 24 -262 R -10 -256 -44 -262 L -44 -262 R -64 -261 -84 -272 -110 -278 -120 -298 L -120 -298 R -112 -316 -100 -322 -88 -337 -66 -338 Z, colour: scarlet with amber 0.45, into: scarlet with rose 0.3, load: 0.66, fade: 1.05, mingle: 0.55, toward: 70, grain: 0.55, edge: 1, wet: 0.1, dry: 0.13, rough: 4.5, ink: 0}
    - {wash: M -92 -320 R -70 -286 -20 -268 L 8 -261 L -44 -264 R -84 -273 -112 -292 L -78 -286 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {line: M -72 -330 R -54 -298 -24 -279 M -100 -316 R -108 -304 -110 -294, brush: lift, width: 4.6, belly: 1, reserve: 1, dry: 0.22, rough: 2}
    - {line: M -94 -322 R -82 -296 -54 -278 M -122 -300 R -110 -277 -76 -266 M -44 -261 R -10 -255 18 -260 M -104 -326 R -90 -340 -68 -342, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
    - {oval: [27, -267, 6, 6], colour: gamboge with ochre 0.5, into: sienna, load: 1, ink: 0.7}
    - {oval: [25, -269, 1.8, 1.6], colour: white, ink: 0}
  dress:
    - {wash: M -30 -305 L 44 -305 R 64 -255 72 -200 68 -150 62 -118 L 62 -118 R 78 -60 94 16 L -98 16 R -76 -60 -54 -118 L -54 -118 R -62 -170 -70 -240 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -30 -305 L 44 -305 R 64 -255 72 -200 68 -150 62 -118 L 62 -118 R 78 -60 94 16 L -98 16 R -76 -60 -54 -118 L -54 -118 R -62 -170 -70 -240 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 3, wet: 0.04}
    - {wash: M -66 -250 L 60 -284 L 66 -236 L 30 -246 R -14 -222 -50 -180 L -62 -160 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.42, wet: 0.35, rough: 4}
    - {wash: M 50 -250 L 66 -240 R 70 -190 62 -120 L 42 -120 L 52 -180 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.42, wet: 0.55, rough: 4}
    - {wash: M 30 -108 L 62 -112 R 78 -56 92 14 L 40 14 L 44 -50 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.6, rough: 8}
    - {wash: M -50 -108 L 20 -104 R 6 -60 -10 10 L -80 10 Z, brush: drop, colour: cobalt, into: viridian, load: 0.35, wet: 0.7, grain: 0.9}
    - {glow: [70, -20, 30, 50], colour: madder, load: 0.25}
    - {line: M 20 -104 R 24 -56 22 4 M 46 -104 R 58 -56 64 4 M -4 -102 R -8 -60 -16 -10 M -30 -170 R -26 -144 -20 -122 M 4 -164 R 6 -140 8 -120, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.42, width: 10, belly: 1, dry: 0.35, rough: 3}
    - {line: M 8 -96 R 8 -50 2 10 M 34 -90 R 40 -50 42 10, brush: lift, width: 12, belly: 1, reserve: 0.9, dry: 0.5, rough: 3}
    - {line: M 28 -258 R 34 -200 33 -124, brush: lift, width: 4, belly: 1, reserve: 0.9}
    - {line: M 31 -258 R 37 -214 38 -176 M 38 -166 R 37 -140 35 -120 M 22 -100 R 27 -66 27 -36 M 48 -100 R 58 -66 62 -30 M 69 -170 R 66 -140 62 -122 M 68 -96 R 78 -60 84 -30, brush: pen, width: 1.1, belly: 1, rough: 1, dry: 0.3, load: 1}
    - {count: 4, oval: [t(39 44 45 43), t(-242 -138), 2.3, 2.5], colour: indigo, load: 0.9, ink: 0}
    - {wash: M -55 -123 R 4 -117 63 -123 L 65 -111 R 6 -104 -57 -110 Z, colour: dusk with slate 0.5, into: indigo, load: 0.6, fade: 1.6, toward: 0, rough: 2.5, dry: 0.2, wet: 0.2, ink: 0}
    - {wash: M -28 -380 L 30 -360 Q 25 -330 33 -308 L 20 -282 Q -14 -292 -29 -314 Q -20 -340 -28 -380 Z, colour: '#fce4c6', into: '#f8cfb0', load: 1, grain: 0.5, rough: 0.3, ink: 0.4}
    - {wash: M -28 -372 L 29 -360 Q 25 -330 31 -310 L 24 -302 Q 14 -316 -4 -322 Q -20 -330 -26 -344 Z, colour: rose with sienna 0.5, into: shadow with rose 0.4, reserve: 0, load: 0.6, wet: 0.22, edge: 0.4, grain: 0.7}
    - {wash: M -27 -324 Q -10 -302 20 -291 Q 16 -276 2 -273 Q -30 -284 -37 -310 Z, colour: white, into: cream with shadow 0.4, load: 0.4, ink: 0.6}
    - {wash: M 30 -320 Q 31 -302 21 -291 Q 30 -276 43 -279 Q 48 -298 39 -314 Z, colour: cream with shadow 0.5, load: 0.55, ink: 0.6}
  strap:
    - {line: M 62 -297 R 66 -280 52 -238 24 -190 -2 -142 -14 -96, at: [4, 5], colour: plum with indigo 0.4, reserve: 0, load: 0.3, width: 11, wet: 0.6}
    - {wash: M 21 -193 L -2 -155 -11 -132 -20 -96 -18 -92 -14 -90 -10 -92 -8 -96 0 -132 11 -158 32 -197 44 -217 51 -225 68 -265 72 -280 72 -289 67 -302 62 -304 57 -302 56 -297 60 -285 60 -280 54 -256 39 -222 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 21 -193 L -2 -155 -11 -132 -20 -96 -18 -92 -14 -90 -10 -92 -8 -96 0 -132 11 -158 32 -197 44 -217 51 -225 68 -265 72 -280 72 -289 67 -302 62 -304 57 -302 56 -297 60 -285 60 -280 54 -256 39 -222 Z, colour: umber with sepia 0.4, into: sienna with ochre 0.3, mingle: 0.7, load: 1.15, grain: 0.7, edge: 1, dry: 0.15, rough: 1.6, ink: 0.3}
    - {line: M 66 -280 R 52 -238 24 -190, at: [-3, -1], brush: lift, width: 2.6, belly: 1, dry: 0.4}
    - {at: [-3, -138], turn: 20, line: M -7 -6 L 7 -6 7 7 -7 7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2, ink: 0.4}
  strap-slack:
    - {line: M 62 -297 R 67 -278 64 -236 72 -196 70 -160 80 -118, at: [4, 5], colour: plum with indigo 0.4, reserve: 0, load: 0.3, width: 11, wet: 0.6}
    - {wash: M 56 -297 L 60 -284 61 -278 59 -236 60 -228 63 -220 67 -204 67 -189 64 -168 64 -160 68 -142 74 -118 76 -114 80 -112 84 -114 86 -118 79 -142 76 -160 75 -175 77 -196 70 -220 69 -236 70 -254 73 -271 72 -284 72 -288 67 -302 62 -304 57 -302 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 56 -297 L 60 -284 61 -278 59 -236 60 -228 63 -220 67 -204 67 -189 64 -168 64 -160 68 -142 74 -118 76 -114 80 -112 84 -114 86 -118 79 -142 76 -160 75 -175 77 -196 70 -220 69 -236 70 -254 73 -271 72 -284 72 -288 67 -302 62 -304 57 -302 Z, colour: umber with sepia 0.4, into: sienna with ochre 0.3, mingle: 0.7, load: 1.15, grain: 0.7, edge: 1, dry: 0.15, rough: 1.6, ink: 0.3}
    - {line: M 67 -278 R 64 -236 72 -196, at: [-3, -1], brush: lift, width: 2.6, belly: 1, dry: 0.4}
    - {at: [71, -160], turn: -6, line: M -7 -6 L 7 -6 7 7 -7 7 Z M 0 -6 V 3, colour: gamboge with ochre 0.6, load: 1, reserve: 1, width: 2.2, ink: 0.4}
  post:
    - {wash: M -58 10 L -60 -20 L -10 -22 L -6 10 Z, colour: cream, into: ochre, load: 0.7, ink: 0.6, rough: 0.6}
    - {wash: M 6 10 L 14 -20 L 52 -12 L 50 10 Z, colour: sap with cream 0.5, load: 0.7, ink: 0.6, rough: 0.6}
    - {wash: M -32 10 L -34 -14 L 18 -28 L 28 10 Z, colour: white, into: cream with shadow 0.3, load: 0.5, ink: 0.6, rough: 0.6}
    - {wash: M 5 -21 L 14 -23 L 17 -13 L 8 -11 Z, colour: madder, load: 0.7, ink: 0}
  # The origin is the middle of its mouth.
  bag:
    - {wash: M -62 0 R -4 6 62 -2 L 62 -2 R 70 36 70 70 56 84 0 88 -52 86 -68 72 -68 34 -62 0 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -62 0 R -4 6 62 -2 L 62 -2 R 70 36 70 70 56 84 0 88 -52 86 -68 72 -68 34 -62 0 Z, colour: sienna, into: umber with sepia 0.5, load: 1.3, fade: 1.05, toward: 20, grain: 0.45, edge: 1, rough: 3, dry: 0.06, ink: 0.45}
    - {glow: [36, 66, 34, 22], colour: indigo with plum 0.4, load: 0.4}
    - {line: M -60 52 R 0 62 64 48, colour: sepia with plum 0.3, reserve: 0, load: 0.8, width: 10, wet: 0.35}
    - {wash: M -64 -1 R -6 4 63 -4 L 63 -4 R 69 22 64 44 36 54 -10 58 -50 56 L -50 56 R -60 44 -69 40 L -69 40 R -68 16 -64 -1 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -64 -1 R -6 4 63 -4 L 63 -4 R 69 22 64 44 36 54 -10 58 -50 56 L -50 56 R -60 44 -69 40 L -69 40 R -68 16 -64 -1 Z, colour: ochre with sienna 0.55, into: sienna with brick 0.3, load: 1.05, fade: 1.15, mingle: 0.4, toward: 20, grain: 0.45, edge: 1, rough: 2.5, dry: 0.08, ink: 0.45}
    - {wash: M 58 2 R 30 14 10 18 36 26 24 52 60 42 Z, brush: drop, colour: umber, load: 0.55, wet: 0.6}
    - {line: M -58 7 R -34 9 -6 11 M -62 14 R -63 28 -58 40, brush: lift, width: 6, belly: 1, reserve: 0.7, dry: 0.55}
    - {along: M -48 49 Q 4 58 58 40, with: [{every: 7, when: -1..4, stroke: [0, 0, 0, 3.4], brush: pen, width: 0.9}]}
    - {wash: M -6 34 L 7 34 R 8 60 12 82 L -1 84 L -5 60 Z, colour: sepia with sienna 0.3, load: 1.25, ink: 0}
    - {line: M -8 52 L 10 51 11 65 -7 66 Z M 1 52 V 61, colour: ochre with gamboge 0.5, load: 1, reserve: 1, width: 2.4}
  bag-mouth:
    - {wash: M -62 2 R -40 -16 20 -22 62 -4 L 0 14 Z, colour: sepia, into: umber, load: 1.5, ink: 0.4}
    - {use: post, at: [22, -6], turn: 10, scale: 0.85}
  bag-open:
    - {wash: M -62 0 R -4 6 62 -2 L 62 -2 R 70 36 70 70 56 84 0 88 -52 86 -68 72 -68 34 -62 0 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -62 0 R -4 6 62 -2 L 62 -2 R 70 36 70 70 56 84 0 88 -52 86 -68 72 -68 34 -62 0 Z, colour: sienna, into: umber with sepia 0.5, load: 1.3, fade: 1.05, toward: 20, grain: 0.45, edge: 1, rough: 3, dry: 0.06, ink: 0.45}
    - {glow: [36, 66, 34, 22], colour: indigo with plum 0.4, load: 0.4}
    - {line: M -62 2 R -4 8 62 0, colour: ochre with sienna 0.4, reserve: 1, load: 0.9, width: 5, dry: 0.2}
    - {line: M -52 16 R -54 44 -46 72, brush: lift, width: 10, belly: 1, reserve: 0.5, dry: 0.6}
    - {line: M -30 16 R -22 36 -26 56 M 40 12 R 34 32 42 56, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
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
    - {at: [-50, -122], turn: -14, with: [{at: [52, 140], with: [{wash: M -150 -206 R -70 -214 10 -208 L 20 -198 R 18 -150 20 -110 L 10 -100 R -70 -98 -146 -102 L -156 -112 R -154 -160 -158 -196 Z, colour: cream, into: ochre with cream 0.5, load: 0.4, fade: 1.4, mingle: 0.5, rough: 2, edge: 1, ink: 0.65}, {wash: M -156 -130 R -136 -122 -126 -102 L -148 -103 Z, brush: glaze, colour: ochre with shadow 0.4, wet: 0.3}, {line: M -154 -186 R -142 -196 -134 -207 M -2 -208 R 6 -194 18 -188 M -92 -210 R -88 -190 -92 -170, brush: pen, width: 1.6, load: 0.45, belly: 1}, {line: M -76 -128 R -72 -140 -66 -128 -60 -138 -50 -130 -30 -134, brush: pen, colour: slate, into: slate, width: 2.6}]}]}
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
    - {wash: M -58 -196 L -58 -196 R -44 -178 -20 -164 -14 -134 -34 -110 -72 -108 -98 -130 -94 -162 -70 -180 Z, colour: ochre with amber 0.4, into: sienna, load: 1, edge: 1, rough: 1.5, ink: 0.55}
    - {oval: [-58, -143, 33, 29], colour: white, into: lime with cream 0.6, load: 0.5, ink: 0.2}
    - {line: M -58 -172 R -80 -150 -70 -122 M -56 -172 R -36 -150 -44 -122 M -58 -162 R -68 -144 -58 -128 -48 -144 -57 -160, colour: olive, reserve: 0, load: 0.6, width: 2, belly: 1}
    - {line: M -58 -192 L -66 -212 M -57 -192 L -52 -210, colour: sienna, width: 3.4, tip: 0.3}
  # Her arms, each way that they bend.
  near-to-strap:
    - {wash: M -101 -199 L -103 -148 -102 -144 -103 -141 -90 -128 -86 -129 -84 -129 -59 -133 -48 -136 -29 -145 -23 -151 -19 -158 -18 -164 -20 -173 -24 -176 -30 -178 -46 -177 -55 -180 -57 -182 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -262 -91 -250 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -101 -199 L -103 -148 -102 -144 -103 -141 -90 -128 -86 -129 -84 -129 -59 -133 -48 -136 -29 -145 -23 -151 -19 -158 -18 -164 -20 -173 -24 -176 -30 -178 -46 -177 -55 -180 -57 -182 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -262 -91 -250 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -101 -199 L -103 -148 -102 -144 -103 -141 -90 -128 -86 -129 -84 -129 -59 -133 -48 -136 -29 -145 -23 -151 -19 -158 -18 -164 -20 -173 -24 -176 -30 -178 -46 -177 -55 -180 -57 -182 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -262 -91 -250 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -100 -142 L -101 -138 -91 -129 -84 -129 -49 -136 -30 -145 -23 -152 -19 -158 -18 -163 -20 -172 -23 -176 -27 -177 -29 -176 -34 -166 -40 -159 -59 -150 -70 -147 -95 -143 -98 -143 Z M -68 -196 L -60 -192 -56 -193 -45 -250 -48 -261 -53 -266 -55 -266 -56 -264 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [-72, -220, 24, 24], colour: dusk, load: 0.45}
    - {line: M -69 -165 R -83 -153 -92 -144 M -65 -163 R -62 -152 -63 -137 M -26 -169 R -41 -168 -55 -161, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M -78 -160 R -57 -169 -39 -170 M -81 -218 R -86 -198 -89 -170, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M -102 -177 L -103 -148 -102 -144 -103 -141 -90 -128 -86 -129 -84 -129 -59 -133 -48 -136 -29 -145 -23 -151 -20 -156 M -95 -229 L -101 -194 M -57 -187 L -51 -221 M -27 -177 L -38 -178 -46 -177 M -69 -165 R -81 -155 -88 -147, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [-14, -170], turn: 68, scale: 0.47, with: [{use: fist}]}
    - {use: cuff, at: [-19, -168], turn: 72}
  near-on-hip:
    - {wash: M -163 -186 L -164 -181 -168 -175 -164 -171 -163 -166 -138 -140 -120 -128 -111 -126 -103 -126 -97 -128 -91 -134 -90 -139 -92 -145 -102 -160 -102 -164 -105 -170 -111 -174 -115 -174 -116 -176 -107 -181 -105 -187 -105 -191 -52 -242 -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -130 -228 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -163 -186 L -164 -181 -168 -175 -164 -171 -163 -166 -138 -140 -120 -128 -111 -126 -103 -126 -97 -128 -91 -134 -90 -139 -92 -145 -102 -160 -102 -164 -105 -170 -111 -174 -115 -174 -116 -176 -107 -181 -105 -187 -105 -191 -52 -242 -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -130 -228 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -163 -186 L -164 -181 -168 -175 -164 -171 -163 -166 -138 -140 -120 -128 -111 -126 -103 -126 -97 -128 -91 -134 -90 -139 -92 -145 -102 -160 -102 -164 -105 -170 -111 -174 -115 -174 -116 -176 -107 -181 -105 -187 -105 -191 -52 -242 -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -130 -228 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -126 -191 L -127 -189 -125 -188 -122 -188 -116 -185 -114 -180 -111 -179 -108 -180 -105 -187 -105 -191 -52 -242 -49 -255 -52 -265 -57 -270 -59 -270 -63 -256 -115 -205 -116 -201 -118 -195 Z M -143 -149 L -145 -149 -145 -146 -138 -139 -120 -128 -111 -126 -103 -126 -98 -127 -92 -134 -90 -139 -92 -146 -97 -154 -100 -155 -102 -148 -108 -142 -114 -140 -122 -140 -131 -142 Z M -107 -166 L -104 -166 -104 -168 -107 -172 -109 -171 -109 -168 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [-92, -232, 24, 24], colour: dusk, load: 0.45}
    - {line: M -123 -177 R -141 -180 -154 -180 M -123 -172 R -131 -163 -144 -156 M -97 -138 R -106 -149 -119 -158, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M -142 -175 R -126 -162 -111 -147 M -107 -233 R -123 -219 -143 -194, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M -144 -211 L -163 -186 -164 -181 -168 -175 -164 -171 -163 -166 -138 -139 -120 -128 -111 -126 -105 -126 M -106 -252 L -133 -225 M -111 -174 L -115 -174 -116 -176 -107 -181 -105 -187 -105 -191 -75 -220 M -91 -143 L -96 -152 -102 -159 M -123 -177 R -138 -179 -149 -179, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [-90, -128], turn: 108, scale: 0.47, with: [{use: fist}]}
    - {use: cuff, at: [-94, -131], turn: 130}
  near-folded:
    - {wash: M -92 -200 L -84 -146 -85 -142 -72 -130 -68 -131 -66 -131 -29 -134 21 -148 33 -160 34 -165 32 -174 28 -178 21 -180 13 -181 -27 -176 -35 -179 -39 -178 -41 -178 -46 -189 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -261 -91 -250 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -92 -200 L -84 -146 -85 -142 -72 -130 -68 -131 -66 -131 -29 -134 21 -148 33 -160 34 -165 32 -174 28 -178 21 -180 13 -181 -27 -176 -35 -179 -39 -178 -41 -178 -46 -189 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -261 -91 -250 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -92 -200 L -84 -146 -85 -142 -72 -130 -68 -131 -66 -131 -29 -134 21 -148 33 -160 34 -165 32 -174 28 -178 21 -180 13 -181 -27 -176 -35 -179 -39 -178 -41 -178 -46 -189 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -261 -91 -250 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -82 -144 L -83 -140 -73 -130 -29 -134 21 -148 32 -160 34 -165 31 -175 28 -178 25 -179 22 -177 21 -174 17 -168 10 -162 -40 -148 -80 -145 Z M -57 -204 L -52 -193 -51 -192 -47 -193 -46 -195 -45 -250 -48 -262 -53 -266 -55 -266 -56 -264 -57 -214 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [-67, -220, 24, 24], colour: dusk, load: 0.45}
    - {line: M -52 -168 R -65 -156 -74 -147 M -47 -165 R -45 -153 -48 -138 M 26 -171 R 11 -171 -4 -166, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M -59 -161 R -22 -170 13 -173 M -74 -218 R -75 -198 -73 -172, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M -91 -225 L -92 -200 -91 -192 M -89 -174 L -84 -146 -85 -142 -72 -130 -68 -131 -66 -131 -29 -134 -19 -137 21 -148 30 -157 M -26 -176 L -35 -179 -39 -178 -41 -178 -46 -189 -46 -225 M 26 -179 L 13 -181 -9 -178 M -52 -168 R -63 -158 -70 -149, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [38, -170], turn: 57, scale: 0.47, with: [{use: hand-limp}]}
    - {use: cuff, at: [32, -168], turn: 79}
  near-on-bag:
    - {wash: M -105 -203 L -111 -157 -114 -153 -91 -126 -83 -118 -63 -105 -55 -102 -47 -102 -41 -104 -35 -111 -34 -116 -35 -122 -40 -129 -48 -139 -48 -143 -51 -150 -58 -153 -61 -153 -70 -161 -70 -163 -68 -171 -63 -175 -60 -181 -63 -189 -45 -250 -48 -261 -56 -270 -68 -273 -80 -270 -88 -262 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -105 -203 L -111 -157 -114 -153 -91 -126 -83 -118 -63 -105 -55 -102 -47 -102 -41 -104 -35 -111 -34 -116 -35 -122 -40 -129 -48 -139 -48 -143 -51 -150 -58 -153 -61 -153 -70 -161 -70 -163 -68 -171 -63 -175 -60 -181 -63 -189 -45 -250 -48 -261 -56 -270 -68 -273 -80 -270 -88 -262 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -105 -203 L -111 -157 -114 -153 -91 -126 -83 -118 -63 -105 -55 -102 -47 -102 -41 -104 -35 -111 -34 -116 -35 -122 -40 -129 -48 -139 -48 -143 -51 -150 -58 -153 -61 -153 -70 -161 -70 -163 -68 -171 -63 -175 -60 -181 -63 -189 -45 -250 -48 -261 -56 -270 -68 -273 -80 -270 -88 -262 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -87 -127 L -89 -127 -89 -124 -83 -118 -64 -105 -55 -102 -47 -102 -42 -104 -35 -110 -34 -115 -36 -122 -41 -131 -43 -131 -46 -125 -52 -118 -58 -116 -66 -116 -74 -119 Z M -74 -188 L -79 -186 -81 -177 -80 -175 -71 -167 -69 -168 -67 -173 -63 -175 -60 -181 -63 -189 -45 -249 -48 -261 -53 -266 -55 -266 -56 -264 -74 -204 -71 -195 Z M -54 -146 L -51 -146 -50 -148 -52 -151 -55 -150 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [-75, -220, 24, 24], colour: dusk, load: 0.45}
    - {line: M -70 -163 R -87 -162 -99 -159 M -70 -156 R -78 -147 -92 -140 M -41 -114 R -49 -126 -63 -135, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M -89 -155 R -71 -140 -54 -124 M -85 -219 R -92 -200 -96 -178, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M -108 -184 L -111 -157 -114 -153 -91 -126 -83 -118 -64 -105 -55 -102 -49 -102 M -97 -232 L -105 -202 M -55 -152 L -61 -153 -70 -161 -70 -163 -68 -171 -63 -175 -60 -181 -63 -189 -54 -219 M -35 -119 L -39 -129 -46 -137 M -70 -163 R -84 -162 -95 -159, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [-34, -104], turn: 113, scale: 0.47, with: [{use: hand-flat}]}
    - {use: cuff, at: [-38, -108], turn: 131}
  near-in-bag:
    - {wash: M -52 -243 L -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -92 -265 -110 -232 -123 -187 -126 -183 -114 -169 -88 -151 -57 -138 -48 -135 -33 -139 -30 -141 -29 -145 -27 -148 -26 -150 -28 -156 -39 -168 -58 -181 -61 -188 -68 -191 -72 -190 -76 -193 -77 -195 -75 -198 -70 -200 -68 -206 -69 -211 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -52 -243 L -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -92 -265 -110 -232 -123 -187 -126 -183 -114 -169 -88 -151 -57 -138 -48 -135 -33 -139 -30 -141 -29 -145 -27 -148 -26 -150 -28 -156 -39 -168 -58 -181 -61 -188 -68 -191 -72 -190 -76 -193 -77 -195 -75 -198 -70 -200 -68 -206 -69 -211 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -52 -243 L -49 -254 -52 -266 -60 -274 -72 -277 -84 -274 -92 -265 -110 -232 -123 -187 -126 -183 -114 -169 -88 -151 -57 -138 -48 -135 -33 -139 -30 -141 -29 -145 -27 -148 -26 -150 -28 -156 -39 -168 -58 -181 -61 -188 -68 -191 -72 -190 -76 -193 -77 -195 -75 -198 -70 -200 -68 -206 -69 -211 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -116 -177 L -119 -177 -119 -174 -114 -169 -88 -151 -56 -138 -47 -135 -33 -139 -31 -141 -29 -145 -26 -148 -26 -151 -27 -156 -34 -163 -37 -162 -40 -159 -41 -155 -44 -153 -59 -149 -68 -152 -98 -165 Z M -82 -214 L -88 -210 -88 -209 -87 -206 -83 -204 -79 -205 -72 -202 -69 -203 -68 -206 -69 -211 -52 -242 -49 -253 -52 -265 -57 -270 -59 -270 -63 -256 -80 -226 -79 -220 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [-84, -226, 24, 24], colour: dusk, load: 0.45}
    - {line: M -82 -193 R -100 -191 -112 -188 M -81 -187 R -87 -177 -99 -168 M -33 -150 R -44 -160 -59 -166, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M -99 -187 R -72 -174 -47 -158 M -96 -226 R -107 -208 -105 -207, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M -117 -210 L -123 -187 -126 -183 -114 -169 -87 -151 -57 -138 -48 -135 -38 -137 M -104 -243 L -110 -232 -111 -227 M -61 -188 L -68 -191 -72 -190 -76 -193 -77 -195 -75 -198 -70 -200 -68 -206 -69 -211 -64 -221 M -28 -157 L -39 -168 -49 -175 M -82 -193 R -97 -191 -108 -188, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [-24, -142], turn: 144, scale: 0.47, with: [{use: hand-flat}]}
    - {use: cuff, at: [-29, -144], turn: 118}
  near-to-lips:
    - {wash: M -30 -214 L -44 -262 -52 -270 -64 -273 -76 -270 -84 -261 -87 -250 -71 -193 -51 -150 -44 -143 -39 -142 -35 -138 -30 -142 -24 -143 -17 -150 3 -182 21 -223 23 -232 19 -248 17 -250 12 -251 8 -254 1 -252 -9 -241 -27 -213 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -30 -214 L -44 -262 -52 -270 -64 -273 -76 -270 -84 -261 -87 -250 -71 -193 -51 -150 -44 -143 -39 -142 -35 -138 -30 -142 -24 -143 -17 -150 3 -182 21 -223 23 -232 19 -248 17 -250 12 -251 8 -254 1 -252 -9 -241 -27 -213 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -30 -214 L -44 -262 -52 -270 -64 -273 -76 -270 -84 -261 -87 -250 -71 -193 -51 -150 -44 -143 -39 -142 -35 -138 -30 -142 -24 -143 -17 -150 3 -182 21 -223 23 -232 19 -248 17 -250 12 -251 8 -254 1 -252 -9 -241 -27 -213 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -45 -152 L -51 -154 -51 -150 -44 -143 -39 -142 -36 -138 -33 -138 -30 -142 -24 -143 -17 -150 4 -182 21 -223 23 -233 20 -247 17 -250 14 -251 12 -248 12 -246 10 -237 -7 -196 -28 -164 -35 -157 -41 -156 Z M -48 -266 L -51 -266 -52 -264 -42 -229 -39 -227 -37 -228 -36 -232 -44 -261 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [-54, -221, 24, 24], colour: dusk, load: 0.45}
    - {line: M -32 -183 R -36 -165 -37 -152 M -29 -184 R -18 -178 -9 -167 M 8 -247 R -1 -236 -7 -221, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M -35 -180 R -17 -218 1 -245 M -58 -220 R -53 -201 -45 -181, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M -78 -219 L -70 -191 M -62 -174 L -51 -150 -44 -143 -39 -142 -35 -138 -30 -142 -24 -143 -17 -150 3 -182 21 -223 23 -232 21 -242 M 2 -252 L -9 -241 -20 -223 M -32 -183 R -35 -167 -36 -156, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
  near-with-onion:
    - {wash: M -97 -200 L -96 -150 -94 -142 -82 -129 -66 -133 -40 -143 -19 -157 -13 -163 -10 -172 -8 -178 -9 -180 -11 -182 -12 -187 -15 -190 -21 -191 -45 -185 -51 -187 -52 -189 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -261 -91 -250 Z, at: [4, 8], colour: dusk with plum 0.3, reserve: 0, load: 0.4, wet: 0.14, edge: 0}
    - {wash: M -97 -200 L -96 -150 -94 -142 -82 -129 -66 -133 -40 -143 -19 -157 -13 -163 -10 -172 -8 -178 -9 -180 -11 -182 -12 -187 -15 -190 -21 -191 -45 -185 -51 -187 -52 -189 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -261 -91 -250 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -97 -200 L -96 -150 -94 -142 -82 -129 -66 -133 -40 -143 -19 -157 -13 -163 -10 -172 -8 -178 -9 -180 -11 -182 -12 -187 -15 -190 -21 -191 -45 -185 -51 -187 -52 -189 -45 -250 -48 -262 -57 -270 -68 -273 -79 -270 -88 -261 -91 -250 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -91 -143 L -92 -140 -82 -130 -66 -133 -40 -143 -20 -157 -13 -163 -10 -172 -9 -180 -11 -182 -12 -187 -18 -190 -20 -189 -24 -177 -30 -171 -51 -157 -77 -147 -90 -144 Z M -55 -266 L -63 -204 -61 -201 -56 -199 -52 -200 -51 -202 -45 -250 -48 -262 -53 -266 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [-70, -220, 24, 24], colour: dusk, load: 0.45}
    - {line: M -63 -169 R -75 -155 -83 -145 M -59 -168 R -54 -157 -53 -142 M -18 -183 R -32 -179 -45 -170, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M -71 -164 R -49 -178 -29 -183 M -78 -218 R -81 -198 -82 -172, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M -94 -228 L -97 -200 -97 -194 M -96 -176 L -94 -142 -82 -129 -66 -133 -40 -143 -19 -157 -13 -163 -10 -172 M -52 -195 L -48 -222 M -20 -191 L -28 -190 -41 -186 M -63 -169 R -73 -157 -80 -148, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [-6, -186], turn: 18, scale: 0.47, stretch: [-1, 1], with: [{use: fingers}, {use: onion}, {use: thumb}]}
    - {use: cuff, at: [-11, -183], turn: 62}
  far-folded:
    - {wash: M 43 -254 L 60 -192 57 -184 60 -174 58 -174 52 -176 46 -173 43 -170 -4 -159 -13 -157 -20 -154 -25 -149 -26 -145 -24 -138 -24 -136 -20 -131 -13 -127 -4 -124 47 -129 93 -140 96 -140 109 -152 107 -157 102 -207 86 -266 78 -274 66 -277 54 -274 46 -266 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 43 -254 L 60 -192 57 -184 60 -174 58 -174 52 -176 46 -173 43 -170 -4 -159 -13 -157 -20 -154 -25 -149 -26 -145 -24 -138 -24 -136 -20 -131 -13 -127 -4 -124 47 -129 93 -140 96 -140 109 -152 107 -157 102 -207 86 -266 78 -274 66 -277 54 -274 46 -266 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M -24 -137 L -24 -135 -20 -131 -13 -127 -4 -125 47 -129 93 -140 95 -140 108 -152 102 -207 86 -265 81 -270 79 -270 78 -268 91 -220 96 -170 98 -166 85 -154 82 -154 36 -143 -15 -138 -21 -140 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [72, -224, 24, 24], colour: dusk, load: 0.45}
    - {line: M 69 -171 R 85 -164 96 -157 M 66 -166 R 68 -154 76 -142 M -19 -145 R -5 -150 11 -150, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M 67 -164 R 21 -159 -16 -149 M 68 -223 R 71 -203 78 -180, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M 18 -164 L -13 -157 -21 -152 M -18 -130 L -13 -127 -4 -124 47 -129 93 -140 96 -140 109 -152 107 -157 104 -186 M 51 -223 L 60 -192 57 -184 60 -174 58 -174 52 -176 46 -173 43 -170 35 -168 M 102 -204 L 94 -235 M 69 -171 R 83 -165 92 -159, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
  far-on-hip:
    - {wash: M 46 -244 L 100 -196 103 -187 113 -183 111 -179 102 -176 99 -170 99 -165 93 -156 89 -148 87 -142 88 -137 95 -130 100 -129 108 -129 116 -132 135 -145 143 -153 159 -174 161 -180 164 -184 160 -189 159 -194 125 -233 77 -276 66 -279 54 -276 46 -268 43 -256 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 46 -244 L 100 -196 103 -187 113 -183 111 -179 102 -176 99 -170 99 -165 93 -156 89 -148 87 -142 88 -137 95 -130 100 -129 108 -129 116 -132 135 -145 143 -153 159 -174 161 -180 164 -184 160 -189 159 -194 125 -233 77 -276 66 -279 54 -276 46 -268 43 -256 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 89 -143 L 87 -141 88 -138 96 -130 100 -129 108 -129 117 -132 135 -145 143 -153 159 -174 160 -179 164 -183 164 -186 161 -189 159 -194 156 -197 153 -197 150 -194 148 -188 132 -167 124 -159 106 -146 97 -143 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [87, -235, 24, 24], colour: dusk, load: 0.45}
    - {line: M 119 -184 R 137 -187 149 -188 M 119 -178 R 128 -170 142 -164 M 94 -141 R 102 -153 115 -163, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M 125 -182 R 107 -167 97 -151 M 88 -236 R 103 -223 125 -202, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M 70 -222 L 100 -196 103 -187 113 -183 111 -179 106 -178 M 98 -163 L 93 -156 88 -145 M 127 -231 L 100 -256 M 103 -129 L 117 -132 135 -146 143 -153 159 -174 161 -180 164 -184 160 -189 159 -194 138 -218 M 119 -184 R 134 -187 145 -187, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [88, -130], turn: -117, scale: 0.47, stretch: [-1, 1], with: [{use: fist}]}
    - {use: cuff, at: [92, -134], turn: -135}
  far-to-cap:
    - {wash: M 127 -321 L 130 -315 134 -312 135 -307 134 -304 131 -304 124 -307 118 -304 115 -299 57 -282 48 -274 45 -262 48 -251 56 -242 68 -239 125 -255 166 -273 179 -287 177 -292 173 -325 170 -335 158 -368 151 -375 145 -379 140 -380 131 -378 127 -374 125 -368 125 -359 130 -329 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 127 -321 L 130 -315 134 -312 135 -307 134 -304 131 -304 124 -307 118 -304 115 -299 57 -282 48 -274 45 -262 48 -251 56 -242 68 -239 125 -255 166 -273 179 -287 177 -292 173 -325 170 -335 158 -368 151 -375 145 -379 140 -380 131 -378 127 -374 125 -368 125 -359 130 -329 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 48 -252 L 57 -242 69 -239 79 -242 125 -255 166 -274 178 -286 173 -325 170 -335 158 -368 155 -371 152 -371 152 -369 162 -339 167 -305 168 -301 155 -287 114 -269 57 -253 50 -255 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [96, -271, 24, 24], colour: dusk, load: 0.45}
    - {line: M 138 -303 R 151 -291 162 -285 M 141 -308 R 153 -311 168 -309 M 134 -372 R 135 -357 141 -342, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M 147 -314 R 138 -348 133 -371 M 99 -283 R 118 -291 138 -296, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M 128 -324 L 127 -321 130 -315 134 -312 135 -307 134 -304 131 -304 124 -307 118 -304 115 -299 86 -291 M 99 -248 L 127 -256 M 126 -371 L 125 -359 128 -342 M 144 -264 L 166 -273 179 -287 177 -292 173 -325 170 -335 158 -368 147 -377 M 138 -303 R 149 -293 159 -288, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [134, -384], turn: -22, scale: 0.47, with: [{use: fingers}, {use: thumb}]}
    - {use: cuff, at: [135, -378], turn: -14}
  far-waving:
    - {wash: M 123 -347 L 126 -339 123 -323 113 -317 108 -317 102 -315 98 -308 57 -282 48 -274 45 -262 48 -251 56 -242 68 -239 80 -242 118 -265 152 -295 163 -307 161 -311 168 -344 169 -378 166 -387 157 -398 154 -398 148 -399 143 -398 139 -393 134 -378 129 -357 126 -354 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 123 -347 L 126 -339 123 -323 113 -317 108 -317 102 -315 98 -308 57 -282 48 -274 45 -262 48 -251 56 -242 68 -239 80 -242 118 -265 152 -295 163 -307 161 -311 168 -344 169 -378 166 -387 157 -398 154 -398 148 -399 143 -398 139 -393 134 -378 129 -357 126 -354 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 48 -252 L 57 -242 69 -239 80 -242 118 -266 152 -295 162 -306 161 -311 168 -344 169 -378 166 -386 161 -394 159 -394 158 -392 157 -358 150 -326 152 -321 141 -309 107 -279 69 -256 57 -253 50 -255 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [92, -278, 24, 24], colour: dusk, load: 0.45}
    - {line: M 122 -324 R 134 -312 144 -304 M 128 -329 R 140 -327 154 -320 M 148 -392 R 143 -379 143 -363, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M 137 -334 R 139 -368 144 -391 M 94 -292 R 111 -306 123 -312, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M 125 -352 L 123 -347 126 -339 123 -323 113 -317 108 -317 102 -315 98 -308 77 -295 M 101 -255 L 118 -265 124 -271 M 140 -395 L 136 -387 132 -368 M 137 -282 L 152 -295 163 -307 161 -311 168 -344 169 -378 166 -387 162 -393 M 122 -324 R 132 -314 142 -308, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [152, -404], turn: 8, scale: 0.47, with: [{use: hand-open}]}
    - {use: cuff, at: [151, -398], turn: 6}
  far-with-sprig:
    - {wash: M 114 -256 L 111 -239 108 -239 86 -267 78 -276 66 -279 54 -276 46 -268 43 -256 46 -244 74 -208 114 -169 123 -167 127 -164 141 -176 143 -186 150 -220 149 -256 147 -265 137 -276 133 -276 128 -277 124 -276 119 -271 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 114 -256 L 111 -239 108 -239 86 -267 78 -276 66 -279 54 -276 46 -268 43 -256 46 -244 74 -208 114 -169 123 -167 127 -164 141 -176 143 -186 150 -220 149 -256 147 -265 137 -276 133 -276 128 -277 124 -276 119 -271 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 106 -182 L 103 -182 104 -179 114 -169 123 -167 125 -165 128 -165 141 -177 150 -220 149 -256 147 -265 142 -272 139 -272 138 -270 139 -233 130 -191 116 -178 112 -181 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [85, -232, 24, 24], colour: dusk, load: 0.45}
    - {line: M 117 -208 R 121 -190 124 -177 M 120 -210 R 132 -209 145 -202 M 128 -270 R 124 -257 125 -240, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M 118 -208 R 120 -244 125 -268 M 85 -233 R 97 -218 108 -205, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M 63 -222 L 73 -208 81 -201 M 94 -189 L 114 -169 123 -167 126 -164 134 -169 141 -176 144 -186 150 -220 149 -256 147 -264 142 -271 M 120 -273 L 117 -265 112 -244 M 117 -208 R 120 -193 124 -182, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [132, -282], turn: 0, scale: 0.47, with: [{use: fingers}, {use: sprig}, {use: thumb}]}
    - {use: cuff, at: [131, -276], turn: 4}
  far-with-envelope:
    - {wash: M 43 -256 L 61 -195 83 -148 90 -141 93 -140 98 -136 103 -139 110 -141 130 -158 138 -166 151 -185 153 -194 153 -201 152 -207 145 -213 140 -214 134 -213 127 -209 118 -201 113 -202 107 -200 106 -201 86 -267 77 -276 66 -279 55 -276 46 -268 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 43 -256 L 61 -195 83 -148 90 -141 93 -140 98 -136 103 -139 110 -141 130 -158 138 -166 151 -185 153 -194 153 -201 152 -207 145 -213 140 -214 134 -213 127 -209 118 -201 113 -202 107 -200 106 -201 86 -267 77 -276 66 -279 55 -276 46 -268 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 91 -153 L 85 -149 85 -146 97 -137 100 -137 103 -139 110 -141 130 -158 138 -166 151 -185 153 -194 153 -202 152 -207 146 -213 142 -211 140 -199 127 -180 119 -172 99 -155 Z M 82 -272 L 79 -272 79 -270 95 -216 99 -214 100 -215 101 -217 86 -267 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [75, -227, 24, 24], colour: dusk, load: 0.45}
    - {line: M 105 -181 R 98 -163 95 -151 M 109 -180 R 118 -172 124 -158 M 142 -207 R 130 -199 120 -186, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M 103 -176 R 118 -196 133 -206 M 72 -226 R 78 -207 88 -179, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M 52 -225 L 63 -191 M 71 -175 L 83 -148 90 -141 99 -136 103 -139 110 -141 130 -158 138 -166 151 -185 153 -193 153 -199 M 105 -206 L 95 -238 M 137 -214 L 127 -209 120 -203 M 105 -181 R 100 -166 97 -155, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [152, -214], turn: 16, scale: 0.47, with: [{use: fingers}, {use: envelope}, {use: thumb}]}
    - {use: cuff, at: [147, -209], turn: 42}
  far-with-letter:
    - {wash: M 46 -244 L 67 -199 95 -156 102 -149 106 -148 111 -144 116 -148 122 -149 148 -175 160 -196 163 -204 162 -213 161 -219 159 -220 154 -225 149 -226 143 -224 137 -220 127 -210 123 -211 117 -208 113 -210 86 -267 77 -276 66 -279 55 -276 46 -268 43 -256 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 46 -244 L 67 -199 95 -156 102 -149 106 -148 111 -144 116 -148 122 -149 148 -175 160 -196 163 -204 162 -213 161 -219 159 -220 154 -225 149 -226 143 -224 137 -220 127 -210 123 -211 117 -208 113 -210 86 -267 77 -276 66 -279 55 -276 46 -268 43 -256 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 101 -158 L 95 -159 95 -156 102 -149 106 -148 110 -144 113 -144 116 -148 122 -149 148 -175 160 -195 163 -205 161 -218 155 -223 153 -224 149 -210 137 -189 111 -163 105 -161 Z M 85 -268 L 83 -268 82 -266 101 -226 104 -225 105 -227 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [79, -229, 24, 24], colour: dusk, load: 0.45}
    - {line: M 114 -189 R 110 -171 108 -158 M 119 -189 R 128 -182 135 -168 M 150 -219 R 139 -209 131 -196, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M 114 -185 R 128 -206 142 -217 M 77 -228 R 86 -210 99 -186, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M 56 -224 L 67 -199 71 -193 M 81 -178 L 95 -156 102 -149 106 -148 111 -144 112 -144 116 -148 122 -149 149 -175 161 -196 163 -204 162 -211 M 112 -212 L 97 -243 M 145 -225 L 137 -220 129 -212 M 114 -189 R 111 -174 110 -163, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [160, -226], turn: 18, scale: 0.47, with: [{use: fingers}, {use: long-letter}, {use: thumb}]}
    - {use: cuff, at: [156, -221], turn: 38}
  far-with-crust:
    - {wash: M 43 -256 L 57 -195 75 -148 88 -136 92 -139 102 -141 122 -151 141 -171 145 -186 144 -190 140 -194 139 -197 132 -199 119 -196 113 -198 109 -197 106 -197 101 -201 86 -267 78 -276 66 -279 54 -276 46 -267 Z, colour: white, ink: 0, rough: 1}
    - {wash: M 43 -256 L 57 -195 75 -148 88 -136 92 -139 102 -141 122 -151 141 -171 145 -186 144 -190 140 -194 139 -197 132 -199 119 -196 113 -198 109 -197 106 -197 101 -201 86 -267 78 -276 66 -279 54 -276 46 -267 Z, colour: cerulean with stone 0.3, into: cerulean with cobalt 0.5, load: 0.55, fade: 1.3, mingle: 0.5, toward: 10, grain: 0.8, edge: 1, dry: 0.12, ink: 0, rough: 2}
    - {wash: M 81 -152 L 76 -149 77 -147 88 -137 90 -137 92 -139 102 -141 122 -151 141 -171 145 -186 144 -191 140 -194 139 -197 136 -198 133 -197 130 -184 112 -166 91 -155 Z M 81 -272 L 79 -272 78 -270 90 -215 96 -211 98 -214 89 -256 86 -267 Z, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.5, wet: 0.14, rough: 4, edge: 0.4}
    - {glow: [73, -227, 24, 24], colour: dusk, load: 0.45}
    - {line: M 100 -180 R 91 -164 86 -152 M 104 -179 R 111 -169 114 -154 M 134 -192 R 121 -186 109 -175, colour: dusk with cerulean 0.3, into: shadow with plum 0.2, reserve: 0, grain: 0.8, load: 0.55, width: 7, belly: 1, dry: 0.2}
    - {line: M 96 -174 R 111 -187 124 -191 M 69 -225 R 73 -206 81 -180, brush: lift, width: 9, belly: 1, reserve: 0.85, dry: 0.5}
    - {line: M 50 -226 L 58 -193 M 64 -176 L 75 -148 82 -141 90 -136 92 -139 102 -141 123 -152 141 -170 144 -181 M 102 -200 L 93 -236 M 131 -199 L 120 -196 116 -197 M 100 -180 R 92 -166 89 -156, brush: pen, width: 1.3, belly: 1, rough: 1, dry: 0.3, load: 0.85}
    - {at: [146, -196], turn: 4, scale: 0.47, stretch: [-1, 1], with: [{use: fingers}, {use: crust}, {use: thumb}]}
    - {use: cuff, at: [141, -192], turn: 54}
  # From behind.
  back:
    - {wash: M -36 -318 R -72 -296 -98 -270 -112 -220 -130 -170 -156 -120 L -156 -120 R -164 -84 -184 -50 L -184 -50 R -178 -20 -184 16 L 112 16 R 104 -40 108 -100 100 -150 106 -190 92 -250 72 -288 34 -316 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -36 -318 R -72 -296 -98 -270 -112 -220 -130 -170 -156 -120 L -156 -120 R -164 -84 -184 -50 L -184 -50 R -178 -20 -184 16 L 112 16 R 104 -40 108 -100 100 -150 106 -190 92 -250 72 -288 34 -316 Z, colour: scarlet with amber 0.45, into: scarlet with rose 0.3, load: 0.66, fade: 1.05, mingle: 0.55, toward: 70, grain: 0.55, edge: 1, wet: 0.1, dry: 0.13, rough: 4.5, ink: 0}
    - {wash: M -20 -230 R 80 -270 96 -170 96 0 10 0 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -90 -150 R -50 -180 -60 0 -130 0 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M 50 -180 R 96 -190 104 10 30 10 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {wash: M -50 -220 R 50 -240 30 -170 -20 -160 Z, brush: drop, colour: plum, into: cobalt with dusk 0.5, load: 0.55, wet: 0.7, grain: 0.9, rough: 7}
    - {use: bloom, at: [-84, -150], stretch: [1.3, 1.8]}
    - {use: bloom, at: [56, -70], stretch: [1.3, 2]}
    - {use: bloom, at: [-140, -40], stretch: [1.1, 1.3]}
    - {wash: M -40 -190 R -70 -100 -92 10 L -56 10 L -50 -100 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {wash: M 30 -190 R 28 -90 10 10 L 48 10 L 46 -90 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {wash: M 70 -250 R 76 -150 78 -60 L 100 -100 L 100 -190 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {line: M -80 -230 R -110 -140 -150 -30 M -6 -180 R -18 -90 -30 10 M 60 -170 R 66 -80 70 10, colour: madder with scarlet 0.3, into: madder with plum 0.5, reserve: 0, load: 0.5, width: 12, belly: 1, dry: 0.42, edge: 0.3, rough: 3}
    - {line: M -88 -270 R -108 -200 -140 -130 M -110 -110 R -134 -50 -150 10 M 0 -120 R -6 -60 -14 10, brush: lift, width: 15, belly: 1, reserve: 0.85, dry: 0.58, rough: 3}
    - {line: M -74 -250 R -90 -200 -112 -150 M -34 -160 R -40 -100 -46 -40 M -150 -110 R -164 -70 -172 -30, brush: lift, width: 4.6, belly: 1, reserve: 1, dry: 0.22, rough: 2}
    - {line: M -78 -296 R -102 -266 -114 -222 M -132 -172 R -158 -122 -165 -92 M 76 -288 R 96 -246 107 -196 M 102 -160 R 109 -100 106 -56 M -42 -180 R -66 -110 -82 -40 M 30 -170 R 28 -100 20 -50, brush: pen, width: 1.5, belly: 1, rough: 1, dry: 0.3, load: 1}
    - {line: M 62 -256 R 34 -206 -6 -178, colour: plum, reserve: 0, load: 0.6, width: 20, wet: 0.6, belly: 0.7}
    - {line: M -70 -294 R -46 -240 6 -176 56 -136 84 -100, colour: umber with sepia 0.4, into: sienna, load: 1.2, width: 10, reserve: 1, dry: 0.1, rough: 2, ink: 0.3}
    - {wash: M -26 -376 L 28 -366 R 24 -336 30 -316 L -30 -314 L -24 -340 Z, colour: '#f8cfb0', into: rose with sienna 0.5, load: 0.85, toward: -60, ink: 0.3}
    - {wash: M -32 -334 R 0 -330 30 -336 L 36 -316 L -36 -314 Z, colour: white, into: cream with shadow 0.5, load: 0.5, ink: 0.5}
    - {wash: M -44 -330 R -10 -318 40 -328 L 40 -328 R 66 -300 58 -256 24 -216 -14 -188 L -14 -188 R -44 -222 -72 -268 -70 -306 -44 -330 Z, colour: white, ink: 0, rough: 1}
    - {wash: M -44 -330 R -10 -318 40 -328 L 40 -328 R 66 -300 58 -256 24 -216 -14 -188 L -14 -188 R -44 -222 -72 -268 -70 -306 -44 -330 Z, colour: scarlet with amber 0.45, into: scarlet with rose 0.3, load: 0.66, fade: 1.05, mingle: 0.55, toward: 70, grain: 0.55, edge: 1, wet: 0.1, dry: 0.13, rough: 4.5, ink: 0}
    - {wash: M 10 -290 R 56 -300 40 -240 -8 -204 Z, brush: drop, colour: scarlet with madder 0.4, into: madder with plum 0.3, load: 0.62, wet: 0.6, grain: 0.6, rough: 7}
    - {wash: M -48 -316 R -6 -304 46 -318 L 46 -318 R 34 -284 -6 -266 -40 -284 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {wash: M 54 -262 R 22 -216 -12 -192 L -12 -192 R 4 -230 30 -254 Z, colour: madder, into: plum with madder 0.3, reserve: 0, load: 0.62, fade: 0.6, toward: 90, wet: 0.3, edge: 0.9, dry: 0.1, rough: 3}
    - {line: M -54 -304 R -40 -274 -10 -258 M -66 -284 R -54 -244 -34 -216, brush: lift, width: 4.6, belly: 1, reserve: 1, dry: 0.22, rough: 2}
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
    - {wash: M 84 -90 R 66 -56 40 -30 30 10 10 40 -4 78 -30 104 -64 96 -100 60 -120 6 -112 -56 -60 -110 30 -120 Z, colour: sienna with amber 0.35, into: sepia with brick 0.45, load: 1.1, fade: 1.25, toward: 70, grain: 0.6, edge: 0.9, rough: 4, ink: 0}
    - {wash: M 70 -80 L 20 -44 L 24 -56 L -30 -20 L -30 -36 L -80 0 L -84 -20 L -116 0 L -108 -60 L 0 -110 Z, colour: sepia with madder 0.3, reserve: 0, load: 0.5, wet: 0.25, rough: 4}
    - {line: M -96 0 R -88 44 -60 82 M -56 -10 R -58 34 -46 76 M 0 -24 R -22 16 -32 64, colour: amber with ochre 0.6, reserve: 0.65, width: 9, belly: 1, dry: 0.4}
    - {line: M 50 -56 R 0 -14 -20 40 -36 96 M -30 -30 R -44 30 -44 90 M -78 -14 R -74 44 -52 92 M -120 -20 R -112 40 -74 92, brush: pen, colour: sepia with brick 0.3, width: 2, belly: 1, rough: 1}
    - {wash: M 30 14 R 18 2 4 8 3 30 14 50 28 52 Z, colour: '#f8cdb4', into: rose with amber 0.2, load: 0.9, ink: 0.4, rough: 0.3}
    - {line: M 22 18 R 12 14 12 30 20 40, colour: brick, reserve: 0, width: 4, belly: 1, load: 0.5}
    - {line: M 52 -44 R 40 0 44 40 32 78 M -112 -30 R -140 0 -150 36 M -96 60 R -116 84 -140 92, colour: sienna with brick 0.3, width: 3.6, belly: 1, load: 1.15}
    - {use: cap, at: [16, 14], turn: 5}
  shut-bag:
    - {use: post}
    - {use: bag}
  hand-to-lips:
    - {at: [16, -256], turn: 21, scale: 0.47, with: [{use: hand-limp}]}
    - {use: cuff, at: [13, -250], turn: 27}

# Each begins with the bare paper that keeps her clear of the garden.
poses:
  # Touching her cap.
  post:
    - {wash: M -130 -296 L -118 -257 -136 -195 -165 -134 -173 -98 -190 -60 -184 -25 -191 20 163 18 159 -32 168 -74 149 -119 144 -164 120 -232 129 -251 167 -271 183 -292 172 -341 127 -439 103 -451 77 -456 33 -508 -39 -500 -95 -460 -100 -430 -90 -360 -96 -348 -122 -326 -130 -308 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [2, 0]
      turn: -1
      with:
        - {use: cloak-back}
        - {use: lining}
        - {use: dress}
        - {use: far-to-cap}
        - {use: cloak-shoulder}
        - {use: strap}
        - {use: shut-bag, at: [-66, -100], turn: 5}
        - {use: near-to-strap}
        - {use: cloak-near}
        - {use: hood}
        - {use: plait}
        - {at: [1, -396], scale: 0.58, turn: -3, with: [{use: head}, {use: eyes-level}, {use: brows-up}, {use: mouth-level}]}
  # Listening.
  level:
    - {wash: M -116 -300 L -105 -261 -125 -200 -156 -139 -165 -104 -184 -67 -179 -35 -186 17 144 20 138 -22 144 -54 133 -104 136 -149 125 -198 119 -252 109 -279 86 -299 73 -324 75 -340 96 -367 106 -443 69 -502 -3 -503 -64 -471 -73 -440 -73 -394 -68 -365 -76 -352 -105 -332 -114 -317 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [6, 0]
      turn: 1
      with:
        - {use: lining}
        - {use: dress}
        - {use: cloak-far}
        - {use: strap}
        - {use: shut-bag, at: [-66, -100], turn: 5}
        - {use: near-to-strap}
        - {use: cloak-near}
        - {use: hood}
        - {use: plait}
        - {at: [5, -395], scale: 0.58, turn: 2, with: [{use: head}, {use: eyes-level}, {use: brows-level}, {use: mouth-level}]}
  # Arms folded.
  dry:
    - {wash: M -133 -286 L -119 -249 -134 -186 -160 -123 -166 -87 -181 -48 -173 -17 -176 20 86 20 176 12 169 -39 176 -80 155 -124 147 -169 98 -290 84 -303 60 -313 49 -329 49 -345 67 -384 58 -459 9 -508 -62 -492 -114 -447 -115 -415 -101 -353 -105 -341 -129 -312 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [14, 2]
      turn: -4
      with:
        - {use: cloak-back}
        - {use: lining}
        - {use: dress}
        - {use: strap}
        - {use: far-folded}
        - {use: cloak-shoulder}
        - {use: shut-bag, at: [-66, -100], turn: 5}
        - {use: near-folded}
        - {use: cloak-near}
        - {use: hood}
        - {use: plait}
        - {at: [-1, -396], scale: 0.58, turn: -7, with: [{use: head}, {use: eyes-dry}, {use: brows-dry}, {use: mouth-dry}]}
  # The laugh with a honk in it.
  glad:
    - {wash: M -125 -291 L -119 -271 -121 -257 -169 -196 -179 -165 -172 -122 -181 -63 -174 -22 -182 20 173 17 168 -33 176 -75 157 -119 153 -143 176 -191 121 -253 101 -293 71 -310 57 -324 55 -343 71 -390 55 -463 1 -507 -69 -485 -115 -434 -114 -403 -98 -353 -102 -341 -123 -310 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [12, 2]
      turn: -2
      with:
        - {use: cloak-back}
        - {use: lining-near}
        - {use: lining}
        - {use: dress}
        - {use: far-on-hip}
        - {use: cloak-shoulder}
        - {use: strap}
        - {use: shut-bag, at: [-66, -100], turn: 5}
        - {use: near-on-hip}
        - {use: cloak-elbow}
        - {use: hood}
        - {at: [-42, -358], turn: 8, with: [{use: plait, at: [42, 362]}]}
        - {at: [-10, -393], scale: 0.58, turn: -15, with: [{use: head}, {use: eyes-shut}, {use: brows-up}, {use: mouth-laughing}]}
  # Stalk and all.
  rosemary:
    - {wash: M -116 -300 L -107 -261 -128 -200 -160 -140 -169 -105 -188 -68 -184 -37 -192 16 -144 20 162 20 158 -22 169 -63 153 -112 150 -155 164 -213 165 -249 159 -272 164 -318 157 -339 159 -389 154 -394 127 -397 114 -407 109 -419 110 -437 77 -497 5 -502 -58 -473 -68 -442 -71 -396 -65 -376 -66 -363 -75 -350 -95 -342 -105 -332 -114 -317 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [0, 2]
      turn: 2
      with:
        - {use: cloak-back}
        - {use: lining}
        - {use: dress}
        - {use: strap}
        - {use: shut-bag, at: [-66, -100], turn: 5}
        - {use: near-to-strap}
        - {use: cloak-near}
        - {use: hood}
        - {use: plait}
        - {at: [7, -395], scale: 0.58, turn: 4, with: [{use: head}, {use: eyes-away}, {use: brows-dry}, {use: mouth-full}]}
        - {use: far-with-sprig}
        - {use: cloak-shoulder}
  # Passing the half with the crust.
  dinner:
    - {wash: M -136 -296 L -124 -257 -142 -195 -171 -134 -178 -100 -192 -69 -192 20 157 18 153 -32 162 -74 142 -122 139 -164 144 -178 159 -200 175 -213 192 -242 192 -295 178 -304 160 -305 144 -297 130 -280 112 -277 53 -318 49 -340 70 -380 68 -455 23 -509 -49 -499 -104 -458 -109 -427 -98 -361 -104 -347 -131 -321 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [-4, 0]
      turn: -1
      with:
        - {use: cloak-back}
        - {use: lining}
        - {use: dress}
        - {use: far-with-crust}
        - {use: cloak-shoulder}
        - {use: strap}
        - {use: shut-bag, at: [-66, -100], turn: 5}
        - {use: near-with-onion}
        - {use: cloak-near}
        - {use: hood}
        - {use: plait}
        - {at: [0, -396], scale: 0.58, turn: -5, with: [{use: head}, {use: eyes-level}, {use: brows-up}, {use: mouth-full}]}
  # Going through the bag.
  sorting:
    - {wash: M -107 -302 L -98 -273 -99 -260 -113 -229 -155 -200 -165 -123 -191 -73 -187 -45 -192 13 -110 20 154 20 153 -12 166 -50 153 -97 152 -133 192 -204 192 -359 164 -352 144 -364 140 -379 144 -398 126 -464 58 -486 -10 -472 -27 -447 -41 -402 -42 -361 -54 -350 -89 -338 -103 -320 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [-6, 6]
      turn: 5
      with:
        - {use: cloak-back}
        - {use: lining-near}
        - {use: lining}
        - {use: dress}
        - {use: far-with-letter}
        - {use: cloak-shoulder}
        - {use: strap-slack}
        - {use: bag-mouth, at: [22, -116], turn: -6}
        - {use: near-in-bag}
        - {use: bag-open, at: [22, -116], turn: -6}
        - {use: cloak-near}
        - {use: hood}
        - {at: [-36, -362], turn: -8, with: [{use: plait, at: [42, 362]}]}
        - {at: [19, -385], scale: 0.58, turn: 15, with: [{use: head}, {use: eyes-lowered}, {use: brows-up}, {use: mouth-dry}]}
  # The one that cannot go yet.
  envelope:
    - {wash: M -125 -298 L -114 -259 -133 -198 -162 -137 -171 -101 -189 -64 -183 -32 -190 20 164 20 159 -30 169 -71 151 -116 147 -157 181 -231 192 -285 192 -311 153 -327 106 -335 92 -346 88 -364 102 -434 69 -495 -2 -501 -66 -473 -77 -443 -80 -397 -74 -375 -75 -362 -84 -350 -103 -342 -115 -330 -123 -315 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [2, 0]
      turn: 0
      with:
        - {use: cloak-back}
        - {use: lining}
        - {use: dress}
        - {use: strap}
        - {use: shut-bag, at: [-66, -100], turn: 5}
        - {use: near-to-strap}
        - {use: cloak-near}
        - {use: hood}
        - {use: plait}
        - {at: [9, -392], scale: 0.58, turn: 7, with: [{use: head}, {use: eyes-level}, {use: brows-grave}, {use: mouth-grave}]}
        - {use: far-with-envelope}
        - {use: cloak-shoulder}
  # Her hand is flat on the place where it is.
  keeping:
    - {wash: M -112 -300 L -103 -261 -124 -200 -156 -140 -165 -105 -184 -68 -180 -37 -188 16 -140 20 142 20 136 -17 143 -50 133 -100 136 -144 126 -194 122 -247 112 -275 89 -296 83 -310 87 -327 104 -344 126 -416 100 -482 30 -496 -36 -474 -50 -447 -58 -401 -55 -363 -65 -351 -88 -344 -98 -336 -110 -318 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [4, 2]
      turn: 2
      with:
        - {use: lining}
        - {use: dress}
        - {use: cloak-far}
        - {use: strap-slack}
        - {use: shut-bag, at: [14, -112], turn: -4}
        - {use: near-on-bag}
        - {use: cloak-near}
        - {use: hood}
        - {at: [-39, -362], turn: -3, with: [{use: plait, at: [42, 362]}]}
        - {at: [14, -388], scale: 0.58, turn: 11, with: [{use: head}, {use: eyes-lowered}, {use: brows-grave}, {use: mouth-level}]}
  # Looking down the valley.
  away:
    - {wash: M -62 -388 L -45 -349 -45 -333 -65 -302 -89 -276 -120 -188 -152 -128 -162 -91 -183 -59 -178 -26 -185 13 -178 17 -80 20 124 20 134 0 168 -14 175 -40 161 -104 134 -110 121 -126 118 -149 126 -185 122 -212 107 -266 82 -317 85 -333 107 -364 115 -442 77 -499 6 -499 -55 -465 -63 -436 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [6, 0]
      turn: 2
      with:
        - {use: back}
        - {use: shut-bag, at: [84, -98], turn: -5}
        - {use: head-turned, at: [6, -398], scale: 0.58, turn: -4}
        - {at: [-22, -350], turn: 8, with: [{use: plait, at: [42, 362]}]}
  # She has heard what she said.
  stricken:
    - {wash: M -131 -285 L -119 -247 -136 -185 -163 -123 -170 -87 -187 -49 -180 -18 -185 20 145 20 136 -21 141 -53 127 -103 128 -147 114 -196 106 -248 94 -276 70 -295 60 -315 63 -331 78 -351 88 -426 51 -486 -21 -487 -82 -455 -91 -424 -87 -351 -94 -339 -122 -317 -130 -302 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [6, 8]
      turn: -2
      with:
        - {use: lining}
        - {use: dress}
        - {use: cloak-far}
        - {use: strap}
        - {use: shut-bag, at: [-66, -100], turn: 5}
        - {use: near-to-lips}
        - {use: cloak-near}
        - {use: hood}
        - {at: [-42, -356], turn: 0, with: [{use: plait, at: [42, 362]}]}
        - {at: [7, -387], scale: 0.58, turn: 5, with: [{use: head}, {use: eyes-grave}, {use: brows-stricken}, {use: mouth-grave}]}
        - {use: hand-to-lips}
  # Off down the lane.
  waving:
    - {wash: M -139 -286 L -125 -249 -140 -186 -166 -123 -172 -87 -187 -48 -179 -17 -182 20 80 20 170 12 163 -39 169 -81 149 -124 141 -169 108 -251 114 -269 156 -314 159 -354 152 -411 173 -470 156 -491 134 -500 112 -494 98 -466 84 -455 71 -453 54 -459 4 -509 -67 -493 -119 -447 -120 -417 -106 -353 -110 -341 -135 -312 Z, colour: white, ink: 0, rough: 5, wet: 0.035, dry: 0.12}
    - at: [8, 2]
      turn: -4
      with:
        - {use: cloak-back}
        - {use: lining}
        - {use: dress}
        - {use: far-waving}
        - {use: cloak-shoulder}
        - {use: strap}
        - {use: shut-bag, at: [-66, -100], turn: 5}
        - {use: near-to-strap}
        - {use: cloak-near}
        - {use: hood}
        - {at: [-42, -362], turn: 14, with: [{use: plait, at: [42, 362]}]}
        - {at: [0, -396], scale: 0.58, turn: -6, with: [{use: head}, {use: eyes-glad}, {use: brows-up}, {use: mouth-glad}]}

usual: level
scenes:
  01-soil:
    arrival: [post, dry, level, rosemary, envelope, keeping]
    mid: [dry, dinner, dinner, level, keeping, dry, waving]
    farewell: [away, keeping, stricken, envelope, level, post, waving]
  02-roots:
    arrival: [post, glad, dry, level, sorting, glad]
    mid: [post, keeping, away, dry, level, glad]
    farewell: [keeping, away, stricken, level, glad, sorting, dry, waving]
