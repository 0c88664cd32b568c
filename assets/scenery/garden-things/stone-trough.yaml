# The broken corner lies where it fell, beside the ball that should have been afloat. The leaf is out.
at: [308, 530]
scale: 0.46
shed: {at: [878, 698], scale: 0.58, spot: apple-tree}
draw:
  - {oval: [8, 1, 88, 12], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.7, wet: 0.5, rough: 3, pencil: 0}
  - {foliage: [30, 0, 88, 11], dab: 12, loose: 0.3, brush: shadow, outdoors: true}
  - {box: [-54, -12, 112, 11], brush: dark, load: 0.9, wet: 0.35, pencil: 0}
  - {box: [t(-68 32), -14, 26, 16], count: 2, round: 5, brush: stone, load: 0.6, shade: 5}
  - {wash: M -83 -54 Q -78 -70 -62 -83 Q 10 -88 76 -84 Q 84 -82 80 -74 L 72 -64 60 -28 -78 -40 Z, brush: stone, colour: cream, into: stone, load: 0.45, rough: 3, dry: 0.2, ink: 0.45}
  - {wash: M -68 -61 Q -62 -74 -52 -77 L 68 -78 60 -60 56 -30 30 -40 20 -59 Z, colour: slate with pine 0.3, into: indigo, load: 0.8, toward: 180, rough: 2, ink: 0.2}
  - {wash: M -66 -61 L -52 -72 62 -72 58 -56 54 -30 30 -40 20 -58 Z, colour: cerulean, into: cobalt with cerulean 0.5, load: 0.3, fade: 1.9, toward: 0, dry: 0.25, ink: 0}
  - {wash: M 6 -65 L 18 -66 24 -70 32 -66 52 -68 47 -60 58 -54 56 -30 30 -40 26 -57 17 -60 Z, colour: dusk with viridian 0.5, into: indigo with sepia 0.4, load: 0.65, fade: 1.7, ink: 0}
  - {line: M 7 -65 L -12 -63 -24 -68 -40 -65 M -12 -63 l -6 3 M 18 -66 l -12 -5, brush: pen, colour: dusk, into: dusk, width: 0.9}
  - {wash: M 58 -28 L 66 -42 66 -52 74 -66 82 -78 Q 86 -54 80 -32 Q 72 -14 60 -8 Z, colour: stone with shadow 0.4, into: shadow with slate 0.5, load: 0.7, grain: 0.85, rough: 3, mingle: 0.5, ink: 0.4}
  - {wash: M 18 -59 L 29 -57 36 -45 44 -43 52 -34 58 -44 57 -54 65 -66 74 -66 67 -52 67 -42 58 -25 38 -32 Z, colour: cream with stone 0.3, into: ochre with stone 0.4, load: 0.6, grain: 0.9, dry: 0.2, ink: 0.4}
  - wash: M -83 -54 Q -56 -49 -30 -52 Q -4 -50 20 -52 L 27 -41 37 -39 43 -30 58 -26 Q 64 -16 60 -8 Q -10 -3 -68 -9 Q -84 -14 -83 -54 Z
    colour: ochre with stone 0.55
    into: shadow with slate 0.4
    load: 0.55
    fade: 1.5
    toward: 40
    mingle: 0.25
    grain: 0.9
    rough: 3
    dry: 0.2
    wet: 0.15
    shade: 5
    ink: 0.5
    with:
      - {stroke: [0, 0, -3, 5..8], count: 8, inside: true, width: 1.1, belly: 1, colour: umber, load: 0.3..0.6, reserve: 0, pencil: 0.4}
      - {oval: [0, 0, 1.4..3.4, 1.2..2.6], count: 7, inside: true, colour: gamboge with ochre 0.5 or white, load: 0.7, reserve: 0.6, ink: 0, pencil: 0}
  - {foliage: [-54, -17, 26, 9], dab: 6, loose: 0.9, colour: sap, into: pine, load: 0.5, reserve: 0.2, wet: 0.45}
  - {foliage: [-68, -57, 14, 4], dab: 4, loose: 0.7, colour: lime, into: olive, load: 0.8, reserve: 0.6}
  - {line: M 37 -39 L 30 -31 33 -25 24 -16, brush: pen, width: 1.2, tip: 0.3}
  - {foliage: [6, -16, 40, 6], dab: 9, brush: drop, colour: shadow with umber 0.3, load: 0.4, wet: 0.5}
  - {stroke: [0, -28, 0, -16..-6], count: 3, at: [t(46 55), t(0 2)], width: 4, tip: 0.1, colour: cerulean, into: white, load: 0.5, reserve: 1, ink: 0.4, outdoors: true}
  - {leaf: [-36, -58, -8, -36], width: 21, teeth: 5, bend: 0.15, at: [3, 3], brush: shadow}
  - {leaf: [-36, -58, -8, -36], width: 20, teeth: 5, bend: 0.15, colour: gamboge with amber 0.6, into: scarlet with sienna 0.5, load: 0.9, reserve: 1, ink: 0.4, pencil: 0.9}
  - {line: M -43 -66 L -34 -57, brush: pen, width: 1.3}
  - {oval: [78, 15, 22, 4], brush: shadow, outdoors: true}
  - {wash: M 52 13 L 58 -4 76 -9 88 9 72 16 Z, brush: stone, load: 0.55, shade: 7, ink: 0.55}
  - {wash: M 52 13 L 58 -4 76 -9 70 1 72 6 63 8 Z, colour: cream, into: ochre, load: 0.55, ink: 0.4}
  - {oval: [-76, 13, 18, 3.4], brush: shadow, outdoors: true}
  - {oval: [-85, 2, 12, 12], colour: cerulean, into: cobalt with dusk 0.4, load: 0.7, shade: 5, ink: 0.5}
  - {line: M -95 7 Q -82 6 -78 -7, width: 4, colour: cream, load: 0.5, reserve: 0.9, pencil: 0.6}
  - {use: tuft, count: 4, at: [t(-64 -30 20 94), t(6 2 4 12)], scale: 0.7..1.2, outdoors: true}
