page: 02-roots
at: [246, 800]
scale: 1.6
spreads: [170, 160]
draw:
  - {use: noon-shadow, at: [8, 0], scale: 0.7}
  - {line: M 2 -88 L 16 -7, width: 3, colour: umber with shadow 0.4, load: 0.8, reserve: 1}
  - {line: M -3 -94 L -25 2 M 3 -94 L 25 3, width: 3.6, brush: wood, reserve: 1, ink: 0.15}
  - turn: -2
    with:
      - {box: [-35, -81, 70, 52], brush: wood, colour: ochre with violet 0.2, into: umber with violet 0.5, wet: 0.2, dry: 0.2, ink: 0.15}
      - {box: [-31.5, -77.5, 63, 45], colour: pine with indigo 0.5, into: slate with sepia 0.5, load: 1.6, fade: 0.8, toward: 50, dry: 0.08, rough: 1.4, grain: 0.7, ink: 0}
      - {foliage: [12, -52, 16, 5], dab: 5, brush: lift, reserve: 0.2, dry: 0.5}
      # How many buns arrive.
      - {line: M -26 -71 V -59 M -22 -70 Q -14 -73 -19 -65.5 Q -12 -61 -22 -59 M -12 -65 H -7 M -3 -69 C 1 -74 7 -69 -3 -59 H 4 M 9 -67 H 15 M 9 -63 H 15 M 20 -71 V -59 M 25.5 -71 V -59, width: 1.1, colour: white, reserve: 0.92, rough: 0.15, pencil: 0.6}
      - {line: M -3.6 0 R 0 -3.4 3.6 0 0 3.2 Z, count: 5, at: [t(-23 22), -44 + -1..1], width: 1, colour: white, reserve: 0.9, rough: 0.15, pencil: 0.6}
      - {line: M -38 -28 H 38, width: 3, colour: umber, into: sienna, load: 0.9, reserve: 1}
      - {stroke: [18, -31, 26, -31], width: 2.4, colour: white, reserve: 1}
