# A plank dressed in baize. The cups' feet are at y 262, and a card keeps each one's place.
page: show
shown: always
depth: 50
draw:
  - {wash: M 74 280 H 622 L 630 318 Q 350 306 80 320 Z, brush: shadow, colour: violet, load: 0.35, wet: 0.7}
  - {wash: M -6 266 H 6 L 7 500 H -7 Z, count: 2, at: [t(88 592), 0], colour: sienna with violet 0.4, into: umber with violet 0.5, load: t(0.9 0.6), fade: 0.7, toward: 90, wet: 0.2, ink: 0.1}
  - {line: M 88 336 L 136 282, width: 8, colour: sienna with violet 0.4, load: 0.8, reserve: 0.9}
  - {wash: M 70 252 L 602 251 614 266 H 58 Z, colour: baize with lime 0.55, into: baize with lime 0.25, load: 0.6, toward: 0, rough: 1.2, dry: 0.08, ink: 0.15}
  - {wash: M 58 265 H 614 L 615 300 Q 604 296 597 284 Q 560 299 522 285 Q 485 300 447 285 Q 410 299 372 285 Q 335 300 297 285 Q 260 299 222 285 Q 185 300 147 285 Q 110 299 73 285 Q 66 300 56 304 Z, colour: baize, into: pine with dusk 0.4, load: 0.66, fade: 1, dry: 0.08, toward: 0, mingle: 0.6, wet: 0.12, rough: 1.5, ink: 0.1}
  - {line: M -37 285 Q 0 299 37 285, count: 7, at: [t(110 560), 0], width: 3, belly: 0.5, colour: gamboge with ochre 0.5, load: 0.8, reserve: 0.9, dry: 0.25}
  - {stroke: [0, 267, -2..2, 286], count: 8, at: [t(73 597), 0], width: 9, belly: 0.8, colour: pine, load: 0.25, reserve: 0, wet: 0.7}
  - {line: M 60 265 H 610, width: 2.4, belly: 0.7, brush: lift, reserve: 0.5}
  - count: 7
    at: [t(110 560) + -2..2, 276]
    turn: -6..6
    with:
      - {box: [-11, -5, 22, 11], colour: cream, load: 0.6, ink: 0, rough: 0.4}
      - {line: M -7 1 q 2 -4 3 0 t 4 -1 t 6 0, brush: pen, load: 0.6}
