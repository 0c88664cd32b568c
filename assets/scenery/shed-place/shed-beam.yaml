# The rafters and the tie beam. The string is for rosettes.
page: shed
shown: ground
depth: 236
parts:
  onion:
    - {wash: M 0 -12 Q 3 -7 8 -4 C 14 8 -14 8 -8 -4 Q -3 -7 0 -12 Z, colour: ochre with gamboge 0.3, into: sienna with brick 0.3, load: 0.75, fade: 1.3, shade: 4, ink: 0.4}
  # Hung by the stalks to dry, with its flowers in the caller's colour.
  bunch:
    - {foliage: [14, 62, 17, 26], dab: 7, brush: shadow, load: 0.3}
    - {line: M 0 0 V 22, width: 1.2, colour: umber, load: 0.9}
    - {stroke: [t(3 -3), 14, t(-16 16), 58..76], count: 9, width: 1.3, colour: olive, into: sap, load: 0.9}
    - {leaf: [0, 0, 0, 12..18], count: 14, at: [-9..9, 30..52], turn: -30..30, width: 4.4, colour: sap or viridian or olive, into: pine, load: 0.7, reserve: 0.8}
    - {foliage: [t(-17 17), 64..78, 4, 9], count: 7, dab: 3, loose: 0.7, load: 0.85, reserve: 0.9}
    - {stroke: [-4, 24, 4, 24], width: 4, colour: ochre, load: 0.9, reserve: 1}
  apple-tray:
    - {oval: [t(-34 34), -19 + -2..1, 7.6, 7], count: 6, colour: gamboge or lime or amber, into: scarlet with rose 0.4, load: 0.75, shade: 3, ink: 0.3}
    - {box: [-46, -17, 92, 17], brush: wood, colour: ochre with cream 0.3, load: 0.65, shade: 4}
    - {stroke: [-38, -8, 38, -8], width: 2, belly: 0.6, brush: dark, load: 0.8}
draw:
  - {foliage: [816, 218, 84, 9], dab: 5, loose: 0.6, colour: gamboge with cream 0.5, into: ochre with sienna 0.3, load: 0.7, reserve: 1}
  - {stroke: [-9, 0, 9, 0], count: 26, at: [734..898, 208..222], turn: -50..50, width: 1.2, colour: cream or ochre or sienna, load: 0.8, reserve: 0.9}
  - {use: apple-tray, count: 2, at: [t(640 970), 223], scale: t(1 0.85)}
  - {use: bunch, at: [1176, 248], colour: cobalt with plum 0.3}
  - {use: bunch, at: [1220, 248], scale: 1.15, colour: gamboge with ochre 0.4}
  - {use: bunch, at: [1262, 248], scale: 0.9, colour: rose with madder 0.3}
  - {line: M 800 76 L 284 238 M 800 76 L 1316 238, width: 17, colour: sienna with ochre 0.4, into: umber with dusk 0.35, mingle: 1, load: 0.8, reserve: 0.85, dry: 0.1, wet: 0.2, grain: 0.7, rough: 3}
  - {wash: M 290 246 H 1310 V 282 H 290 Z, colour: dusk with cobalt 0.4, load: 0.5, fade: 0.2, toward: 90, reserve: 0, wet: 0.5, ink: 0}
  - {wash: M 226 225 R 560 220 800 223 1060 220 1374 226 L 1370 251 R 1040 247 800 250 540 247 230 252 Z, colour: ochre with amber 0.25, into: sienna with umber 0.4, load: 0.62, fade: 1.25, toward: 90, dry: 0.08, grain: 0.6, rough: 3, ink: 0.35}
  - {stroke: [-90..-40, 0, 40..90, -1..1], count: 9, at: [t(400 1210), 228..244], width: 1.2, belly: 1, bend: -0.02..0.02, colour: sepia, load: 0.5, reserve: 0, dry: 0.35}
  - {line: M 668 244 R 716 260 766 271 816 278 866 280 916 278 966 271 1016 260 1066 244 M 668 244 q -5 12 -1 24 M 1066 244 q 6 10 3 20, width: 2, colour: umber, into: sienna, load: 0.9, reserve: 1}
  - {oval: [t(668 1066), 243, 3, 3], count: 2, brush: dark}
  - {line: M 1112 248 V 268 q -7 8 1 10 q 5 0 5 -5, width: 2, colour: indigo, load: 0.9, reserve: 1}
  - {line: M 452 248 V 330, width: 2.4, colour: ochre, load: 0.8, reserve: 1}
  - {use: onion, count: 7, at: [odd(445 459), t(284 346)], turn: odd(20 -20), scale: 0.85..1.1}
