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
    - {wash: M -60 -125 R -112 -85 -134 -25 -128 30 -108 76 -84 104 -62 92 -56 50 0 -40 Z, colour: sienna with sepia 0.45, into: sepia with plum 0.25, load: 1.25, fade: 1.15, grain: 0.6, ink: 0.4}
    - {wash: M 60 -115 R 98 -88 114 -45 113 0 106 34 98 62 84 70 70 0 Z, colour: sienna with sepia 0.6, into: sepia with plum 0.3, load: 1.3, grain: 0.6, ink: 0.3}
  skin:
    - {wash: M 72 -105 R 90 -66 96 -32 94 -6 100 24 98 50 88 80 76 106 66 126 47 135 20 131 -16 115 -47 88 -64 52 -72 0 -60 -75 0 -115 Z, colour: '#fbdfc0', into: '#f8cdb4', load: 0.85, toward: 40, grain: 0.25, edge: 0.35, rough: 0.4, ink: 0}
    # Wind and weather.
    - {glow: [-10, 48, 50, 38], colour: rose with scarlet 0.2, load: 0.62}
    - {glow: [82, 42, 18, 28], colour: rose with scarlet 0.2, load: 0.55}
    - {glow: [58, 46, 22, 18], colour: rose with scarlet 0.2, load: 0.45}
    - {glow: [46, 120, 24, 14], colour: rose, load: 0.3}
    - {glow: [2, -8, 36, 20], colour: sienna with rose 0.5, load: 0.3}
    # One cool shadow, from under the peak down the far side.
    - {wash: M -58 -30 L -40 -78 20 -104 74 -100 R 90 -66 96 -32 94 -6 99 24 97 50 87 80 75 106 65 126 47 134 L 58 118 R 66 100 80 74 88 44 82 22 66 20 L 58 22 R 52 0 58 -20 70 -40 58 -56 10 -58 -30 -48 Z, colour: shadow with rose 0.4, into: rose with shadow 0.35, reserve: 0, load: 0.42, wet: 0.1, edge: 0.5, rough: 1}
    - {wash: M -64 40 R -50 68 -24 100 14 124 L 40 134 R 18 130 -16 114 -47 87 Z, colour: sienna with rose 0.5, reserve: 0, load: 0.25, wet: 0.3, edge: 0.1}
    - {count: 9, oval: [-14..36, 24..42, 1.3..2, 1.2..1.7], colour: sienna, reserve: 0, load: 0.4..0.7}
    - {count: 3, oval: [72..90, 24..38, 1.4, 1.4], colour: sienna, reserve: 0, load: 0.55}
    - brush: pen
      colour: sepia with brick 0.4
      into: sepia with brick 0.2
      belly: 0.8
      dry: 0
      with:
        - {line: M 95 -4 R 100 24 98 50 88 80 78 102, width: 2.4}
        - {line: M 75 108 R 66 126 47 135 20 131 -12 117, width: 2.8}
        - {line: M -24 109 R -47 88 -59 66, width: 1.6, load: 0.6}
  nose:
    - {wash: M 33 58 R 46 58 62 58 71 51 L 68 61 R 60 68 46 66 Z, colour: brick with shadow 0.45, reserve: 0, load: 0.42, edge: 0.3}
    - {wash: M 24 -16 R 36 -10 39 10 34 28 26 14 Z, colour: sienna with shadow 0.4, reserve: 0, load: 0.2, wet: 0.5, edge: 0.1}
    - {glow: [60, 44, 7, 6], colour: white, reserve: 0.8}
    - brush: pen
      colour: sepia with brick 0.5
      into: sepia with brick 0.4
      belly: 0.8
      dry: 0
      with:
        - {line: M 51 0 R 54 18 62 34 71 46 69 56 58 62, width: 2.3}
        - {line: M 35 46 Q 27 54 35 60, width: 1.8, load: 0.7}
        - {line: M 39 58 Q 45 55 51 61, width: 3.6}
  hair:
    # From a parting over the far eye, swept back over the ear.
    - {wash: M 58 -104 R 40 -72 6 -50 -28 -32 -48 -4 -58 30 L -70 14 R -92 20 -108 52 L -126 20 R -128 -35 -100 -90 -20 -122 Z, colour: sienna with amber 0.15, into: sienna with sepia 0.65, load: 1.2, fade: 1.1, toward: 140, grain: 0.65, ink: 0, rough: 1.5}
    - {wash: M 52 -104 R 68 -76 88 -54 98 -20 L 106 -34 R 106 -66 88 -102 Z, colour: sienna with sepia 0.45, load: 1.25, grain: 0.6, ink: 0}
    - {wash: M -62 16 R -72 2 -86 6 -90 26 -82 48 -68 60 -60 50 Z, colour: '#f8cdb4', into: rose, load: 0.85, ink: 0.4, rough: 0.3}
    - {line: M -68 20 R -78 13 -82 26 -74 40 -68 36, colour: brick, reserve: 0, width: 3.4, belly: 1, load: 0.65}
    - colour: sepia with brick 0.3
      reserve: 0
      belly: 1
      load: 0.7
      edge: 0.2
      with:
        - {line: M 44 -90 R 10 -62 -36 -42 -66 0, width: 7}
        - {line: M -10 -78 R -56 -50 -90 -6 -106 44, width: 8}
        - {line: M -76 -56 R -108 -20 -118 24, width: 6}
        - {line: M 56 -96 R 36 -66 0 -46 -32 -26 -54 18, width: 2.4, load: 1.1}
        - {line: M -30 -52 R -62 -20 -84 0, width: 2, load: 1.1}
    # Strays.
    - colour: sienna with sepia 0.4
      reserve: 0.5
      belly: 0.9
      load: 1.2
      with:
        - {line: M -40 -26 R -52 14 -47 50 -54 82 -46 104, width: 4.4}
        - {line: M -46 -10 R -58 30 -58 62 -68 88, width: 2}
        - {line: M 54 -90 R 52 -62 38 -40, width: 2.6}
        - {line: M 104 -50 R 120 -10 114 30 120 62 112 84, width: 2.8}
        - {line: M 106 20 R 104 60 96 88 100 106, width: 2}
        - {line: M -126 -30 R -144 4 -140 40 -148 58, width: 2}
  # Head Office's, and worn on the back of the head.
  cap:
    - {wash: M -126 -52 R -146 -80 -132 -122 -78 -162 -5 -184 62 -182 92 -160 84 -128 L 0 -100 Z, colour: dusk with cerulean 0.3, into: indigo, load: 1, fade: 1.3, toward: 35, grain: 0.85, shade: 14, ink: 0.55}
    - {line: M -134 -84 R -88 -116 -20 -144 50 -156 86 -152, colour: indigo, reserve: 0, width: 11, belly: 1, load: 0.5, wet: 0.25}
    - {line: M -110 -126 R -66 -154 -6 -172, brush: lift, width: 10, belly: 1, reserve: 0.35}
    - {wash: M -130 -66 Q -40 -134 84 -136 L 90 -106 Q -30 -104 -124 -38 Z, colour: indigo, into: indigo with sepia 0.4, load: 1.35, grain: 0.6, ink: 0.4}
    - {line: M -130 -67 Q -40 -134 84 -136, colour: scarlet, width: 3.6, belly: 0.4, reserve: 0.9, load: 0.9}
    - {wash: M -34 -86 Q 26 -112 88 -112 Q 122 -106 142 -84 Q 128 -72 84 -76 Q 20 -86 -34 -86 Z, colour: indigo with sepia 0.3, into: indigo with sepia 0.6, load: 1.45, toward: 10, ink: 0.5, rough: 0.5}
    - {line: M 30 -98 Q 80 -104 118 -91, brush: lift, width: 5, belly: 1, reserve: 0.5}
    - {oval: [46, -138, 12, 14], colour: gamboge, into: amber with sienna 0.4, load: 1, shade: 4, ink: 0.6}
    - {line: M 39 -142 Q 45 -128 53 -142 M 42 -141 L 50 -142, brush: pen, width: 2}
    - {oval: [-36, -92, 4, 4], colour: gamboge with sienna 0.3, load: 1}

  eyes-level:
    - {wash: M -25 3 C -14 -14 11 -15 21 8 C 7 15 -11 16 -25 3 Z M 92 2 C 84 -13 66 -14 59 8 C 69 14 82 15 92 2 Z, colour: cream with shadow 0.4, load: 0.25, reserve: 0.85, ink: 0, rough: 0, edge: 0}
    - {wash: M 12 0 L 10 5 7 9 3 12 -3 12 -7 9 -10 5 -12 0 -10 -5 -7 -9 -3 -10 3 -9 7 -7 10 -5 Z M 83 0 L 82 5 80 9 76 11 72 11 68 9 66 5 65 0 66 -4 68 -6 72 -8 76 -9 80 -9 82 -5 Z, colour: sepia, into: olive with umber 0.5, toward: 90, load: 1.25, fade: 0.9, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 6 0 L 6 3 4 5 1 6 -1 6 -4 5 -6 3 -6 0 -6 -3 -4 -5 -1 -6 1 -6 4 -5 6 -3 Z M 79 0 L 78 3 77 5 75 6 73 6 71 5 70 3 69 0 70 -3 71 -5 73 -6 75 -6 77 -5 78 -3 Z, brush: dark, load: 1.9, rough: 0, grain: 0}
    - {line: M -30 2 L -25 3 C -14 -14 11 -15 21 8 M 97 1 L 92 2 C 84 -13 66 -14 59 8, colour: sepia, load: 1.6, width: 4.4, tip: 0.55, belly: 0.6, rough: 0.1, grain: 0.1}
    - {line: M -24 -4 C -14 -20 11 -21 22 -1 M 91 -5 C 84 -19 66 -20 58 -1 M -23 5 R -12 11 8 12 M 90 4 R 82 10 69 12, colour: brick with sepia 0.3, reserve: 0, load: 0.65, width: 1.8, belly: 0.9}
    - {count: 2, oval: [t(-4 71), -4, 2.3, 2.1], colour: white, ink: 0, edge: 0}
  eyes-dry:
    - {wash: M -25 3 C -14 -8 11 -9 21 8 C 7 14 -11 15 -25 3 Z M 92 2 C 84 -7 66 -8 59 8 C 69 13 82 14 92 2 Z, colour: cream with shadow 0.4, load: 0.25, reserve: 0.85, ink: 0, rough: 0, edge: 0}
    - {wash: M 8 1 L 7 6 4 10 0 12 -6 12 -10 10 -13 6 -14 1 -13 -4 -10 -4 -6 -5 0 -5 4 -4 7 -3 Z M 81 1 L 80 6 78 10 74 11 70 11 66 10 64 6 63 2 64 1 66 -1 70 -3 74 -4 78 -4 80 -4 Z, colour: sepia, into: olive with umber 0.5, toward: 90, load: 1.25, fade: 0.9, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 3 1 L 3 4 1 6 -2 7 -4 7 -7 6 -9 4 -9 1 -9 -2 -7 -4 -4 -5 -2 -5 1 -4 3 -2 Z M 77 1 L 76 4 75 6 73 7 71 7 69 6 67 4 67 1 67 -2 69 -3 71 -3 73 -4 75 -4 76 -2 Z, brush: dark, load: 1.9, rough: 0, grain: 0}
    - {line: M -30 2 L -25 3 C -14 -8 11 -9 21 8 M 97 1 L 92 2 C 84 -7 66 -8 59 8, colour: sepia, load: 1.6, width: 4.4, tip: 0.55, belly: 0.6, rough: 0.1, grain: 0.1}
    - {line: M -24 -4 C -14 -19 11 -20 22 -1 M 91 -5 C 84 -18 66 -19 58 -1 M -23 5 R -12 11 8 12 M 90 4 R 82 10 69 11, colour: brick with sepia 0.3, reserve: 0, load: 0.65, width: 1.8, belly: 0.9}
    - {count: 2, oval: [t(-7 69), 0, 2.3, 2.1], colour: white, ink: 0, edge: 0}
  eyes-glad:
    - {wash: M -25 4 C -14 -15 11 -16 21 8 C 7 8 -11 9 -25 4 Z M 92 3 C 84 -14 66 -15 59 8 C 69 7 82 8 92 3 Z, colour: cream with shadow 0.4, load: 0.25, reserve: 0.85, ink: 0, rough: 0, edge: 0}
    - {wash: M 12 -1 L 10 4 7 8 3 8 -3 8 -7 8 -10 4 -12 -1 -10 -6 -7 -10 -3 -10 3 -10 7 -8 10 -6 Z M 83 -1 L 82 4 80 7 76 7 72 7 68 7 66 4 65 -1 66 -5 68 -7 72 -9 76 -10 80 -9 82 -6 Z, colour: sepia, into: olive with umber 0.5, toward: 90, load: 1.25, fade: 0.9, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 6 -1 L 6 2 4 4 1 5 -1 5 -4 4 -6 2 -6 -1 -6 -4 -4 -6 -1 -7 1 -7 4 -6 6 -4 Z M 79 -1 L 78 2 77 4 75 5 73 5 71 4 70 2 69 -1 70 -4 71 -6 73 -7 75 -7 77 -6 78 -4 Z, brush: dark, load: 1.9, rough: 0, grain: 0}
    - {line: M -30 3 L -25 4 C -14 -15 11 -16 21 8 M 97 2 L 92 3 C 84 -14 66 -15 59 8, colour: sepia, load: 1.6, width: 4.4, tip: 0.55, belly: 0.6, rough: 0.1, grain: 0.1}
    - {line: M -24 -3 C -14 -21 11 -22 22 -1 M 91 -4 C 84 -20 66 -21 58 -1 M -23 5 R -12 7 8 8 M 90 4 R 82 6 69 7, colour: brick with sepia 0.3, reserve: 0, load: 0.65, width: 1.8, belly: 0.9}
    - {count: 2, oval: [t(-4 71), -5, 2.3, 2.1], colour: white, ink: 0, edge: 0}
    - {line: M -26 15 Q -6 23 12 18 M 68 18 Q 80 20 92 13, colour: brick, reserve: 0, load: 0.4, width: 2.4, belly: 1}
  eyes-away:
    - {wash: M -25 3 C -14 -12 11 -13 21 8 C 7 15 -11 16 -25 3 Z M 92 2 C 84 -11 66 -12 59 8 C 69 14 82 15 92 2 Z, colour: cream with shadow 0.4, load: 0.25, reserve: 0.85, ink: 0, rough: 0, edge: 0}
    - {wash: M 20 5 L 18 4 15 8 11 11 5 11 1 8 -2 4 -4 -1 -2 -6 1 -8 5 -7 11 -4 15 -1 Z M 89 -1 L 88 4 85 8 82 10 78 10 74 8 71 4 71 -1 71 -6 74 -7 78 -7 82 -7 85 -5 88 -3 Z, colour: sepia, into: olive with umber 0.5, toward: 90, load: 1.25, fade: 0.9, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 14 -1 L 14 2 12 4 9 5 7 5 4 4 2 2 2 -1 2 -4 4 -6 7 -6 9 -5 12 -3 14 -2 Z M 85 -1 L 84 2 83 4 81 5 78 5 77 4 75 2 75 -1 75 -4 77 -6 78 -7 81 -7 83 -6 84 -4 Z, brush: dark, load: 1.9, rough: 0, grain: 0}
    - {line: M -30 2 L -25 3 C -14 -12 11 -13 21 8 M 97 1 L 92 2 C 84 -11 66 -12 59 8, colour: sepia, load: 1.6, width: 4.4, tip: 0.55, belly: 0.6, rough: 0.1, grain: 0.1}
    - {line: M -24 -4 C -14 -19 11 -20 22 -1 M 91 -5 C 84 -18 66 -19 58 -1 M -23 5 R -12 11 8 12 M 90 4 R 82 10 69 12, colour: brick with sepia 0.3, reserve: 0, load: 0.65, width: 1.8, belly: 0.9}
    - {count: 2, oval: [t(4 76), 0, 2.3, 2.1], colour: white, ink: 0, edge: 0}
  eyes-grave:
    - {wash: M -25 6 C -14 -12 11 -13 21 8 C 7 17 -11 18 -25 6 Z M 92 5 C 84 -11 66 -12 59 8 C 69 16 82 17 92 5 Z, colour: cream with shadow 0.4, load: 0.25, reserve: 0.85, ink: 0, rough: 0, edge: 0}
    - {wash: M 12 1 L 10 6 7 10 3 13 -3 13 -7 10 -10 6 -12 1 -10 -4 -7 -7 -3 -8 3 -7 7 -6 10 -4 Z M 83 1 L 82 6 80 10 76 12 72 12 68 10 66 6 65 1 66 -3 68 -5 72 -6 76 -7 80 -6 82 -4 Z, colour: sepia, into: olive with umber 0.5, toward: 90, load: 1.25, fade: 0.9, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 6 1 L 6 4 4 6 1 7 -1 7 -4 6 -6 4 -6 1 -6 -2 -4 -4 -1 -5 1 -5 4 -4 6 -2 Z M 79 1 L 78 4 77 6 75 7 73 7 71 6 70 4 69 1 70 -2 71 -4 73 -5 75 -5 77 -4 78 -2 Z, brush: dark, load: 1.9, rough: 0, grain: 0}
    - {line: M -30 5 L -25 6 C -14 -12 11 -13 21 8 M 97 4 L 92 5 C 84 -11 66 -12 59 8, colour: sepia, load: 1.6, width: 4.4, tip: 0.55, belly: 0.6, rough: 0.1, grain: 0.1}
    - {line: M -24 -1 C -14 -18 11 -19 22 -1 M 91 -2 C 84 -17 66 -18 58 -1 M -23 8 R -12 13 8 14 M 90 7 R 82 12 69 13, colour: brick with sepia 0.3, reserve: 0, load: 0.65, width: 1.8, belly: 0.9}
    - {count: 2, oval: [t(-4 71), -3, 2.3, 2.1], colour: white, ink: 0, edge: 0}
  eyes-lowered:
    - {wash: M -25 6 C -14 -2 11 -3 21 8 C 7 16 -11 17 -25 6 Z M 92 5 C 84 -1 66 -2 59 8 C 69 15 82 16 92 5 Z, colour: cream with shadow 0.4, load: 0.25, reserve: 0.85, ink: 0, rough: 0, edge: 0}
    - {wash: M 16 7 L 14 11 11 12 7 13 1 14 -3 14 -6 12 -8 7 -6 2 -3 0 1 0 7 1 11 2 14 3 Z M 86 7 L 85 11 82 12 79 13 75 13 71 13 69 12 68 7 69 2 71 1 75 1 79 1 82 1 85 2 Z, colour: sepia, into: olive with umber 0.5, toward: 90, load: 1.25, fade: 0.9, ink: 0, rough: 0, grain: 0.1}
    - {wash: M 10 7 L 10 10 8 12 5 13 3 13 0 12 -2 10 -2 7 -2 4 0 2 3 1 5 1 8 2 10 4 Z M 82 7 L 81 10 80 12 78 13 76 13 74 12 72 10 72 7 72 4 74 2 76 1 78 1 80 2 81 4 Z, brush: dark, load: 1.9, rough: 0, grain: 0}
    - {line: M -30 5 L -25 6 C -14 -2 11 -3 21 8 M 97 4 L 92 5 C 84 -1 66 -2 59 8, colour: sepia, load: 1.6, width: 4.4, tip: 0.55, belly: 0.6, rough: 0.1, grain: 0.1}
    - {line: M -24 -1 C -14 -16 11 -17 22 -1 M 91 -2 C 84 -15 66 -16 58 -1 M -23 8 R -12 13 8 13 M 90 7 R 82 12 69 13, colour: brick with sepia 0.3, reserve: 0, load: 0.65, width: 1.8, belly: 0.9}

  eyes-shut:
    - {line: M -29 7 Q -4 -12 20 8 M 94 4 Q 78 -10 60 8, colour: sepia, load: 1.5, width: 4.6, tip: 0.6, belly: 0.7}
    - {line: M -24 16 Q -4 10 14 17 M 66 16 Q 80 10 92 14 M -29 3 L -40 -1 M -29 11 L -39 15, colour: brick, reserve: 0, load: 0.55, width: 2.2, belly: 1}

  # She is told that it is mainly the eyebrows.
  brow: [{trace: 8.4, tip: 0.4, belly: 0.55, colour: sepia with sienna 0.4, load: 1.2, dry: 0.06}]
  brows-level:
    - {along: M 23 -22 R 0 -30 -18 -30 -35 -21, with: [{use: brow}]}
    - {along: M 58 -22 R 74 -30 87 -30 96 -24, with: [{use: brow}]}
  brows-dry:
    - {along: M 23 -26 R 4 -41 -16 -43 -34 -28, with: [{use: brow}]}
    - {along: M 57 -17 R 73 -22 86 -23 96 -19, with: [{use: brow}]}
  brows-up:
    - {along: M 23 -30 R 2 -38 -17 -35 -34 -23, with: [{use: brow}]}
    - {along: M 58 -30 R 73 -38 86 -36 95 -27, with: [{use: brow}]}
  brows-grave:
    - {along: M 25 -29 R 6 -27 -15 -24 -34 -15, with: [{use: brow}]}
    - {along: M 56 -29 R 71 -27 85 -24 96 -17, with: [{use: brow}]}

  lips: [{trace: 3, belly: 0.6, colour: madder with sepia 0.55, load: 1.15, rough: 0.1}]
  under-lip: [{line: M 34 109 Q 46 113 58 107, colour: brick with shadow 0.4, reserve: 0, load: 0.4, width: 5, belly: 1}]
  mouth-level:
    - {wash: M 14 85 Q 32 83 44 79 L 51 81 57 78 73 82 Q 66 100 48 101 Q 28 100 14 85 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.65, edge: 0.2, rough: 0.2}
    - {along: M 10 82 R 20 86 38 87 51 89 62 86 75 80, with: [{use: lips}]}
    - {line: M 11 77 Q 6 81 8 87, colour: brick, reserve: 0, load: 0.55, width: 2.4, belly: 1}
    - {use: under-lip}
  mouth-dry:
    - {wash: M 12 80 Q 32 83 44 80 L 51 82 57 80 71 86 Q 64 99 48 99 Q 26 97 12 80 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.65, edge: 0.2, rough: 0.2}
    - {along: M 7 76 R 18 83 36 87 51 89 62 88 73 86, with: [{use: lips}]}
    - {line: M 10 69 Q 2 74 3 83, colour: brick, reserve: 0, load: 0.7, width: 2.6, belly: 1}
    - {use: under-lip}
  mouth-grave:
    - {wash: M 18 90 Q 32 84 44 80 L 51 82 57 80 70 88 Q 64 101 48 102 Q 30 101 18 90 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.6, edge: 0.2, rough: 0.2}
    - {along: M 15 91 R 26 89 40 88 51 90 61 88 72 89, with: [{use: lips}]}
    - {use: under-lip}
  mouth-glad:
    - {wash: M 6 77 Q 30 79 45 76 L 52 78 58 75 78 75 Q 70 105 47 105 Q 22 103 6 77 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.65, edge: 0.2, rough: 0.2}
    - {wash: M 9 78 Q 48 88 76 77 Q 66 97 47 96 Q 24 95 9 78 Z, colour: madder with sepia 0.4, load: 1.1, ink: 0, rough: 0}
    - {wash: M 17 81 Q 48 87 71 80 Q 64 93 47 93 Q 28 92 17 81 Z, colour: cream, load: 0.2, ink: 0, rough: 0}
    - {along: M 4 75 R 20 80 48 83 66 80 79 74, with: [{use: lips}]}
    - {line: M 16 60 Q 0 68 0 84, colour: brick, reserve: 0, load: 0.45, width: 2.6, belly: 1}
    - {use: under-lip, at: [0, 4]}
  mouth-laughing:
    - {wash: M 4 74 Q 30 75 45 72 L 52 74 58 71 79 72 Q 70 116 45 116 Q 18 112 4 74 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.65, edge: 0.2, rough: 0.2}
    - {wash: M 7 75 Q 48 82 77 74 Q 66 108 45 108 Q 22 105 7 75 Z, colour: madder with sepia 0.65, load: 1.35, ink: 0, rough: 0}
    - {wash: M 28 101 Q 44 92 60 101 Q 46 112 28 101 Z, colour: rose with madder 0.4, load: 0.9, ink: 0, rough: 0}
    - {wash: M 14 77 Q 48 82 73 76 L 69 85 Q 46 92 20 85 Z, colour: cream, load: 0.2, ink: 0, rough: 0}
    - {along: M 3 72 R 20 76 48 78 66 76 80 71, with: [{use: lips}]}
    - {line: M 18 56 Q -4 66 -1 88, colour: brick, reserve: 0, load: 0.5, width: 2.8, belly: 1}
  mouth-full:
    - {glow: [-6, 72, 32, 28], colour: rose, load: 0.4}
    - {wash: M 26 85 Q 38 82 47 79 L 53 81 59 79 72 84 Q 66 98 52 99 Q 36 98 26 85 Z, colour: madder with rose 0.4, into: rose with scarlet 0.15, toward: 90, reserve: 0, load: 0.7, edge: 0.2, rough: 0.2}
    - {along: M 22 82 R 34 87 46 86 56 89 74 83, with: [{use: lips}]}
    - {line: M 18 70 Q 26 82 16 96, colour: brick, reserve: 0, load: 0.65, width: 2.6, belly: 1}
    - {use: under-lip, at: [4, -1]}

  body:
    # The lining and the hood, behind her.
    - {wash: M -60 -290 L 70 -290 Q 130 -200 150 10 L -150 10 Q -130 -200 -60 -290 Z, colour: madder with plum 0.5, into: plum with sepia 0.5, load: 1.35, ink: 0}
    - {wash: M -30 -352 R -72 -350 -106 -326 -116 -292 -80 -270 20 -280 72 -292 70 -316 40 -332 Z, colour: scarlet with amber 0.2, into: madder with plum 0.3, load: 0.95, fade: 1.3, toward: 10, grain: 0.7, ink: 0.5}
    - {wash: M -30 -346 R -66 -340 -80 -322 -50 -300 20 -292 60 -306 40 -326 Z, colour: madder with plum 0.5, into: plum with sepia 0.5, load: 1.35, ink: 0}
    # The dress.
    - {wash: M -30 -305 L 44 -305 R 70 -255 90 -205 84 -160 72 -112 86 -55 98 10 L -90 10 R -72 -60 -58 -115 -70 -220 Z, colour: cerulean with stone 0.35, into: dusk with cerulean 0.5, load: 0.7, fade: 1.25, toward: 10, shade: 16, grain: 0.85, ink: 0.4}
    - {line: M 60 -180 Q 56 -145 48 -116 M -6 -170 Q -2 -140 6 -114 M 56 -96 Q 68 -50 70 4 M 26 -94 Q 32 -50 28 4, colour: dusk, reserve: 0, load: 0.4, width: 8, belly: 1, wet: 0.2}
    - {line: M 22 -285 R 36 -235 42 -190 36 -116, brush: pen, width: 1.1, load: 0.6}
    - {count: 4, oval: [t(35 45 46 43), t(-255 -140), 2.8, 3], colour: cream, load: 0.7, ink: 0.7}
    - {wash: M -60 -118 Q 10 -106 73 -118 L 75 -101 Q 10 -89 -62 -101 Z, colour: umber, into: sepia, load: 1.1, toward: 0}
    # The neck, with the shadow of the jaw.
    - {wash: M -30 -380 L 32 -360 Q 27 -330 36 -306 L 20 -278 Q -14 -290 -32 -312 Q -22 -340 -30 -380 Z, colour: '#fbdfc0', into: '#f8cdb4', load: 0.95, grain: 0.25, rough: 0.3, ink: 0.45}
    - {wash: M -28 -372 L 31 -360 Q 27 -330 34 -308 L 25 -300 Q 14 -322 -4 -330 Q -20 -340 -26 -352 Z, colour: rose with sienna 0.4, into: shadow with rose 0.3, reserve: 0, load: 0.6, wet: 0.12, edge: 0.4}
    - {wash: M -31 -322 Q -10 -300 20 -286 Q 8 -276 -2 -266 Q -30 -282 -41 -308 Z, colour: white, into: cream with shadow 0.4, load: 0.4, ink: 0.6}
    - {wash: M 33 -318 Q 32 -298 21 -286 L 44 -272 Q 50 -294 42 -312 Z, colour: cream with shadow 0.5, load: 0.55, ink: 0.6}
  cloak-far:
    - {wash: M 44 -310 Q 64 -298 90 -288 Q 116 -276 124 -236 R 138 -160 154 -80 172 10 L 104 10 R 98 -80 88 -170 66 -232 30 -262 Q 48 -280 44 -310 Z, colour: scarlet with madder 0.4, into: madder with plum 0.45, load: 0.9, fade: 1.25, toward: 30, shade: 14, grain: 0.75, ink: 0.5}
    - {line: M 92 -254 Q 112 -160 122 4 M 118 -180 Q 134 -90 150 4, colour: plum, reserve: 0, load: 0.55, width: 11, belly: 0.9, wet: 0.15}
    - {line: M 34 -260 R 66 -232 88 -170 98 -80 104 6, brush: pen, width: 1.8, belly: 0.8}
  cloak-near:
    - {wash: M -42 -310 Q -72 -300 -100 -286 Q -128 -272 -136 -226 R -150 -150 -166 -70 -184 10 L -72 10 R -64 -80 -48 -165 -20 -228 26 -262 Q -20 -268 -42 -310 Z, colour: scarlet with amber 0.32, into: scarlet with madder 0.7, load: 0.76, fade: 1.35, toward: 55, shade: 9, grain: 0.75, ink: 0.5}
    - {line: M -108 -278 Q -126 -250 -132 -190, brush: lift, width: 12, belly: 1, reserve: 0.35}
    - {glow: [-92, -250, 34, 36], colour: amber, load: 0.4, reserve: 0.3}
    - colour: madder with plum 0.5
      reserve: 0
      load: 0.5
      wet: 0.14
      grain: 0.7
      with:
        - {wash: M -62 -250 Q -90 -170 -112 6 L -84 6 Q -88 -130 -62 -250 Z}
        - {wash: M -114 -222 Q -132 -120 -164 6 L -140 6 Q -132 -110 -114 -222 Z}
        - {wash: M -12 -258 Q -48 -232 -62 -160 Q -50 -206 -28 -232 Z}
    - {line: M 22 -260 R -20 -228 -48 -165 -64 -80 -72 6 M -66 -232 Q -84 -150 -86 -70 M -118 -196 Q -130 -120 -138 -40, brush: pen, width: 1.6, belly: 0.9, load: 0.75}
    # The hood's edge lies round her shoulders.
    - {line: M -110 -280 Q -50 -244 14 -258, colour: madder with plum 0.5, reserve: 0, load: 0.6, width: 13, belly: 0.9, wet: 0.15}
    - {wash: M -72 -336 Q -54 -296 -18 -276 Q 2 -266 26 -266 L 24 -257 Q -30 -252 -72 -270 Q -104 -278 -116 -296 Q -106 -328 -72 -336 Z, colour: scarlet with amber 0.35, into: scarlet with madder 0.6, load: 0.75, fade: 1.3, toward: 50, shade: 6, grain: 0.7, ink: 0.55}
    - {line: M -92 -318 Q -74 -284 -30 -266 M -106 -300 Q -94 -286 -76 -280, colour: madder with plum 0.4, reserve: 0, load: 0.6, width: 5, belly: 1}
    - {oval: [28, -261, 7, 7], colour: gamboge, into: amber with sienna 0.4, load: 1, shade: 3, ink: 0.7}
  plait:
    - along: M -40 -366 R -52 -330 -60 -290 -60 -250 -66 -208
      with:
        - {trace: 22, tip: 0.6, at: [5, 3], colour: plum, reserve: 0, load: 0.45, wet: 0.2}
        - {trace: 21, tip: 0.5, colour: sepia, load: 1.3, reserve: 1}
        - count: 13
          on: t(0.96 0.02)
          scale: t(0.66 1.1)
          stretch: [odd(-1 1), 1]
          with:
            - {wash: M -11 15 Q -19 -2 3 -14 Q 7 2 -11 15 Z, colour: sienna with amber 0..0.2, into: sienna with sepia 0.6, load: 1.2, grain: 0.6, ink: 0.5}
    - {wash: M -71 -208 Q -80 -190 -74 -168 L -70 -178 -64 -164 -61 -178 -54 -172 Q -55 -194 -61 -208 Z, colour: sienna with sepia 0.5, into: sienna, load: 1.25, ink: 0.4}
    - {line: M -73 -208 L -59 -205 M -60 -205 Q -48 -208 -46 -196 M -60 -205 Q -54 -198 -55 -188, colour: cream, load: 0.9, reserve: 1, width: 2.4}
  strap:
    - {line: M 80 -280 Q 36 -180 -48 -84, colour: plum with indigo 0.4, reserve: 0, load: 0.4, width: 14, wet: 0.2}
    - {line: M 88 -280 Q 102 -268 108 -244 M 86 -268 Q 94 -250 94 -228, colour: plum with sepia 0.4, reserve: 0, load: 0.6, width: 3, belly: 1}
    - {wash: M 66 -298 Q 76 -298 84 -290 Q 40 -190 -50 -84 L -64 -92 Q 28 -196 66 -298 Z, colour: sienna with umber 0.6, into: ochre with sienna 0.6, load: 1.1, shade: 4, grain: 0.7, ink: 0.55}
    - {line: M -22 -142 L -8 -130 -20 -116 -34 -128 Z, colour: gamboge with ochre 0.5, load: 1.1, reserve: 1, width: 3, ink: 0.5}
  bag:
    - {wash: M -146 -84 L -142 -116 -92 -110 -94 -80 Z, colour: cream, into: ochre, load: 0.6, ink: 0.6, rough: 0.4}
    - {wash: M -120 -84 L -116 -108 -64 -120 -56 -84 Z, colour: white, into: cream, load: 0.5, ink: 0.6, rough: 0.4}
    - {wash: M -79 -113 L -69 -115 -67 -104 -77 -102 Z, colour: viridian, load: 0.9, ink: 0}
    - {wash: M -164 -84 Q -100 -96 -24 -88 Q -8 -40 -12 10 L -170 10 Q -176 -40 -164 -84 Z, colour: sienna with umber 0.5, into: umber with sepia 0.5, load: 1.1, shade: 12, grain: 0.8, ink: 0.55}
    - {wash: M -166 -86 Q -100 -98 -24 -91 Q -16 -60 -22 -34 Q -90 -12 -164 -28 Q -172 -56 -166 -86 Z, colour: ochre, into: sienna with umber 0.3, load: 0.9, toward: 30, shade: 6, dry: 0.04, grain: 0.9, ink: 0.6}
    - {along: M -160 -36 Q -92 -21 -28 -41, with: [{every: 8, stroke: [0, 0, 0, 4], brush: pen, width: 1}]}
    - {wash: M -100 -52 L -84 -52 -83 6 -99 6 Z, colour: umber, into: sepia, load: 1}
    - {line: M -103 -30 H -80 V -13 H -103 Z M -92 -30 V -18, colour: gamboge with ochre 0.5, load: 1.1, reserve: 1, width: 3}
  figure:
    - {use: body}
    - {use: cloak-far}
    - {use: cloak-near}
    - {use: strap}
    - {use: plait}
    - {use: bag}

poses:
  level:
    - {use: figure}
    - {at: [4, -406], scale: 0.56, turn: -3, with: [{use: head}, {use: eyes-level}, {use: brows-level}, {use: mouth-level}]}
  dry:
    - {use: figure}
    - {at: [0, -406], scale: 0.56, turn: -8, with: [{use: head}, {use: eyes-dry}, {use: brows-dry}, {use: mouth-dry}]}
  glad:
    - {use: figure}
    - {at: [6, -406], scale: 0.56, turn: 4, with: [{use: head}, {use: eyes-glad}, {use: brows-up}, {use: mouth-glad}]}
