# The hill, gold on the sun's side, with the chalk scar, old snow and the steps.
page: 07-return
shown: ground
at: [0, 0]
depth: 10
draw:
  - {wash: M 110 472 Q 250 440 350 368 Q 440 290 530 244 Q 600 176 680 162 Q 770 152 830 190 Q 900 240 1010 284 Q 1130 330 1240 400 L 1240 474 Z, ink: 0, colour: meadow with sap 0.6, into: sap with viridian 0.6, load: 0.78, toward: 10, fade: 1.1, rough: 3, wet: 0.14, dry: 0.08, grain: 0.6}
  - {wash: M 770 170 Q 850 200 900 250 L 1220 400 V 470 H 760 Q 820 300 770 170 Z, reserve: 0, ink: 0, wet: 0.9, edge: 0.4, colour: viridian, into: violet, load: 0.26, rough: 8}
  - {glow: [700, 214, 110, 56], reserve: 0.5, colour: gamboge, load: 0.5}
  - {wash: M 520 256 R 580 226 650 236 640 264 560 300 Z M 200 456 R 300 420 400 346 440 360 400 450 Z, reserve: 0, ink: 0, wet: 0.7, edge: 0.4, colour: viridian, into: violet, load: 0.36, dry: 0.2, rough: 6}
  - {wash: M 436 332 L 450 308 466 302 480 282 504 272 518 280 524 300 506 310 486 318 468 334 Z, ink: 0, colour: white, into: cream with ochre 0.3, load: 0.4, rough: 4, dry: 0.2, toward: 70}
  - {wash: M 504 274 L 518 280 524 300 506 310 510 292 Z M 478 288 L 484 304 474 326 470 308 Z, reserve: 0, ink: 0, wet: 0.35, edge: 0.4, colour: violet, into: ochre, load: 0.3, rough: 3}
  - {foliage: [0, 0, 9, 4], pencil: 0.25, colour: sap, into: bottle, load: 0.7, dab: 2.4, count: 3, at: [t(446 500), t(334 314)]}
  - {line: M 446 312 L 466 301 480 281 504 271 520 279, width: 3.4, colour: olive, into: bottle, load: 0.8, rough: 3, belly: 0.8, dry: 0.2}
  - {stroke: [0, 0, 30..56, 4..12], width: 4..7, pencil: 0, colour: white, load: 0.1, count: 6, at: [t(780 800 610 330 250 770), t(196 262 206 404 446 290)], belly: 1, reserve: 0.95, dry: 0.3, rough: 2}
  - {foliage: [0, 0, 22, 4.5], pencil: 0.25, colour: olive, into: bottle with violet 0.4, load: 0.7, at: [604, 208], dab: 3, loose: 0.4, turn: -12, reserve: 0.4, wet: 0.3}
  - {foliage: [0, 0, 26, 4.5], pencil: 0.25, colour: olive, into: bottle with violet 0.4, load: 0.7, at: [656, 228], dab: 3, loose: 0.4, turn: -12, reserve: 0.4, wet: 0.3}
  - {foliage: [0, 0, 26, 4.5], pencil: 0.25, colour: olive, into: bottle with violet 0.4, load: 0.7, at: [668, 270], dab: 3, loose: 0.4, turn: -12, reserve: 0.4, wet: 0.3}
  - {foliage: [0, 0, 30, 4.5], pencil: 0.25, colour: olive, into: bottle with violet 0.4, load: 0.7, at: [778, 276], dab: 3, loose: 0.4, turn: -12, reserve: 0.4, wet: 0.3}
  - {foliage: [0, 0, 26, 4.5], pencil: 0.25, colour: olive, into: bottle with violet 0.4, load: 0.7, at: [388, 366], dab: 3, loose: 0.4, turn: -12, reserve: 0.4, wet: 0.3}
  - {foliage: [0, 0, 44, 4.5], pencil: 0.25, colour: olive, into: bottle with violet 0.4, load: 0.7, at: [320, 420], dab: 3, loose: 0.4, turn: -12, reserve: 0.4, wet: 0.3}
  - {foliage: [0, 0, 50, 4.5], pencil: 0.25, colour: olive, into: bottle with violet 0.4, load: 0.7, at: [240, 452], dab: 3, loose: 0.4, turn: -12, reserve: 0.4, wet: 0.3}
  - {foliage: [0, 0, 26, 4.5], pencil: 0.25, colour: olive, into: bottle with violet 0.4, load: 0.7, at: [556, 264], dab: 3, loose: 0.4, turn: -12, reserve: 0.4, wet: 0.3}
  - {line: M 716 312 R 700 286 730 258 762 236 730 214 700 198 722 170, width: 12, colour: white, into: cream, load: 0.3, tip: 0.5, reserve: 1, rough: 1, pencil: 0.7}
  - {along: M 716 312 R 700 286 730 258 762 236 730 214 700 198 722 170, with: [{stroke: [-4.5, 0, 4.5, 0], width: 1.2, pencil: 0, colour: violet, load: 0.8, every: 6}]}
