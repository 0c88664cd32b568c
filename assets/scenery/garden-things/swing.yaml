# It hangs from the apple's long bough. Under it are the two scoops that she keeps bare.
# Dressed for its snow. Its own paint is in hex, which no season's palette changes.
dressed: true
at: [372, 516]
scale: 0.5
parts:
  rope:
    - {trace: 3.8, colour: ochre with umber 0.5, into: umber, load: 0.95, reserve: 1, pencil: 0.9}
    - {every: 9, stroke: [-1.8, 1.6, 1.8, -1.6], width: 1.1, colour: sepia, load: 0.4..0.9, reserve: 0, pencil: 0.3}
  scoop:
    - {wash: M -24 7 R -13 -4 8 -9 23 -6 13 5 -8 11 Z, colour: sienna with umber 0.5, into: ochre with umber 0.4, load: 0.7, fade: 0.8, toward: 70, grain: 0.9, rough: 2.4, dry: 0.35, wet: 0.5, ink: 0, pencil: 0.7}
    - {line: M -21 4 Q -8 -7 17 -8, width: 3.6, belly: 1, brush: shadow, load: 0.7}
    - {use: tuft, at: [-20, 12], scale: 0.55}
draw:
  - {foliage: [4, -2, 72, 24], dab: 11, loose: 0.5, colour: '#ccd27a', into: '#93ae68', load: 0.2, reserve: 0.2, wet: 0.45, pencil: 0}
  - {foliage: [46, -22, 44, 5], dab: 8, loose: 0.3, brush: shadow, load: 0.45}
  - {oval: [0, 0, 50, 12], colour: 'ochre with #b9b2a8 0.4', into: umber with ochre 0.5, load: 0.45, reserve: 0.8, wet: 0.6, dry: 0.3, rough: 8, ink: 0, pencil: 0}
  - {use: scoop, count: 2, at: [t(-20 20), t(-3 0)], scale: t(0.7 0.8)}
  - {use: tuft, count: 4, at: [t(-62 -50 54 66), -4..6], scale: 0.8..1.3}
  - {use: daisy, count: 2, at: [t(-68 60), 4], scale: 1.1}
  - count: 2
    at: [t(-38 38), t(-327 -333)]
    with:
      - {oval: [0, 0, 7, 7], brush: drop, colour: sepia, load: 0.6, wet: 0.4}
      - {stroke: [0, -8, 0, 8], count: 3, at: [t(-4 4), 0], width: 3.4, bend: 0.2, colour: ochre, into: umber, reserve: 1, ink: 0.5, pencil: 0.8}
  - {use: swing-snow}
life:
  - seconds: 5.5
    at: [0, -326]
    bend: swing(-4 4)
    draw:
      - {along: M -38 4 Q -36 120 -38 232, with: [{use: rope}]}
      - {along: M 38 -2 Q 40 120 37 229, with: [{use: rope}]}
      - {wash: M -52 262 L 44 259 55 248 55 255 45 268 -52 271 Z, brush: wood, colour: umber with sienna 0.3, into: sepia with dusk 0.3, load: 1.1, fade: 1.2, toward: 0}
      - {wash: M -52 262 L -41 250 55 248 44 259 Z, brush: wood, colour: ochre with amber 0.3, into: sienna, load: 0.6, toward: 0, ink: 0.55}
      - {stroke: [-28, 256, 30, 254], width: 7, belly: 0.8, brush: lift, dry: 0.5, reserve: 0.6}
      - {line: M -46 266 q 20 -2 36 0 M 4 264 l 30 -1, brush: pen}
      - {line: M -38 230 L -44 260 M -38 230 L -34 252 M 37 227 L 35 257 M 37 227 L 45 250 M -43 271 l -1 14 M 35 268 l 2 11, width: 2.8, colour: ochre with umber 0.6, load: 1, reserve: 1, pencil: 0.9}
      - {oval: [0, 0, 3.8, 4.2], count: 4, at: [t(-38 37 -43 35), t(230 227 274 271)], colour: ochre with sienna 0.5, into: sepia, load: 1, ink: 0.5}
