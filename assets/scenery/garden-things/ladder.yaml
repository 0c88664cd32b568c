# An orchard ladder, taller than the wall. The rung that she calls from is worn pale.
at: [478, 478]
scale: 0.48
shed: {at: [672, 692], scale: 1.24, spot: wall}
draw:
  - {oval: [7, -2, 43, 6], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {foliage: [22, 0, 52, 6], dab: 8, loose: 0.3, brush: shadow, outdoors: true}
  - {line: M -24 0 L 30 -64 2 -186 M 26 2 L 76 -62 37 -186 M 27 -80 H 70 M 20 -108 H 62 M 14 -136 H 53, width: 7, brush: shadow, colour: dusk, load: 0.6, wet: 0.25, rough: 2, pencil: 0, outdoors: true}
  - count: 8
    at: [t(2 19), t(-24 -222) + -2..2]
    turn: -5..6
    stretch: [t(1 0.6), 1]
    with:
      - {wash: M -26 -3 Q 0 -1.6 26 -3 V 3 Q 0 4 -26 3 Z, brush: wood, colour: sienna with umber 0.5, load: t(0:0.9 0.43:0.75 0.57:0.2 0.71:0.75), shade: 2, ink: 0.55}
      - {stroke: [-22, 0.6, -11, 2.4], width: 4, tip: 0.2, brush: dark, load: 0.7, reserve: 0, pencil: 0}
  - {wash: M -31 1 Q -13 -120 3 -248 L 9 -247 Q -6 -120 -22 2 Z, brush: wood, colour: ochre with sienna 0.6, into: umber with dusk 0.3, fade: 1.4, dry: 0.2, rough: 1.4, toward: 90, mingle: 0.5, shade: 2.4, ink: 0.55}
  - {wash: M 22 4 Q 29 -120 32 -243 L 38 -245 Q 37 -120 31 4 Z, brush: wood, colour: sienna with umber 0.4, into: sepia with dusk 0.3, fade: 1.2, dry: 0.2, rough: 1.4, toward: 90, mingle: 0.5, shade: 3, ink: 0.55}
  - {line: M -23 -76 l 12 -1 M -23 -80 l 12 0 M -22 -84 l 11 1 M -22 -78 q -7 5 -6 14, brush: pen, width: 1.6}
  # Her shawl, left ready for the evening.
  - {wash: M 34 -226 Q 54 -206 58 -168 L 46 -160 36 -200 Z, colour: plum, into: dusk, load: 0.85, ink: 0.3}
  - {wash: M 30 -227 Q 37 -234 42 -225 Q 48 -190 48 -144 Q 36 -150 23 -168 Q 24 -200 30 -227 Z, colour: plum with rose 0.25, into: plum with dusk 0.5, load: 0.62, fade: 1.2, wet: 0.15, mingle: 0.5, dry: 0.12, rough: 1.6, shade: 3}
  - {line: M 35 -220 Q 31 -196 33 -166 M 39 -214 Q 42 -186 41 -160, width: 2.4, belly: 1, brush: glaze, colour: plum, pencil: 0.6}
  - {oval: [0, 0, 1.2, 1.4], count: 7, at: [t(26 46), t(-176 -162 -155)], brush: lift, dry: 0}
  - {stroke: [0, 0, -1..3, 7..11], count: 7, at: [t(24 48), t(-168 -154 -145)], width: 1.3, tip: 0.4, colour: plum, load: 0.9, pencil: 0.5}
  - {use: tuft, count: 3, at: [t(-32 20 36), 6], scale: 0.9..1.3, outdoors: true}
