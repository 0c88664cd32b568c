page: 02-roots
at: [226, 530]
scale: 0.3
depth: 15
spreads: [150, 130]
parts:
  sail:
    - {wash: M 1 -18 L 18 -20 21 -84 1 -86 Z, colour: white, into: cream with rose 0.3, load: 0.5, toward: 0, reserve: 0.85, dry: 0.2, wet: 0.2, ink: 0.14}
    - {stroke: [0, 0, t(18 21), 0], count: 7, at: [0, t(-20 -84)], width: 1.1, colour: dusk, load: 0.3..0.6, reserve: 0, dry: 0.35, pencil: 0.5}
    - {line: M 10 -20 L 11 -84, brush: pen, colour: dusk, load: 0.5, width: 1, dry: 0.3}
    - {line: M 0 0 V -89, width: 3.6, tip: 0.55, colour: dusk, into: violet, load: 0.8, reserve: 1}
draw:
  - wash: M -36 0 Q -24 -56 -20 -112 H 20 Q 24 -56 36 0 Q 0 8 -36 0 Z
    colour: white with cream 0.6
    into: shadow with cerulean 0.3
    load: 0.35
    fade: 1.7
    toward: 0
    shade: 8
    grain: 0.7
    dry: 0.18
    wet: 0.18
    rough: 2.4
    ink: 0.18
  - {wash: M -32 -20 Q 0 -14 32 -20 L 36 0 Q 0 8 -36 0 Z, colour: cobalt, into: dusk, load: 0.55, fade: 1.4, toward: 0, wet: 0.2, dry: 0.2, ink: 0}
  - {wash: M -20 -112 H 20 L 21 -98 -20 -106 Z, brush: shadow}
  - {wash: M -25 -110 Q -24 -136 0 -143 Q 24 -136 25 -110 Q 0 -105 -25 -110 Z, colour: slate with cerulean 0.4, into: indigo, load: 0.6, fade: 1.5, toward: 10, dry: 0.14, ink: 0.25}
  - {line: M 0 -142 V -150, width: 2, tip: 1.8, colour: slate, load: 1}
  - {box: [-5, -74, 8, 12], round: 2, brush: dark, load: 0.9}
  - {wash: M -14 2 V -28 Q -5 -39 4 -28 V 3 Z, colour: madder with rose 0.4, into: plum, load: 0.8, ink: 0.25}
  - {box: [-19, 2, 38, 6], brush: stone, shade: 2}
  # The parcel.
  - {box: [2, -10, 16, 13], turn: 3, colour: ochre, into: sienna, load: 1, shade: 3, ink: 0.4}
  - {line: M 10 -10 V 3 M 2 -3 H 18, colour: white, width: 1.3, reserve: 0.9}
life:
  - seconds: 44
    at: [-4, -120]
    turn: phase(32 -328)
    draw:
      - {use: sail, count: 4, turn: t(0 270)}
      - {oval: [0, 0, 5, 5], brush: dark, load: 1}
