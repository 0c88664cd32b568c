# A straw skep on a stool.
at: [1514, 640]
parts:
  coil:
    - {trace: 1.4, belly: 0.7, colour: sienna, into: umber, load: 0.75, reserve: 0, dry: 0.15, pencil: 0.7}
    - {stroke: [-1, 0..1, -5.5, -1..2], every: 6.5, on: 0.07, brush: pen, colour: sienna, into: sienna, load: 0.55, pencil: 0.25}
  bee:
    - {petal: [0, 0, -1.6..1.6, -5], count: 2, width: 3, colour: white, into: cerulean, load: 0.4, ink: 0.45}
    - {oval: [0, 0, 3, 2], colour: gamboge, into: amber, load: 1.3, ink: 0.5}
    - {line: M -2.6 -0.4 v 0.8 M 0.6 -1.4 v 2.8, brush: dark, width: 1.3}
  lavender:
    - stem: 18..30
      curl: -24..24
      with:
        - {trace: 0.8, colour: viridian, load: 0.9, pencil: 0.35}
        - {on: 1, foliage: [0, 0, 1.8, 5], dab: 1.8, colour: cobalt, into: plum, load: 0.8, pencil: 0.4}
draw:
  - {oval: [16, -2, 36, 6], brush: shadow, rough: 3}
  - {line: M 3 -20 L 5 -6, width: 4, colour: umber with shadow 0.5, load: 1, reserve: 1}
  - {line: M -17 -20 L -23 1 M 17 -20 L 23 1, width: 4.6, tip: 0.75, brush: wood, reserve: 1, pencil: 0.9}
  - {line: M -20 -17 Q 0 -12 21 -17, width: 3, belly: 0.6, brush: dark, load: 1.1}
  - {wash: M -32 -26 H 32 V -22 C 24 -13 -24 -13 -32 -22 Z, brush: wood, colour: stone with umber 0.4, shade: 3}
  - {oval: [0, -26, 32, 7], brush: stone, colour: cream, load: 0.4, fade: 1.8, toward: 0}
  - {line: M -4 -77 C -6 -87 6 -87 4 -77, width: 2.2, colour: ochre, into: sienna, reserve: 1}
  - {wash: M -25 -27 Q -28 -31 -25.4 -36 Q -27.6 -41 -24.6 -45 Q -26 -50 -22.6 -54 Q -23 -60 -19 -63 Q -18 -69 -13 -71 Q -10 -78 0 -78 Q 10 -78 13 -71 Q 18 -69 19 -63 Q 23 -60 22.6 -54 Q 26 -50 24.6 -45 Q 27.6 -41 25.4 -36 Q 28 -31 25 -27 Q 0 -18 -25 -27 Z, colour: gamboge with cream 0.55, into: ochre with sienna 0.4, load: 0.65, fade: 1.2, toward: 20, shade: 8, dry: 0.14, grain: 0.6, ink: 0.5, pencil: 1}
  - {glow: [-11, -57, 9, 13], colour: white, reserve: 0.5}
  - {along: M -25 -36 Q 0 -26 25 -36, with: [{use: coil}]}
  - {along: M -24.6 -45 Q 0 -36 24.6 -45, with: [{use: coil}]}
  - {along: M -22.6 -54 Q 0 -45 22.6 -54, with: [{use: coil}]}
  - {along: M -19 -63 Q 0 -55 19 -63, with: [{use: coil}]}
  - {along: M -13 -71 Q 0 -65 13 -71, with: [{use: coil}]}
  - {wash: M -12 -23.4 C -12 -35 -1 -35 -1 -22.6 Z, brush: dark, pencil: 1}
  - {use: lavender, count: 5, at: [-30, 3], turn: t(-30 12)}
  - {use: tuft, count: 2, at: [t(-27 25), 4], scale: 0.75}
  # One has come back to hear the explanation.
  - {use: bee, at: [-34, -58], turn: 15}
life:
  - {count: 2, seconds: 9, at: [phase(-7 -30 -44 -24 12 36 20 -7), phase(-27 -38 -70 -92 -96 -70 -44 -27)], turn: swing(-20 20), scale: phase(0:0.3 0.08:0.9 0.92:0.9 1:0.3), opacity: phase(0:0 0.04:1 0.96:1 1:0), draw: [{use: bee}]}
  - {seconds: 6, at: [phase(30 40 34 24 30), phase(-82 -88 -74 -86 -82)], scale: 0.8, draw: [{use: bee}]}
