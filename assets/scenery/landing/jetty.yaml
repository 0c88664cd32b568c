# Thirty-one planks, of which four want replacing. Tarred, and the darkest shape on the river.
page: 01-soil
at: [1100, 600]
depth: 80
spreads: [190, 90]
parts:
  # The origin is at the level of the deck.
  pile:
    - {wash: M -6 56 L -5.5 -34 Q 0 -38 5.5 -34 L 7 56 Z, colour: umber with sepia 0.5, into: indigo with pine 0.4, load: 0.95, fade: 1.6, toward: 90, dry: 0.08, rough: 1.3, ink: 0.3}
    - {stroke: [-3.4, -31, -3.4, -2], width: 3, belly: 0.7, colour: ochre, load: 0.6, reserve: 0.85, dry: 0.3, pencil: 0}
    - {oval: [0, -35, 5.6, 2.2], colour: white, ink: 0.3}
  wading-pile:
    - {line: M 0 56 R 3 64 -3 71 3 79 -2 88 1 100, width: 11, tip: 0.2, colour: indigo with pine 0.4, load: 0.7, reserve: 0, wet: 0.2, dry: 0.15, rough: 2, pencil: 0}
    - {use: pile}
    - {line: M -18 55 Q 0 63 19 55, width: 2.2, belly: 1, brush: lift, dry: 0}
draw:
  - {wash: M 40 112 L -145 -39 -160 -26 -126 -10 -124 11 -83 30 -84 54 -32 75 -23 100 Z, colour: pine with dusk 0.6, into: cobalt, load: 0.5, reserve: 0, wet: 0.4, rough: 4}
  - {use: pile, at: [-95, -74], scale: 0.46, turn: -4..4}
  - {use: pile, at: [-58, -57], scale: 0.53, turn: -4..4}
  - {use: pile, at: [-13, -35], scale: 0.61, turn: -4..4}
  - {use: pile, at: [43, -9], scale: 0.72, turn: -4..4}
  - {wash: M 50 68 L -145 -61 -145 -46 44 112 Z, colour: indigo, into: pine with dusk 0.5, load: 0.6, reserve: 0, wet: 0.35, rough: 3}
  - {line: M -145 -56 L -116 -14 M -145 -38 L -116 -36 M -116 -36 L -80 14 M -116 -15 L -80 -11 M -80 -11 L -35 49 M -80 13 L -35 19 M -35 19 L 21 93 M -35 48 L 21 58, width: 3, brush: dark, load: 1.1, dry: 0.15, pencil: 0.6}
  - wash: M 50 68 L -145 -61 -95 -74 150 42 Z
    colour: dusk with umber 0.5
    into: umber with sienna 0.25
    load: 1.15
    fade: 0.8
    toward: 35
    mingle: 0.35
    grain: 0.8
    dry: 0.06
    rough: 2
    ink: 0.3
    with:
      - {foliage: [0, 0, 18, 5], count: 5, inside: true, dab: 6, brush: drop, colour: sienna or dusk, load: 0.35}
  - {line: M 35 61 L 105 42 M 13 46 L 90 26 M -7 33 L 60 15 M -24 21 L 47 3 M -40 11 L 28 -7 M -54 1 L -6 -12 M -67 -8 L -23 -19 M -79 -16 L -14 -33 M -90 -23 L -43 -35 M -100 -30 L -55 -41 M -109 -36 L -48 -52 M -118 -41 L -71 -54 M -126 -47 L -72 -61 M -133 -52 L -89 -63 M -140 -56 L -94 -68, width: 1.3, colour: sepia, into: indigo, load: 0.9, reserve: 0, dry: 0.2, pencil: 0.6}
  # Frost on the planks' edges.
  - {line: M 34 50 L 111 30 M 37 30 L 82 19 M 12 20 L 63 6 M -26 14 L 45 -4 M -26 0 L 15 -11 M -56 -5 L 12 -22 M -57 -16 L -7 -29 M -59 -26 L -22 -36 M -70 -33 L -41 -40 M -83 -38 L -52 -46 M -90 -45 L -54 -54 M -116 -46 L -78 -55 M -122 -51 L -73 -64 M -125 -57 L -88 -67 M -135 -61 L -98 -70, width: 1.8, belly: 0.8, colour: cream, load: 0.4, reserve: 0.7, dry: 0.35, pencil: 0.3}
  - {wash: M 61 33 L 107 22 89 17 50 27 Z M -30 15 L 6 6 -8 2 -38 10 Z M -44 -19 L -2 -30 -14 -33 -50 -23 Z M -112 -39 L -77 -48 -85 -50 -116 -42 Z, brush: dark, rough: 0.4}
  - {wash: M 50 68 L -145 -61 -145 -54 50 82 Z, brush: dark, load: 1.5, rough: 1.4}
  - {line: M 50 68 L -145 -61, width: 2.2, tip: 0.5, colour: ochre, load: 0.5, reserve: 0.85, dry: 0.35}
  - {use: wading-pile, at: [-146, -61], scale: 0.50, turn: -4..4}
  - {use: wading-pile, at: [-118, -41], scale: 0.57, turn: -4..4}
  - {use: wading-pile, at: [-82, -17], scale: 0.67, turn: -4..4}
  - {use: wading-pile, at: [-38, 12], scale: 0.78, turn: -4..4}
  - {use: wading-pile, at: [8, 42], scale: 0.76, turn: -4..4}
  # A gull has the last post.
  - at: [-146, -79]
    with:
      - {line: M -1 0 V -5 M 2 0 V -5, brush: pen}
      - {wash: M -11 -14 L -7 -17 Q -2 -19 -1 -12 L 12 -7 Q 0 -1 -5 -7 L -7 -13 Z, colour: white, ink: 0.6, rough: 0.2}
      - {leaf: [-2, -10, 14, -7], width: 4.4, colour: slate, into: indigo, load: 0.8}
  # The sun clears the bakery and finds the near planks.
  - {foliage: [58, 26, 44, 11], turn: 14, dab: 8, loose: 0.4, colour: amber with ochre 0.5, load: 0.5, reserve: 0.45, wet: 0.5, dry: 0.2, pencil: 0}
