# One tall room. The gable's point, the left window and the low wing are left bare for what comes back.
shown: ground
from: 02-roots
at: [522, 32]
depth: 70
draw:
  - {wash: M 50 1 L 92 -7 R 116 -4 124 4 90 8 Z, brush: shadow, load: 0.5, wet: 0.4, rough: 2}
  - {wash: M -112 2 V -38 L -60 -42 V 0 Z, colour: cream with rose 0.3, into: ochre with stone 0.5, load: 0.5, mingle: 0.7, wet: 0.14, dry: 0.12, ink: 0.15}
  - {wash: M -115 -36 L -104 -52 -56 -55 V -38 Z, colour: cerulean, into: cobalt with slate 0.5, load: 0.3, fade: 1.8, toward: 0, grain: 0.7, dry: 0.2, wet: 0.3, rough: 1.4, ink: 0}
  - {wash: M 74 0 V -48 L 84 -77 94 -50 V -7 Z, colour: shadow with cobalt 0.3, into: rose with ochre 0.5, load: 0.62, fade: 0.7, toward: 90, wet: 0.32, rough: 1.6, ink: 0}
  - wash: M -4 0 V -49 H 74 V 0 Z
    colour: rose with sienna 0.3
    into: cream
    load: 0.5
    fade: 0.6
    toward: 75
    grain: 0.6
    dry: 0.17
    wet: 0.25
    rough: 1.8
    ink: 0
    with:
      - {box: [-2, -1, 4.5, 1.7], count: 16, inside: true, colour: brick, load: 0.15..0.4, reserve: 0}
  - {wash: M -4 -49 H 74 V -43 L 6 -42 3 0 H -4 Z, brush: shadow, colour: cobalt, load: 0.5, wet: 0.35, rough: 1.6}
  - {box: [62, -92, 9, 17], brush: clay, load: 0.42, shade: 2, dry: 0.15, rough: 0.8, ink: 0}
  - {box: [60.5, -94, 12, 2.6], brush: stone, ink: 0.2}
  - wash: M -32 -78 Q 26 -75 84 -78 L 76 -47 Q 36 -45.5 -4 -47 Z
    colour: cobalt with slate 0.5
    into: cerulean with cream 0.4
    load: 0.66
    fade: 0.55
    toward: -25
    grain: 0.7
    dry: 0.24
    wet: 0.26
    rough: 2
    ink: 0.1
    with:
      - {box: [-3, -1.5, 5, 2.6], count: 16, inside: true, colour: dusk or viridian or plum, load: 0.1..0.26, reserve: 0.1, wet: 0..0.4}
  - {foliage: [t(22 60), t(-54 -58), 16, 6], count: 2, dab: 6, brush: drop, colour: rose with plum 0.3, load: 0.3, wet: 0.5}
  - {wash: M -26 -78 L -10 -77 12 -47 H -2 Z, brush: shadow, colour: dusk, load: 0.35}
  - {stroke: [t(-8 4), t(-69 -54), t(80 76), t(-70 -54)], count: 3, width: 0.6, bend: 0.02, belly: 1, colour: dusk, load: 0.26, reserve: 0, dry: 0.6, rough: 0.6, pencil: 0.3}
  - {stroke: [84, -78, 96, -48], width: 1.4, colour: dusk, load: 0.8}
  - wash: M -62 2 L -61 -50 -32 -83 -3 -50 V 2 Z
    colour: rose with amber 0.4
    into: cream
    load: 0.56
    fade: 0.4
    toward: 115
    grain: 0.6
    dry: 0.2
    wet: 0.2
    rough: 1.8
    ink: 0.12
    with:
      - {box: [-2, -1, 4.5, 1.7], count: 16, inside: true, colour: brick, load: 0.15..0.4, reserve: 0}
  - {foliage: [t(-50 -12), t(-40 -22), 9, 11], count: 2, dab: 5, loose: 0.8, brush: drop, colour: rose or ochre, load: 0.26, wet: 0.35, edge: 0.8}
  - {line: M -61 -46 L -32 -78 -4 -47, width: 3.6, brush: shadow, load: 0.5}
  - {line: M -65 -47 L -32 -84 1 -47, width: 2.4, colour: white, into: cream, load: 0.4, reserve: 1, ink: 0.35}
  - {use: town-lancet, at: [-32, -42], stretch: [1.1, 0.85]}
  - {wash: M -43 2 V -21 Q -41 -31 -32 -34 Q -23 -31 -21 -21 V 2 Z, colour: cream, load: 0.35, ink: 0.18}
  - {wash: M -40 2 V -20 Q -39 -28 -32 -31 Q -25 -28 -24 -20 V 2 Z, colour: pine with dusk 0.3, into: viridian with lime 0.3, load: 0.85, fade: 0.55, toward: 100, dry: 0.18, wet: 0.12, rough: 0.9, ink: 0}
  - {line: M -32 -30 V 1, brush: pen, colour: indigo, width: 0.5}
  - {box: [-45, 1.5, 26, 3], brush: stone, shade: 1.2, ink: 0.2}
  - {use: town-lancet, count: 2, at: [t(22 58), -13], stretch: [1.4, 1.2]}
  - {foliage: [t(48 78), -1, t(14 10), t(4 7)], count: 2, dab: 3.5, loose: 0.8, colour: sap with lime 0.3, into: viridian with pine 0.4, load: 0.55, wet: 0.3, pencil: 0.2}
  # A creeper loses the far corner.
  - {foliage: [t(76 72 66), t(-14 -30 -44), t(7 6 9), t(12 9 4)], count: 3, dab: 2.8, loose: 1, colour: lime with sap 0.5, into: viridian, load: 0.55, reserve: 0.6, wet: 0.25, pencil: 0.15}
  - {foliage: [-58, -3, 7, 7], dab: 3, loose: 0.9, colour: lime, into: viridian, load: 0.55, wet: 0.3, pencil: 0.15}
  # The yard's railings come and go.
  - {along: M -96 78 R -50 80 -10 78, with: [{every: 4.2, upright: true, with: [{stroke: [0, 0, -0.4..0.4, -10..-9], width: 0.7, colour: dusk, load: 0.15..0.55, reserve: 0, pencil: 0.4, when: -1..6}]}]}
  - {along: M 50 73 R 80 66 104 62, with: [{every: 4.2, upright: true, with: [{stroke: [0, 0, -0.4..0.4, -10..-9], width: 0.7, colour: dusk, load: 0.15..0.55, reserve: 0, pencil: 0.4, when: -1..6}]}]}
  - {line: M -98 71 R -50 73 -6 71 M 48 66 R 80 59 106 55, width: 0.8, belly: 0.8, colour: dusk, load: 0.4, reserve: 0, dry: 0.4, pencil: 0.4}
  - {foliage: [t(-90 -30 76), t(80 81 69), 26, 3], count: 3, dab: 4, loose: 0.8, colour: sap, into: viridian, load: 0.4, reserve: 0.3, wet: 0.35}
