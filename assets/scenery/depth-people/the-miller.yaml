# Round and floury, with his pipe and a can of soup.
page: 05-depth
shown: sender
at: [418, 205]
scale: 0.62
depth: 1000
spreads: [110, 90]
draw:
  - rough: 0.6
    ink: 0.25
    with:
      - {oval: [20, 0, 48, 4], colour: shadow, load: 0.5, reserve: 0}
      - {line: M -12 -50 L -13 -10 M 13 -50 L 14 -10, width: 17, colour: umber with slate 0.4, load: 1, reserve: 0.95}
      - {use: folk-boot, count: 2, at: [t(-14 15), 0]}
      - {wash: M -12 -152 R -36 -126 -42 -80 -30 -44 6 -38 40 -52 46 -96 22 -146 Z, colour: sienna with umber 0.4, load: 0.85, into: umber, dry: 0.25}
      - {wash: M 6 -136 L 22 -136 Q 52 -104 44 -62 L 38 -32 -6 -30 Q -12 -90 6 -136 Z, colour: cream, load: 0.25, shade: 6}
      - {line: M 24 -128 L 50 -104 64 -98, width: 14, colour: sienna with umber 0.3, load: 0.8, tip: 0.7, reserve: 0.95}
      - {line: M -20 -134 Q -50 -104 -18 -88, width: 15, colour: sienna with cream 0.3, load: 0.8, tip: 0.7, dry: 0.2, reserve: 0.95}
      - {use: folk-fist, at: [-16, -88]}
      - {use: folk-fist, at: [64, -98]}
      - {line: M 60 -76 Q 72 -116 84 -76, brush: pen, width: 1.6}
      - {wash: M 59 -78 H 85 V -46 H 59 Z, colour: slate, load: 0.8, into: dusk, shade: 5}
      - at: [5, -149]
        stretch: [1.45, 1.25]
        with:
          - {wash: M -9 -18 Q 2 -26 10 -16 L 11 -11 16 -5 11 -3 Q 10 5 2 4 Q -11 2 -9 -18 Z, colour: rose with ochre 0.6, load: 0.55, ink: 0.3}
          - {glow: [3, -5, 6, 5], colour: rose, load: 0.6, reserve: 0}
          - {oval: [6, -12, 1.3, 1.3], colour: sepia, load: 1.4}
          - {wash: M -12 -15 Q -16 -32 2 -29 Q 12 -27 18 -18 Z, colour: cream, load: 0.4, ink: 0.6}
          - {line: M -7 -12 Q -8 -2 -2 1, width: 4, colour: white, load: 0.1, reserve: 0.95}
          - {line: M 9 -1 L 21 3, brush: pen, width: 1.5}
          - {wash: M 19 -4 H 25 L 24 5 H 20 Z, colour: sepia, load: 1.1}
life:
  - {seconds: 5, count: 2, at: [phase(38 42 54), phase(-160 -214)], scale: phase(0.5 1.6), opacity: wave(0 0.9), draw: [{rough: 0.4, with: [{foliage: [0, 0, 7, 6], colour: shadow, load: 0.4, pencil: 0, ink: 0, dab: 4, wet: 0.4}]}]}
