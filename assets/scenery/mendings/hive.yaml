# A straw skep on a stool.
at: [1296, 562]
scale: 0.68
shed: {at: [852, 590], scale: 0.82, depth: 640}
parts:
  coil:
    - {trace: 3.6, belly: 0.8, colour: ochre, into: sienna with shadow 0.3, load: 0.3..0.45, reserve: 0, dry: 0.3, at: [0, -1]}
    - {trace: 0.8, belly: 1, colour: sienna, into: umber, load: 0.6, reserve: 0, dry: 0.3, pencil: 1}
    - {stroke: [-1, 0..1, -6..-4, -1..2], every: 5.5, on: 0.07, when: -1..2, brush: pen, width: 0.5, colour: sienna, into: sienna, load: 0.5, pencil: 0.5}
  bee:
    - {petal: [0, 0, -1.6..1.6, -5], count: 2, width: 3, colour: white, into: cerulean, load: 0.4, ink: 0.45}
    - {oval: [0, 0, 3, 2], colour: gamboge with ochre 0.5, into: sienna, load: 1.1, ink: 0.4}
    - {line: M -2.6 -0.4 v 0.8 M 0.6 -1.4 v 2.8, colour: sepia, load: 1, width: 0.9}
  lavender:
    - stem: 18..30
      curl: -24..24
      with:
        - {trace: 0.8, colour: viridian, load: 0.9, pencil: 0.55}
        - {on: 1, foliage: [0, 0, 1.8, 5], dab: 1.8, loose: 0.9, colour: cobalt, into: cobalt with plum 0.4, load: 0.7, pencil: 0.6}
draw:
  - {oval: [6, -2, 32, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [0, 0, 18, 6], at: [14, -1], stretch: [2, 1], dab: 3, loose: 0.3, dry: 0.2, brush: shadow, colour: viridian with shadow 0.7, load: 0.6, wet: 0.4, outdoors: true}
  - {stroke: [0, 0, 7..12, -5..-3], count: 7, at: [t(-4 38), 2 + -1.5..1.5], load: 0, reserve: 0, pencil: 0.7, outdoors: true}
  - {line: M 3 -20 L 5 -6, width: 4, colour: umber with shadow 0.5, load: 1, reserve: 1}
  - {line: M -17 -20 L -23 1 M 17 -20 L 23 1, width: 4.6, tip: 0.75, brush: wood, reserve: 1, pencil: 1}
  - {line: M -20 -17 Q 0 -12 21 -17, width: 3, belly: 0.6, brush: shadow}
  - {wash: M -32 -26 H 32 V -22 C 24 -13 -24 -13 -32 -22 Z, brush: wood, colour: stone with umber 0.4, shade: 3}
  - {oval: [0, -26, 32, 7], brush: stone, colour: cream, load: 0.4, fade: 1.8, toward: 0}
  - {line: M -4 -77 C -6 -87 6 -87 4 -77, width: 2.2, colour: ochre, into: sienna, reserve: 1}
  - {wash: M -25 -27 Q -28 -31 -25.4 -36 Q -27.6 -41 -24.6 -45 Q -26 -50 -22.6 -54 Q -23 -60 -19 -63 Q -18 -69 -13 -71 Q -10 -78 0 -78 Q 10 -78 13 -71 Q 18 -69 19 -63 Q 23 -60 22.6 -54 Q 26 -50 24.6 -45 Q 27.6 -41 25.4 -36 Q 28 -31 25 -27 Q 0 -18 -25 -27 Z, colour: gamboge with cream 0.55, into: ochre with sienna 0.4, load: 0.42, fade: 1.7, toward: 20, shade: 9, dry: 0.3, grain: 0.6, ink: 0.5, pencil: 1}
  - {glow: [-11, -57, 9, 13], colour: white, reserve: 0.5}
  - {along: M -25 -36 Q 0 -26 25 -36, with: [{use: coil}]}
  - {along: M -24.6 -45 Q 0 -36 24.6 -45, with: [{use: coil}]}
  - {along: M -22.6 -54 Q 0 -45 22.6 -54, with: [{use: coil}]}
  - {along: M -19 -63 Q 0 -55 19 -63, with: [{use: coil}]}
  - {along: M -13 -71 Q 0 -65 13 -71, with: [{use: coil}]}
  - {wash: M -12 -23.4 C -12 -35 -1 -35 -1 -22.6 Z, brush: dark, pencil: 1}
  # The outline is gone over again, so that it holds in faint pencil.
  - {line: M -26 -29 Q -27 -52 -19 -64 Q -12 -78 0 -78 Q 12 -78 19 -64 Q 27 -52 26 -29 M -12 -23.4 C -12 -35 -1 -35 -1 -22.6 M -20 -15 L -24.6 1 M 20 -15 L 24.6 1, count: 2, at: [-0.4..0.4, -0.4..0.4], brush: pen, width: 0.5, load: 0.06, pencil: 0.75}
  - {use: lavender, count: 5, at: [-30, 3], turn: t(-30 12), outdoors: true}
  - {use: tuft, count: 2, at: [t(-27 25), 4], scale: 0.75, pencil: 0.8, outdoors: true}
  # One has come back to hear the explanation.
  - {use: bee, at: [-34, -58], turn: 15, scale: 0.85, outdoors: true}
life:
  - {count: 2, seconds: 9, at: [phase(-7 -30 -44 -24 12 36 20 -7), phase(-27 -38 -70 -92 -96 -70 -44 -27)], turn: swing(-20 20), scale: phase(0:0.3 0.08:0.9 0.92:0.9 1:0.3), opacity: phase(0:0 0.04:1 0.96:1 1:0), draw: [{use: bee}]}
  - {seconds: 6, at: [phase(30 40 34 24 30), phase(-82 -88 -74 -86 -82)], scale: 0.8, draw: [{use: bee}]}
