# Odile's. The sun is on the end wall, and the front is in shade.
page: 01-soil
shown: ground
depth: 100
draw:
  # The sunlit end, and a bare tree behind it.
  - {foliage: [90, 420, 60, 170], dab: 16, loose: 0.7, colour: cobalt with cerulean 0.5, into: shadow with viridian 0.3, toward: 90, load: 0.3, fade: 1.6, reserve: 0, wet: 0.5}
  - wash: M 234 785 Q 228 485 234 215 L 154 79 95 275 Q 90 461 95 679 Z
    colour: cream
    into: ochre with gamboge 0.3
    load: 0.16
    fade: 3
    toward: 10
    mingle: 0.3
    dry: 0.2
    grain: 0.7
    rough: 3
    ink: 0.15
    with:
      - {stroke: [-9, -4, 9, 0], count: 26, at: [130..215, 430..640], width: 6..9, colour: sienna or ochre or shadow, load: 0.2..0.4, reserve: 0, dry: 0.25, rough: 1.5, pencil: 0.25}
  - {wash: M 234 222 L 154 85 95 275 95 302 154 136 234 282 Z, brush: shadow, colour: violet, load: 0.45}
  - {wash: M 172 356 L 172 244 141 254 141 358 Z, colour: dusk, into: cerulean, load: 0.9, fade: 0.6, ink: 0.4}
  - {line: M 156 357 L 156 249 M 172 299 L 141 305 M 175 359 L 137 362, width: 3, colour: cream, load: 0.4, reserve: 1, pencil: 0.6}
  # The roof.
  - wash: M 222 230 Q 557 272 796 280 Q 715 223 647 152 Q 430 136 133 65 Q 172 157 222 230 Z
    colour: sienna with ochre 0.5
    into: violet with umber 0.35
    load: 0.6
    fade: 1.5
    toward: 20
    mingle: 0.35
    grain: 0.8
    dry: 0.14
    rough: 3
    ink: 0.3
    with:
      - {stroke: [-8, 0, 8, 1], count: 120, inside: true, width: 6..9, colour: sienna or umber or violet or dusk, load: 0.14..0.36, reserve: 0, rough: 1.2, edge: 0.9}
      - {foliage: [0, 0, 22, 7], count: 6, inside: true, dab: 5, brush: drop, colour: olive or gamboge, load: 0.35, wet: 0.4}
  - {line: M 218 209 Q 541 253 770 263 M 207 190 Q 525 236 753 248 M 196 170 Q 510 218 736 232 M 186 150 Q 495 201 720 218 M 176 134 Q 481 186 704 204 M 166 116 Q 468 170 689 190 M 157 99 Q 455 155 675 177 M 148 84 Q 442 141 660 165, brush: pen, colour: umber, into: indigo, width: 1.2, load: 0.55, dry: 0.45, rough: 1.6, pencil: 0.35}
  - {line: M 223 236 Q 172 157 133 65 L 71 281, width: 6, tip: 0.5, colour: umber, into: umber with violet 0.5, load: 0.9, dry: 0.25, pencil: 0.8}
  # The front, with its gable.
  - wash: M 234 785 Q 228 485 234 242 L 303 248 465 85 600 274 764 287 Q 768 460 762 677 Z
    colour: cobalt with violet 0.45
    into: violet with dusk 0.3
    load: 0.55
    fade: 1.45
    toward: 70
    mingle: 0.35
    grain: 0.75
    rough: 2.5
    ink: 0.3
    with:
      - {foliage: [421, 287, 90, 30], dab: 16, brush: drop, colour: rose with ochre 0.5, load: 0.26, reserve: 0.3}
      - {foliage: [692, 349, 60, 30], dab: 16, brush: drop, colour: cerulean, load: 0.3, reserve: 0.3}
      - {foliage: [741, 626, 20, 50], dab: 12, brush: drop, colour: dusk, load: 0.4}
      - {stroke: [-10, 1, 10, -1], count: 40, inside: true, width: 6..9, colour: violet or dusk or sienna, load: 0.1..0.22, reserve: 0, dry: 0.25, rough: 1.5}
  - {wash: M 234 242 L 303 248 465 85 600 274 764 287 764 315 589 302 465 134 318 283 234 278 Z, colour: dusk, into: indigo, load: 0.55, reserve: 0, wet: 0.35, rough: 3}
  - {wash: M 297 246 Q 396 169 480 65 L 369 116 294 237 Z, colour: ochre with gamboge 0.3, into: sienna, load: 0.6, dry: 0.18, grain: 0.8, ink: 0.3, with: [{stroke: [-7, 0, 7, -2], count: 34, inside: true, width: 5, colour: sienna or umber, load: 0.2..0.4, reserve: 0, rough: 1}]}
  - {line: M 222 236 L 297 246 Q 396 169 480 65 Q 557 190 627 272 Q 710 284 798 282, width: 8, tip: 0.6, colour: sepia with dusk 0.5, into: indigo, load: 1.05, dry: 0.14, rough: 1.5, reserve: 0.9, pencil: 0.9}
  # Her bedroom window.
  - {wash: M 408 300 L 408 188 518 201 518 306 Z, colour: indigo, into: cobalt with cerulean 0.4, load: 1.2, fade: 0.6, toward: 60, ink: 0.5}
  - {wash: M 410 191 L 452 196 Q 446 248 418 260 L 421 298 410 297 Z M 516 203 L 480 199 Q 488 252 509 267 L 507 302 516 303 Z, colour: shadow with cream 0.4, load: 0.5, reserve: 0.85, ink: 0, pencil: 0.4}
  - {line: M 408 300 L 408 188 518 201 518 306 Z M 465 303 L 465 195 M 408 242 L 518 252, width: 3.4, colour: cobalt, load: 0.25, reserve: 0.95, rough: 0.8, pencil: 0.5}
  - {line: M 395 307 L 535 314, width: 6, colour: dusk, into: indigo, load: 0.9, dry: 0.2, pencil: 0.7}
  - {line: M 768 287 L 755 318 755 667 762 676, width: 5, colour: indigo, into: dusk, load: 0.9, dry: 0.25, pencil: 0.7}
  - {line: M 234 782 L 762 674, width: 9, colour: indigo, load: 0.6, reserve: 0, wet: 0.4, rough: 3, pencil: 0}
