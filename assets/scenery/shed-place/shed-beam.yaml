# The rafters and the tie beam. The string is for rosettes.
page: shed
shown: ground
depth: 236
parts:
  onion:
    - {wash: M 0 -12 Q 3 -7 8 -4 C 14 8 -14 8 -8 -4 Q -3 -7 0 -12 Z, colour: ochre with gamboge 0.3, into: sienna with brick 0.3, load: 0.75, fade: 1.3, shade: 4, ink: 0.4}
draw:
  - {line: M 800 94 L 390 240 M 800 94 L 1210 240, width: 18, colour: umber with sienna 0.3, into: sepia, mingle: 1, load: 1, reserve: 0.85, dry: 0.1, wet: 0.2, grain: 0.7, rough: 3}
  - {wash: M 360 246 H 1240 V 276 H 360 Z, colour: sepia with indigo 0.35, load: 0.6, fade: 0.2, toward: 90, reserve: 0, wet: 0.5, ink: 0}
  - {wash: M 250 225 R 560 220 800 223 1060 220 1350 226 L 1346 251 R 1040 247 800 250 540 247 254 252 Z, colour: ochre with sienna 0.5, into: umber with sepia 0.3, load: 0.75, fade: 1.25, toward: 90, dry: 0.08, grain: 0.6, rough: 3, ink: 0.35}
  - {stroke: [-90..-40, 0, 40..90, -1..1], count: 9, at: [t(400 1210), 228..244], width: 1.2, belly: 1, bend: -0.02..0.02, colour: sepia, load: 0.5, reserve: 0, dry: 0.35}
  - {line: M 668 244 R 716 260 766 271 816 278 866 280 916 278 966 271 1016 260 1066 244 M 668 244 q -5 12 -1 24 M 1066 244 q 6 10 3 20, width: 2, colour: cream, into: cream, load: 0.6, reserve: 1}
  - {oval: [t(668 1066), 243, 3, 3], count: 2, brush: dark}
  - {line: M 1112 248 V 268 q -7 8 1 10 q 5 0 5 -5, width: 2, colour: stone, load: 0.7, reserve: 1}
  - {line: M 466 248 V 330, width: 2.4, colour: ochre, load: 0.8, reserve: 1}
  - {use: onion, count: 7, at: [odd(459 473), t(284 346)], turn: odd(20 -20), scale: 0.85..1.1}
