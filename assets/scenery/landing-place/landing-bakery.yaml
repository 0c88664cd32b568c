# Odile's. The sun is on the end wall, and the front is in shade.
page: 01-soil
shown: ground
depth: 100
draw:
  # The sunlit end.
  - {foliage: [78, 650, 40, 56], dab: 9, loose: 0.6, colour: olive with ochre 0.5, into: dusk with viridian 0.4, toward: 90, load: 0.3, fade: 1.8, reserve: 0, wet: 0.5}
  - wash: M 234 785 Q 237 484 239 230 L 153 77 86 273 Q 97 460 95 679 Z
    colour: cream with amber 0.25
    into: amber with rose 0.5
    load: 0.2
    fade: 2
    toward: 10
    mingle: 0.3
    dry: 0.1
    grain: 0.7
    rough: 3
    wet: 0.2
    ink: 0
    with:
      - {stroke: [-9, -4, 9, 0], count: 22, at: [150..220, 520..650], width: 6..9, colour: sienna or ochre or shadow, load: 0.12..0.26, reserve: 0, dry: 0.25, rough: 1.5, pencil: 0.4}
  - {wash: M 239 223 L 153 77 86 273 98 302 164 131 238 275 Z, brush: shadow, colour: cobalt, load: 0.4}
  - {wash: M 175 356 L 175 244 144 254 144 358 Z, colour: dusk, into: cerulean, load: 0.9, fade: 0.6, ink: 0.4}
  - {line: M 159 357 L 159 249 M 175 299 L 144 306 M 179 359 L 141 362, width: 3, colour: cream, load: 0.4, reserve: 1, pencil: 0.9}
  # The roof.
  - wash: M 227 232 L 600 292 792 283 Q 707 219 637 148 Q 433 144 147 66 Q 180 156 227 228 Z
    colour: sienna with shadow 0.4
    into: dusk with umber 0.4
    load: 0.6
    fade: 1.35
    toward: 20
    mingle: 0.35
    grain: 0.8
    dry: 0.14
    rough: 3
    ink: 0.3
    with:
      - {stroke: [-8, 0, 8, 1], count: 170, inside: true, width: 6..10, colour: sienna or umber or violet or dusk, load: 0.08..0.24, reserve: 0, rough: 2, wet: 0..0.4, edge: 0.4}
      - {foliage: [0, 0, 22, 7], count: 6, inside: true, dab: 5, brush: drop, colour: olive or gamboge, load: 0.35, wet: 0.4}
  - {line: M 224 208 Q 543 262 765 259 M 213 189 Q 528 245 747 245 M 203 169 Q 513 227 730 229 M 194 150 Q 499 210 713 214 M 185 133 Q 485 195 697 201 M 176 116 Q 472 179 681 187 M 169 100 Q 458 163 665 173 M 161 85 Q 445 150 651 161, brush: pen, colour: umber, into: indigo, width: 1.2, load: 0.55, dry: 0.45, rough: 1.6, pencil: 0.5}
  - {line: M 228 234 Q 180 156 147 66 Q 113 195 84 279, width: 6, tip: 0.5, colour: umber, into: umber with violet 0.5, load: 0.9, dry: 0.06, pencil: 1}
  # The front, with its gable.
  - wash: M 234 785 Q 237 484 238 242 L 306 254 472 93 601 284 760 284 Q 766 458 759 677 Z
    colour: shadow with cobalt 0.45
    into: shadow with dusk 0.35
    load: 0.62
    fade: 1.3
    toward: 70
    mingle: 0.35
    grain: 0.75
    rough: 2.5
    ink: 0.3
    with:
      - {foliage: [421, 294, 90, 30], dab: 16, brush: drop, colour: rose with ochre 0.5, load: 0.26, reserve: 0.3}
      - {foliage: [692, 352, 60, 30], dab: 16, brush: drop, colour: cerulean, load: 0.3, reserve: 0.3}
      - {foliage: [737, 626, 20, 50], dab: 12, brush: drop, colour: dusk, load: 0.4}
      - {stroke: [-10, 1, 10, -1], count: 40, inside: true, width: 6..9, colour: violet or dusk or sienna, load: 0.1..0.22, reserve: 0, dry: 0.25, rough: 1.5}
  - {wash: M 238 242 L 306 254 472 93 601 284 760 284 761 312 590 313 471 142 319 290 238 278 Z, colour: dusk, into: dusk with umber 0.4, load: 0.4, reserve: 0, wet: 0.62, rough: 5}
  - {wash: M 487 74 L 628 283 596 289 472 106 313 264 300 251 Z, colour: dusk with umber 0.4, into: indigo, load: 0.95, rough: 2, ink: 0}
  # Old timbers.
  - {line: M 243 322 Q 540 343 758 336 M 376 332 L 382 190 M 546 340 L 547 208 M 384 186 L 538 200 M 470 190 L 472 108 M 282 324 Q 296 284 376 256 M 625 340 L 626 286 M 692 338 L 694 286 M 627 338 L 692 290 M 548 338 L 600 288, width: 7.5, colour: umber with dusk 0.55, into: dusk with sepia 0.3, load: 0.85, reserve: 0.9, dry: 0.08, grain: 0.9, edge: 0.2, rough: 1.6, wet: 0.12, pencil: 1}
  - {wash: M 300 251 Q 401 178 487 74 L 376 123 297 242 Z, colour: ochre, into: sienna with rose 0.2, load: 0.6, dry: 0.18, grain: 0.8, ink: 0.3, with: [{stroke: [-7, 0, 7, -2], count: 34, inside: true, width: 5, colour: sienna or umber, load: 0.2..0.4, reserve: 0, rough: 1}]}
  - {line: M 227 234 L 300 251 Q 401 178 487 74 Q 561 199 628 283 Q 709 286 793 279, width: 7, tip: 0.6, colour: umber with dusk 0.4, into: dusk, load: 0.75, dry: 0.25, rough: 2.4, reserve: 0.9, pencil: 1}
  - {line: M 622 286 Q 709 289 792 283, width: 7, tip: 0.7, colour: indigo with umber 0.4, load: 0.95, reserve: 1, rough: 1, pencil: 1}
  # Her bedroom window.
  - {wash: M 407 307 Q 410 252 413 196 Q 469 203 522 209 Q 520 261 518 313 Z, colour: indigo, into: dusk with cerulean 0.3, load: 1.25, fade: 0.8, toward: 60, ink: 0.5}
  - {wash: M 415 199 L 457 203 Q 448 256 420 267 L 421 305 410 305 Z M 520 211 L 485 206 Q 490 259 511 274 L 507 310 516 311 Z, colour: shadow with cream 0.4, load: 0.5, reserve: 0.85, ink: 0, pencil: 0.6}
  - {line: M 407 307 Q 410 252 413 196 Q 469 203 522 209 Q 520 261 518 313 Z M 465 309 L 469 202 M 410 250 L 520 260, width: 3.4, colour: cobalt, load: 0.25, reserve: 0.95, rough: 0.8, pencil: 0.7}
  - {line: M 394 315 L 535 322, width: 6, colour: dusk, into: indigo, load: 0.9, dry: 0.2, pencil: 1}
  - {line: M 765 284 L 754 316 753 667 760 677, width: 5, colour: indigo, into: dusk, load: 0.9, dry: 0.25, pencil: 1}
  - {line: M 235 782 L 759 675, width: 9, colour: indigo, load: 0.6, reserve: 0, wet: 0.4, rough: 3, pencil: 0}
  # A winter jasmine climbs the corner.
  - {line: M 244 786 R 232 690 244 590 232 480 246 390 236 320 270 286 M 240 560 R 214 500 204 440 M 244 400 R 280 340 330 326, width: 4.5, tip: 0.3, colour: umber with dusk 0.3, load: 0.9, dry: 0.2, rough: 1.5, pencil: 1}
  - count: 8
    at: [t(236 222 246 226 240 232 268 312), t(560 490 440 400 356 310 300 318)]
    with:
      - {foliage: [0, 0, 20..32, 20..30], dab: 6, loose: 0.9, colour: olive with lime 0.4, into: pine with dusk 0.5, toward: 10, load: 0.5, fade: 1.7, reserve: 0.5, wet: 0.25, pencil: 0.4}
      - {line: M 0 0 q 6 10 3 34, count: 3, at: [-24..20, -12..12], stretch: [-1.5..1.5, 0.6..1.2], width: 1.2, colour: pine, load: 0.7, reserve: 0, pencil: 0.5}
      - {oval: [-26..20, -24..28, 2..3, 2..3], count: 12, colour: gamboge, load: 0.6..1, ink: 0, pencil: 0, rough: 1}
