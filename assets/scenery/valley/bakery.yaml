# Odile's, seen from the lane. The door and the shop window are left clear for what comes back.
shown: ground
at: [680, 312]
draw:
  - {wash: M 40 0 L 102 -10 R 128 -6 142 2 110 9 60 8 Z, brush: shadow, load: 0.5, wet: 0.4, rough: 4}
  # The lean-to in the yard, then the shaded gable, then the sunny front.
  - {wash: M -122 -2 V -40 L -84 -56 V 0 Z, brush: plaster, colour: ochre with stone 0.5, into: shadow, load: 0.6}
  - {wash: M -128 -38 L -84 -60 V -53 L -126 -34 Z, colour: slate, load: 0.9}
  - {wash: M 62 0 V -100 L 83 -146 102 -104 V -9 Z, colour: shadow with stone 0.3, into: shadow with ochre 0.55, load: 0.7, fade: 0.85, toward: 90, grain: 0.5, ink: 0.45}
  - {use: window, at: [83, -84], stretch: [0.45, 0.7], turn: -2}
  - wash: M -86 0 L -85 -100 H 62 V 0 Z
    brush: plaster
    ink: 0.45
    with:
      - {foliage: [0, 0, 8..18, 4..8], count: 7, inside: true, dab: 5, brush: scumble, colour: ochre or sienna, dry: 0.45, load: 0.25}
      - {box: [0, 0, 7, 2.6], count: 12, inside: true, scale: 0.8, colour: brick, load: 0.2..0.45, reserve: 0}
  - {use: stone, count: 11, at: [t(-79 55), -3.5], scale: 0.46}
  - {wash: M -85 -100 H 62 V -88 R 20 -90 -40 -89 -85 -91 Z, brush: shadow, toward: 90, load: 0.9}
  - wash: M -94 -97 L -70 -144 Q 6 -140 83 -147 L 66 -96 Q -14 -93 -94 -97 Z
    colour: sienna with amber 0.35
    into: brick with shadow 0.35
    load: 0.52
    fade: 1.25
    mingle: 0.6
    grain: 0.7
    dry: 0.2
    wet: 0.06
    ink: 0.5
    with:
      - {box: [-4, -2, 7, 4], count: 36, inside: true, colour: madder or umber or ochre or olive, load: 0.12..0.36, reserve: 0.15, rough: 0.7, wet: 0..0.4}
  - {stroke: [t(-72 -88), t(-135 -104), t(77 67), t(-137 -104)], count: 5, width: 1, bend: 0.025, colour: sepia with madder 0.4, load: 0.4, reserve: 0, dry: 0.45, pencil: 0.4, rough: 0.8}
  - {line: M 65 -96 L 83 -148 105 -101, width: 2.2, belly: 0.3, colour: umber, into: sepia, load: 0.9, reserve: 1}
  - {count: 3, at: [t(-58 36), -75], scale: 0.7, with: [{box: [t(-19 11), -13, 8, 26], count: 2, colour: viridian, into: pine, load: 0.75}, {use: window}]}
  # The shop window, lit from inside, and the door.
  - {box: [-74, -51, 70, 39], colour: viridian, into: pine, load: 0.9, ink: 0.5}
  - {box: [-70, -47, 62, 31], colour: sepia with sienna 0.4, into: amber, load: 0.95, fade: 0.55, toward: 90, ink: 0}
  - {oval: [t(-64 -48), -19.5, 4.2, 3], count: 3, colour: ochre, into: sienna, load: 0.8}
  - {box: [-77, -14, 76, 3], brush: stone, load: 0.3}
  - {box: [6, -53, 28, 52], colour: viridian, into: pine, load: 0.9, ink: 0.5}
  - {box: [9, -50, 22, 49], brush: dark}
  - {wash: M 9 -50 L 20 -47 V -4 L 9 -1 Z, colour: viridian, into: pine, load: 0.85}
  - {box: [2, -2, 37, 5], brush: stone, shade: 2}
