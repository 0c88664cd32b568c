# The broken corner lies where it fell, beside the ball that should have been afloat. The leaf is out.
at: [380, 574]
scale: 0.56
draw:
  - {foliage: [30, 0, 88, 11], dab: 12, loose: 0.3, brush: shadow}
  - {box: [-54, -12, 112, 11], brush: dark, load: 0.9, wet: 0.35, pencil: 0}
  - {box: [t(-68 32), -14, 26, 16], count: 2, round: 5, brush: stone, load: 0.6, shade: 5}
  - {wash: M -82 -56 L -60 -82 Q 10 -86 84 -82 L 72 -62 60 -40 -80 -46 Z, brush: stone, colour: cream, into: stone, load: 0.45, rough: 2, ink: 0.5}
  - {wash: M -66 -61 L -54 -77 72 -77 56 -56 Z, colour: slate with pine 0.4, into: indigo, load: 0.8, toward: 180, ink: 0.2}
  - {wash: M -66 -61 L -52 -72 68 -72 56 -56 Z, colour: cerulean, into: cobalt, load: 0.35, fade: 1.4, toward: 0, dry: 0.15, ink: 0}
  - {wash: M 4 -66 L 16 -67 22 -71 30 -67 46 -68 40 -63 52 -56 22 -58 18 -62 Z, brush: dark, colour: indigo, into: pine, load: 1.1}
  - {line: M 5 -66 L -12 -63 -24 -67 -40 -65 M -12 -63 l -6 3 M 16 -67 l -12 -4, brush: lift, width: 1.3, dry: 0, reserve: 1, pencil: 0.6}
  - {wash: M 64 -30 L 69 -46 73 -63 84 -82 Q 85 -56 80 -32 L 62 -9 Z, colour: stone with shadow 0.5, into: shadow with slate 0.5, load: 0.75, grain: 0.85, rough: 2, ink: 0.45}
  - {wash: M 32 -54 L 48 -57 60 -63 73 -63 69 -46 64 -28 44 -34 Z, colour: cream, into: ochre with amber 0.3, load: 0.55, dry: 0.2, ink: 0.5}
  - {line: M 48 -57 L 52 -45 64 -29 M 52 -45 L 68 -50, brush: glaze, colour: umber, load: 0.6, width: 1.6, pencil: 0.5}
  - wash: M -82 -56 Q -30 -52 32 -54 L 38 -45 43 -44 47 -35 56 -34 64 -28 62 -9 Q -10 -5 -72 -10 Q -81 -14 -82 -56 Z
    colour: ochre with stone 0.55
    into: stone with shadow 0.5
    load: 0.45
    fade: 1.6
    mingle: 0.5
    grain: 0.9
    rough: 2
    dry: 0.1
    shade: 5
    ink: 0.5
    with:
      - {stroke: [0, 0, -3, 5..8], count: 14, inside: true, width: 1.1, belly: 1, colour: umber, load: 0.3..0.6, reserve: 0, pencil: 0.4}
      - {oval: [0, 0, 1.4..3.4, 1.2..2.6], count: 7, inside: true, colour: gamboge with ochre 0.5 or white, load: 0.7, reserve: 0.6, ink: 0, pencil: 0}
  - {foliage: [-54, -17, 26, 9], dab: 6, loose: 0.9, colour: sap, into: pine, load: 0.5, reserve: 0.2, wet: 0.45}
  - {foliage: [-68, -57, 14, 4], dab: 4, loose: 0.7, colour: lime, into: olive, load: 0.8, reserve: 0.6}
  - {line: M 43 -44 L 35 -35 38 -28 29 -18, brush: pen, width: 1.3, tip: 0.3}
  - {leaf: [-36, -58, -8, -36], width: 21, teeth: 5, bend: 0.15, at: [3, 3], brush: shadow}
  - {leaf: [-36, -58, -8, -36], width: 20, teeth: 5, bend: 0.15, colour: gamboge with amber 0.6, into: scarlet with sienna 0.5, load: 0.9, reserve: 1, ink: 0.4, pencil: 0.9}
  - {line: M -43 -66 L -34 -57, brush: pen, width: 1.3}
  - {oval: [78, 15, 22, 4], brush: shadow}
  - {wash: M 52 13 L 58 -4 76 -9 88 9 72 16 Z, brush: stone, load: 0.55, shade: 7, ink: 0.55}
  - {wash: M 52 13 L 58 -4 76 -9 70 1 72 6 63 8 Z, colour: cream, into: ochre, load: 0.55, ink: 0.4}
  - {oval: [-76, 13, 18, 3.4], brush: shadow}
  - {oval: [-85, 2, 12, 12], colour: cerulean, into: cobalt with dusk 0.4, load: 0.7, shade: 5, ink: 0.5}
  - {line: M -95 7 Q -82 6 -78 -7, width: 4, colour: cream, load: 0.5, reserve: 0.9, pencil: 0.6}
  - {use: tuft, count: 4, at: [t(-64 -30 20 94), t(6 2 4 12)], scale: 0.7..1.2}
