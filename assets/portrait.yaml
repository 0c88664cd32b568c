# Lura beside her words, which are to the right. From -200 to 200 across and -520 to 0 down is seen.
# The head and the hands are drawn at about twice their size. A face is `head`, then eyes, brows and a mouth.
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
    - {wash: M -60 -20 L -40 -78 20 -104 74 -100 R 90 -66 96 -32 94 -6 100 24 99 48 90 76 75 101 63 119 48 126 L 60 108 R 72 86 86 60 88 34 78 20 64 22 L 58 22 R 52 2 56 -20 58 -42 36 -50 0 -48 -34 -36 Z, colour: shadow with cobalt 0.3, into: rose with shadow 0.45, reserve: 0, load: 0.33, wet: 0.14, edge: 0.4, grain: 0.7, rough: 2}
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
    - {wash: M 56 -108 R 44 -78 18 -58 -14 -48 -38 -28 -50 2 -60 30 -60 70 -68 104 -92 112 -116 84 -138 52 -141 18 -146 -16 -132 -58 -100 -95 -20 -122 Z, colour: sienna with amber 0.3, into: sepia with brick 0.42, load: 1.15, fade: 1.2, toward: 110, grain: 0.6, edge: 0.9, ink: 0, rough: 3.5}
    - {wash: M 50 -108 R 62 -76 84 -54 97 -16 L 110 -32 R 110 -66 88 -102 Z, colour: sienna with brick 0.3, into: sienna with sepia 0.6, load: 1.25, grain: 0.6, ink: 0}
    - {wash: M -60 20 R -70 8 -83 11 -85 29 -78 47 -66 57 -58 48 Z, colour: '#f8cdb4', into: rose with amber 0.2, load: 0.9, ink: 0.3, rough: 0.3}
    - {line: M -66 26 R -75 20 -77 31 -68 43, colour: brick, reserve: 0, width: 4, belly: 1, load: 0.5}
    - {wash: M -40 -30 R -54 0 -76 19 -100 34 L -106 14 R -84 -6 -62 -30 Z, colour: sienna with brick 0.3, into: sienna with sepia 0.5, load: 1.2, ink: 0, edge: 0.3}
    # The darks: under the cap, and behind the ear.
    - colour: sepia with madder 0.3
      reserve: 0
      load: 0.55
      wet: 0.2
      rough: 3
      with:
        - {wash: M 52 -100 L 20 -70 24 -80 -24 -60 -16 -70 -70 -38 -62 -52 -104 -8 -100 -28 -132 4 -128 -56 -40 -108 Z}
        - {wash: M -86 34 R -78 54 -62 64 -68 100 -88 104 -104 74 L -96 76 -112 44 -98 54 Z, load: 0.7}
    - {line: M 10 -62 Q -30 -50 -48 -20 M -34 -50 Q -62 -30 -76 -4 M -84 -20 Q -112 0 -120 36, colour: amber with ochre 0.6, reserve: 0.55, width: 6, belly: 1, load: 0.8, dry: 0.25}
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
    - {wash: M -128 -54 R -152 -72 -148 -104 -114 -134 -76 -152 -44 -172 10 -180 62 -178 90 -160 82 -128 L 0 -100 Z, colour: dusk with cerulean 0.45, into: indigo with plum 0.15, load: 0.85, fade: 1.45, toward: 35, grain: 0.6, edge: 1, rough: 3, ink: 0.5}
    - {wash: M -146 -76 R -104 -104 -78 -130 L -74 -118 R -30 -146 L -34 -136 R 30 -156 86 -158 L 82 -130 -20 -110 -126 -56 Z, colour: indigo, reserve: 0, load: 0.5, wet: 0.14, rough: 3}
    - {line: M -130 -110 Q -108 -132 -84 -140 M -60 -154 Q -30 -172 14 -171, brush: lift, width: 9, belly: 1, reserve: 0.5, dry: 0.5}
    - {wash: M -132 -66 Q -40 -132 82 -134 L 88 -106 Q -30 -104 -128 -42 Z, colour: indigo, into: indigo with plum 0.3, load: 1.3, grain: 0.5, ink: 0.4}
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

  body:
    # The lining and the hood, behind her.
    - {wash: M -60 -290 L 70 -290 Q 126 -200 146 40 L -160 40 Q -130 -200 -60 -290 Z, colour: madder with sepia 0.4, into: plum with indigo 0.35, load: 1.35, ink: 0}
    - {wash: M -30 -348 R -66 -350 -92 -336 -112 -312 -114 -286 -80 -270 20 -280 70 -290 68 -312 40 -328 Z, colour: scarlet with amber 0.2, into: madder with plum 0.3, load: 0.95, fade: 1.3, toward: 10, grain: 0.7, rough: 3, ink: 0.5}
    - {wash: M -30 -344 R -62 -340 -76 -322 -50 -300 20 -292 58 -304 40 -322 Z, colour: madder with sepia 0.4, into: plum with sepia 0.5, load: 1.35, ink: 0, wet: 0.1}
    # The dress.
    - {wash: M -30 -305 L 44 -305 R 68 -255 85 -208 82 -168 74 -134 69 -110 84 -58 102 40 L -104 40 R -80 -60 -60 -112 -76 -220 Z, colour: cerulean with cream 0.4, into: cerulean with dusk 0.4, load: 0.6, fade: 1.3, toward: 10, grain: 0.8, edge: 1, ink: 0.4}
    - colour: dusk with cerulean 0.2
      into: shadow with plum 0.2
      reserve: 0
      load: 0.42
      wet: 0.1
      rough: 4
      grain: 0.8
      with:
        - {wash: M -70 -200 L -40 -270 60 -280 84 -208 80 -160 70 -112 44 -112 54 -150 34 -126 40 -160 Q 72 -180 56 -228 Q 30 -256 0 -240 Q -40 -210 -40 -160 L -26 -116 -60 -114 Z}
        - {wash: M 68 -104 L 84 -56 100 40 56 40 Q 62 -30 48 -80 Q 44 -30 40 30 L 22 30 Q 32 -40 24 -86 L 4 -88 Q 4 -40 -6 20 L -80 20 -60 -104 Z}
    - {line: M 22 -280 R 36 -235 42 -190 36 -116 M 4 -148 Q 6 -130 12 -114 M -18 -144 Q -14 -128 -8 -114 M 62 -150 Q 60 -130 54 -116 M 48 -94 Q 60 -50 60 -14 M 22 -92 Q 28 -66 27 -40, brush: pen, width: 1.1, load: 0.65, belly: 1}
    - {count: 4, oval: [t(38 46 46 43), t(-240 -134), 2.6, 2.8], colour: cream, load: 0.7, ink: 0.7}
    - {wash: M -60 -116 Q 10 -104 70 -117 L 72 -103 Q 10 -89 -62 -102 Z, colour: dusk with slate 0.5, into: indigo, load: 0.9, toward: 0, rough: 2}
    # The neck, with the shadow of the jaw.
    - {wash: M -28 -380 L 30 -360 Q 25 -330 33 -308 L 20 -282 Q -14 -292 -29 -314 Q -20 -340 -28 -380 Z, colour: '#fce4c6', into: '#f8cfb0', load: 1, grain: 0.5, rough: 0.3, ink: 0.4}
    - {wash: M -28 -372 L 29 -360 Q 25 -330 31 -310 L 24 -302 Q 14 -316 -4 -322 Q -20 -330 -26 -344 Z, colour: rose with sienna 0.5, into: shadow with rose 0.4, reserve: 0, load: 0.6, wet: 0.22, edge: 0.4, grain: 0.7}
    - {wash: M -27 -324 Q -10 -302 20 -291 Q 16 -276 2 -273 Q -30 -284 -37 -310 Z, colour: white, into: cream with shadow 0.4, load: 0.4, ink: 0.6}
    - {wash: M 30 -320 Q 31 -302 21 -291 Q 30 -276 43 -279 Q 48 -298 39 -314 Z, colour: cream with shadow 0.5, load: 0.55, ink: 0.6}
  # Red cloth, the shadows in it, and the pen that finds its folds.
  cloak-far:
    - {wash: M 41 -310 Q 58 -300 76 -288 Q 88 -292 100 -280 Q 120 -266 124 -232 R 134 -186 148 -138 153 -84 168 -30 182 40 L 112 40 R 106 -30 96 -90 90 -170 66 -232 30 -264 Q 46 -280 41 -310 Z, colour: scarlet with madder 0.3, into: madder with plum 0.35, load: 0.9, fade: 1.2, toward: 40, grain: 0.7, edge: 1, rough: 3, ink: 0.4}
    - {wash: M 86 -272 Q 104 -240 104 -190 Q 112 -220 106 -268 Q 122 -256 124 -228 L 146 -140 152 -84 180 40 154 40 Q 144 -70 124 -150 Q 124 -60 136 40 L 120 40 Q 112 -120 86 -272 Z, colour: plum, into: dusk with plum 0.4, reserve: 0, load: 0.5, wet: 0.16, rough: 4, grain: 0.8}
    - {line: M 34 -262 R 66 -232 90 -170 96 -90 M 97 -80 Q 104 -40 110 10 M 104 -278 R 122 -250 130 -200 M 136 -186 R 150 -138 154 -96 M 122 -160 Q 140 -90 148 -20, brush: pen, width: 1.6, belly: 1, rough: 0.8}
  cloak-near:
    - {wash: M -42 -310 Q -72 -298 -98 -284 Q -126 -270 -134 -232 R -146 -190 -163 -146 -167 -96 -180 -40 -192 40 L -132 40 R -128 -50 -120 -120 -98 -178 -62 -218 -22 -246 26 -264 Q -20 -270 -42 -310 Z, colour: scarlet with amber 0.25, into: scarlet with madder 0.7, load: 0.8, fade: 1.25, toward: 70, grain: 0.7, edge: 1, rough: 3, ink: 0.4}
    - {wash: M -104 -272 R -124 -250 -134 -206 -150 -156 L -128 -190 -116 -226 -104 -214 -90 -256 Z, colour: amber with rose 0.5, load: 0.7, reserve: 0.6, wet: 0.3, dry: 0.2, rough: 5, ink: 0}
    - colour: madder
      into: plum
      reserve: 0
      load: 0.5
      wet: 0.16
      rough: 4
      grain: 0.8
      with:
        - {wash: M -112 -284 Q -50 -270 14 -260 L -24 -244 -62 -218 Q -100 -184 -118 -124 L -132 30 -154 30 Q -148 -70 -134 -130 Q -120 -190 -76 -232 Q -96 -224 -108 -204 Q -96 -240 -72 -250 Q -98 -260 -112 -284 Z}
        - {wash: M -140 -176 Q -154 -100 -160 30 L -180 30 Q -164 -90 -140 -176 Z, load: 0.4}
    - {line: M 22 -262 R -22 -246 -62 -218 -98 -178 M -92 -186 R -120 -120 -128 -50 -131 10 M -60 -240 Q -112 -204 -134 -126 M -142 -164 Q -158 -100 -160 -40 M -110 -279 R -130 -250 -140 -212 M -146 -196 R -165 -148 -169 -104, brush: pen, width: 1.6, belly: 1, load: 0.85, rough: 0.8}
    # The hood's edge lies round her shoulders.
    - {wash: M -68 -338 Q -52 -298 -18 -279 Q 2 -269 26 -268 L 24 -259 Q -10 -254 -42 -262 Q -60 -260 -80 -271 Q -108 -276 -117 -294 Q -112 -312 -98 -322 Q -90 -336 -68 -338 Z, colour: scarlet with amber 0.35, into: scarlet with madder 0.4, load: 0.72, fade: 1.3, toward: 60, grain: 0.7, edge: 1, rough: 2.5, ink: 0.45}
    - {wash: M -92 -322 Q -76 -286 -20 -268 L 10 -260 -42 -263 -80 -272 Q -102 -278 -112 -294 Q -96 -282 -76 -284 Q -90 -300 -92 -322 Z, colour: madder, into: plum, reserve: 0, load: 0.45, wet: 0.25, rough: 2.5}
    - {line: M -94 -322 Q -84 -292 -50 -276 M -116 -298 Q -104 -276 -70 -267 M -44 -262 Q -10 -254 20 -259, brush: pen, width: 1.4, belly: 1, rough: 0.8}
    - {oval: [28, -263, 6, 6], colour: gamboge with ochre 0.5, into: sienna, load: 1, ink: 0.7}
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
  strap:
    - {line: M 80 -276 Q 38 -180 -44 -84, colour: plum with indigo 0.4, reserve: 0, load: 0.35, width: 13, wet: 0.4}
    - {line: M 84 -284 Q 100 -272 106 -250 M 82 -272 Q 92 -256 92 -236 M 62 -288 Q 54 -278 44 -274, colour: plum with sepia 0.4, reserve: 0, load: 0.6, width: 2.6, belly: 1}
    - {wash: M 65 -295 Q 74 -296 81 -287 Q 40 -190 -50 -78 L -63 -86 Q 28 -196 65 -295 Z, colour: sienna with sepia 0.5, into: ochre with sienna 0.7, load: 1.1, grain: 0.7, edge: 1, dry: 0.05, ink: 0.55}
    - {line: M -18 -142 L -5 -131 -15 -118 -28 -129 Z, colour: ochre, load: 1.1, reserve: 1, width: 2.4, ink: 0.5}
  post:
    - {wash: M -58 10 L -58 -22 -8 -20 -6 10 Z, colour: cream, into: ochre, load: 0.7, ink: 0.6, rough: 0.6}
    - {wash: M 6 10 L 14 -18 52 -12 50 10 Z, colour: sap with cream 0.5, load: 0.7, ink: 0.6, rough: 0.6}
    - {wash: M -32 10 L -34 -14 18 -28 28 10 Z, colour: white, into: cream with shadow 0.3, load: 0.5, ink: 0.6, rough: 0.6}
    - {wash: M 5 -21 L 14 -23 17 -13 8 -11 Z, colour: madder, load: 0.7, ink: 0}
  # The origin is the middle of its mouth.
  bag:
    - {wash: M -68 2 Q 0 6 66 -2 Q 84 40 78 110 L -74 110 Q -84 50 -68 2 Z, colour: sienna, into: umber with plum 0.3, load: 1.15, fade: 1.2, toward: 20, grain: 0.7, ink: 0.55}
    - {line: M -68 58 Q 0 80 70 52, colour: sepia with plum 0.3, reserve: 0, load: 0.6, width: 12, wet: 0.3}
    - {wash: M -70 0 Q -40 -4 -6 4 Q 34 2 67 -5 Q 76 22 72 42 Q 66 56 40 60 Q -10 72 -54 62 Q -74 58 -75 40 Z, colour: ochre, into: sienna with brick 0.2, load: 0.9, fade: 1.1, toward: 20, grain: 0.8, edge: 1, rough: 2.5, ink: 0.6}
    - {wash: M 64 0 Q 40 16 6 18 Q 34 24 48 20 Q 46 46 20 62 Q 62 58 71 42 Z, colour: umber with plum 0.2, reserve: 0, load: 0.4, wet: 0.25, rough: 3}
    - {line: M -62 8 Q -34 6 -8 12 M -66 16 Q -70 34 -62 50, brush: lift, width: 7, belly: 1, reserve: 0.5, dry: 0.5}
    - {along: M -64 52 Q -4 72 62 46, with: [{every: 8, when: -1..5, stroke: [0, 0, 0, 4], brush: pen, width: 0.9, load: 0.7}]}
    - {wash: M -8 38 L 6 38 Q 6 70 10 100 L -5 100 Z, colour: umber with sienna 0.4, into: sepia, load: 1.1}
    - {line: M -10 56 L 9 55 10 70 -9 71 Z M 0 56 V 66, colour: ochre with gamboge 0.3, load: 1, reserve: 1, width: 2.4}
  bag-at-hip:
    - {at: [-86, -76], turn: 7, with: [{use: post}, {use: bag}]}

  # Hands have the wrist at the origin and point up.
  # The back of a hand that has closed on something.
  fist:
    - colour: '#fbdcbc'
      into: '#f5bda4'
      toward: -10
      load: 0.95
      grain: 0.5
      rough: 0.4
      ink: 0.5
      with:
        - {wash: M -20 -20 R -40 -48 -52 -80 -52 -108 -40 -116 -32 -98 -20 -70 Z}
        - {wash: M -21 20 L -22 -10 R -30 -46 -37 -84 -36 -116 -28 -134 -16 -130 L -13 -126 R -8 -140 4 -140 9 -128 L 10 -126 R 18 -133 27 -127 28 -112 L 29 -112 R 38 -114 43 -102 42 -72 34 -38 22 -8 L 22 20 Z}
    - {glow: [2, -104, 44, 30], colour: rose with scarlet 0.15, load: 0.4}
    - {wash: M 20 10 L 20 -10 Q 40 -50 41 -96 L 30 -80 Q 22 -40 6 -14 L 2 10 Z, colour: shadow with rose 0.5, reserve: 0, load: 0.4, wet: 0.3}
    - {line: M -13 -128 Q -15 -110 -15 -92 M 9 -128 Q 8 -108 6 -90 M 28 -114 Q 27 -98 24 -84, brush: pen, colour: sepia with brick 0.5, into: sepia with brick 0.5, width: 2.2, belly: 0.8, dry: 0}
  # The back of a hand at rest.
  hand:
    - colour: '#fbdcbc'
      into: '#f5bda4'
      toward: -10
      load: 0.95
      grain: 0.5
      rough: 0.4
      ink: 0.5
      with:
        - {wash: M -18 -14 R -40 -42 -52 -72 -62 -98 -54 -106 -42 -92 -26 -66 Z}
        - {wash: M -21 20 L -22 -10 R -30 -48 -34 -88 -33 -128 -24 -162 -15 -167 -11 -158 L -14 -128 R -6 -156 2 -174 11 -174 13 -162 L 8 -126 R 17 -148 25 -164 32 -161 32 -148 L 27 -116 R 37 -130 46 -138 50 -130 44 -106 38 -74 32 -38 22 -8 L 22 20 Z}
    - {glow: [4, -120, 40, 48], colour: rose with scarlet 0.15, load: 0.35}
    - {wash: M 20 10 L 20 -10 Q 36 -50 41 -96 L 28 -80 Q 22 -40 6 -14 L 2 10 Z, colour: shadow with rose 0.5, reserve: 0, load: 0.4, wet: 0.3}
    - {line: M -12 -152 Q -16 -124 -15 -96 M 11 -150 Q 6 -122 5 -94 M 30 -136 Q 24 -110 23 -88, brush: pen, colour: sepia with brick 0.5, into: sepia with brick 0.5, width: 2.2, belly: 0.8, dry: 0}
  # A hand seen from the thumb's side. What it holds goes at (-44, -130), between `fingers` and `thumb`.
  fingers:
    - colour: '#fbdcbc'
      into: '#f5bda4'
      toward: 10
      load: 0.95
      grain: 0.5
      rough: 0.4
      ink: 0.5
      with:
        - {wash: M -10 -70 R -42 -76 -62 -66 -62 -52 -42 -50 -20 -30 Z, load: 1.2}
        - {wash: M 0 -100 R -40 -102 -68 -90 -71 -75 -52 -73 -10 -60 Z, load: 1.1}
        - {wash: M 10 -116 R -28 -132 -64 -118 -73 -102 -58 -96 -10 -84 Z}
        - {wash: M -21 20 L -22 -8 R -30 -40 -16 -90 -8 -118 -22 -130 -48 -132 -56 -144 -42 -153 -8 -152 14 -132 32 -98 31 -52 22 -8 L 22 20 Z}
    - {wash: M 20 14 L 21 -10 Q 34 -60 30 -98 L 12 -130 Q 18 -70 4 -14 L 2 14 Z, colour: shadow with rose 0.5, reserve: 0, load: 0.4, wet: 0.3}
    - {glow: [-22, -124, 44, 30], colour: rose with scarlet 0.15, load: 0.35}
  thumb:
    - {wash: M -21 -8 R -35 -38 -38 -72 -45 -100 -55 -124 -48 -135 -35 -128 -20 -102 -8 -76 4 -50 0 -16 Z, colour: '#f8c8ac', into: '#fbdcbc', toward: 80, load: 0.95, grain: 0.5, rough: 0.3, edge: 0, ink: 0}
    - {line: M -22 -8 R -35 -38 -38 -72 -45 -100 -55 -124 -48 -135 -35 -128 -20 -102 -6 -76, brush: pen, colour: sepia with brick 0.5, into: sepia with brick 0.5, width: 2.2, belly: 0.8, dry: 0}
    - {oval: [-45, -123, 5, 7], colour: rose, load: 0.45, ink: 0.2}
  cuff:
    - {wash: M -16 -6 Q 0 -10 16 -6 L 19 12 Q 0 9 -19 13 Z, colour: white, into: cream with shadow 0.5, toward: 20, load: 0.55, rough: 1, ink: 0.6}
  # Her far forearm, up from the elbow to a wrist at (0, -104).
  forearm:
    - {wash: M -16 -90 L 17 -90 R 22 -66 27 -36 26 -4 10 16 -14 14 -26 -10 -22 -40 -21 -66 Z, colour: cerulean with stone 0.3, into: cerulean with dusk 0.45, load: 0.75, fade: 1.15, grain: 0.8, edge: 1, rough: 2, ink: 0.6}
    - {wash: M 6 -88 L 17 -88 26 -36 25 -4 10 15 -14 13 -22 -4 Q 0 4 6 -14 L -10 -26 10 -30 Z, colour: dusk, into: dusk with plum 0.2, reserve: 0, load: 0.42, wet: 0.15, rough: 2.5}
    - {line: M -22 -36 Q -10 -22 8 -22 M -24 -16 Q -14 -6 0 -6 M -6 -86 Q -8 -72 -4 -60, brush: pen, width: 1.1, belly: 1, load: 0.7}
    - {use: cuff, at: [0, -96]}
  # Her near arm, each way that it bends.
  arm-to-strap:
    - {line: M -70 -106 Q -30 -116 20 -170, colour: dusk, reserve: 0, load: 0.4, width: 22, wet: 0.5}
    - {use: fist, at: [-14, -165], turn: 58, scale: 0.46}
    - {wash: M -110 -240 L -56 -240 Q -58 -200 -68 -164 Q -48 -166 -30 -174 L -12 -145 R -38 -126 -70 -108 -100 -100 -119 -114 -122 -160 Z, colour: cerulean with stone 0.3, into: cerulean with dusk 0.45, load: 0.75, fade: 1.15, grain: 0.8, edge: 1, rough: 2, ink: 0.6}
    - {wash: M -116 -170 L -100 -236 -56 -238 -68 -164 -88 -140 -78 -172 Q -84 -196 -116 -150 Z M -116 -116 Q -90 -112 -76 -128 L -72 -120 -18 -154 -13 -145 -68 -109 -100 -101 Z, colour: dusk, into: dusk with plum 0.2, reserve: 0, load: 0.42, wet: 0.15, rough: 2.5}
    - {line: M -66 -172 Q -74 -150 -94 -136 M -66 -162 Q -70 -144 -78 -130 M -56 -164 Q -52 -150 -56 -138 M -112 -106 Q -90 -98 -56 -116, brush: pen, width: 1.2, belly: 1, load: 0.8}
    - {use: cuff, at: [-18, -162], turn: 58}
  sleeve-across:
    - {line: M -80 -102 Q -30 -100 10 -112, colour: dusk, reserve: 0, load: 0.4, width: 20, wet: 0.5}
    - {wash: M -110 -240 L -56 -240 Q -56 -200 -64 -158 Q -40 -152 -12 -153 L -8 -118 R -40 -110 -74 -104 -102 -106 -118 -124 -120 -166 Z, colour: cerulean with stone 0.3, into: cerulean with dusk 0.45, load: 0.75, fade: 1.15, grain: 0.8, edge: 1, rough: 2, ink: 0.6}
    - {wash: M -116 -170 L -100 -236 -56 -238 -64 -158 -88 -140 -76 -172 Q -84 -196 -116 -150 Z M -114 -122 Q -90 -114 -74 -126 L -70 -118 -10 -130 -9 -118 -72 -105 -100 -107 Z, colour: dusk, into: dusk with plum 0.2, reserve: 0, load: 0.42, wet: 0.15, rough: 2.5}
    - {line: M -62 -168 Q -72 -148 -94 -138 M -62 -156 Q -64 -140 -74 -126 M -48 -152 Q -42 -140 -46 -128 M -112 -112 Q -90 -100 -50 -108, brush: pen, width: 1.2, belly: 1, load: 0.8}
    - {use: cuff, at: [-4, -136], turn: 83}
  arm-down:
    - {use: hand, at: [-76, -84], turn: 152, scale: 0.46}
    - {wash: M -110 -240 L -56 -240 Q -66 -200 -86 -164 Q -78 -130 -64 -104 L -98 -88 R -116 -116 -132 -152 -130 -186 Z, colour: cerulean with stone 0.3, into: cerulean with dusk 0.45, load: 0.75, fade: 1.15, grain: 0.8, edge: 1, rough: 2, ink: 0.6}
    - {wash: M -124 -170 L -100 -236 -56 -238 -86 -164 -65 -104 -76 -99 -98 -150 -112 -148 -98 -166 Z, colour: dusk, into: dusk with plum 0.2, reserve: 0, load: 0.42, wet: 0.15, rough: 2.5}
    - {line: M -84 -168 Q -96 -156 -114 -156 M -86 -160 Q -94 -146 -106 -140, brush: pen, width: 1.2, belly: 1, load: 0.8}
    - {use: cuff, at: [-79, -90], turn: 154}

  # All of her but the head and the far arm.
  holding-strap: [{use: body}, {use: cloak-far}, {use: strap}, {use: arm-to-strap}, {use: cloak-near}, {use: plait}, {use: bag-at-hip}]
  at-ease: [{use: body}, {use: cloak-far}, {use: strap}, {use: bag-at-hip}, {use: arm-down}, {use: cloak-near}, {use: plait}]

poses:
  level:
    - {use: holding-strap}
    - {at: [4, -398], scale: 0.58, turn: -3, with: [{use: head}, {use: eyes-level}, {use: brows-level}, {use: mouth-level}]}
  dry:
    - {use: at-ease}
    - {at: [124, -130], turn: 6, with: [{at: [0, -102], scale: 0.46, with: [{use: fingers}, {use: thumb}]}, {use: forearm}]}
    - {at: [0, -398], scale: 0.58, turn: -8, with: [{use: head}, {use: eyes-dry}, {use: brows-dry}, {use: mouth-dry}]}
  glad:
    - {use: holding-strap}
    - {at: [6, -398], scale: 0.58, turn: 4, with: [{use: head}, {use: eyes-glad}, {use: brows-up}, {use: mouth-glad}]}
