# The blue bakery, with the water at its awning.
page: 04-storm
at: [0, 0]
shown: ground
depth: 22
draw:
  - {wash: M 98 652 L 100 362 152 200 226 372 226 668 Z, colour: night, into: pitch with violet 0.3, load: 1.1, ink: 0, toward: 90, wet: 0.15, rough: 3, grain: 0.7, pencil: 0.6}
  - {wash: M 222 668 L 222 350 400 140 540 330 640 350 642 642 Z, colour: night with skiff 0.12, into: night with violet 0.3, load: 1.12, ink: 0, mingle: 0.7, rough: 2, grain: 0.75, pencil: 0.6}
  - {wash: M 84 374 L 148 178 Q 250 206 340 196 L 400 122 468 204 510 208 510 152 505 150 505 140 514 140 515 118 526 118 527 139 536 139 537 122 548 122 549 140 558 141 558 151 554 153 555 214 582 218 668 356 540 346 400 156 270 356 218 368 152 214 96 384 Z, colour: pitch, into: night with pitch 0.5, load: 1.12, ink: 0, mingle: 0.7, rough: 2, grain: 0.7, dry: 0.03, pencil: 0.7}
  - {line: M 150 180 Q 250 206 338 197 L 400 123 544 322 M 556 154 V 212 L 582 219 666 354, colour: moonlit with cobalt 0.5, load: 0.8, width: 2.6, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - {line: M 186 236 L 296 242 M 200 274 L 280 276 M 216 314 L 264 314 M 510 246 L 590 250 M 540 284 L 616 290 M 570 320 L 634 324, colour: moonlit with cobalt 0.5, load: 0.8, width: 1.6, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - {line: M 400 160 V 276 M 318 280 L 488 284 M 284 340 V 524 M 510 320 V 526 M 226 470 L 282 410 M 226 526 L 640 530 M 637 360 V 640, colour: pitch, load: 0.55, width: 7, reserve: 0, dry: 0.15}
  - {wash: M 304 302 L 490 305 490 470 302 472 Z M 540 372 L 618 375 618 520 540 520 Z, colour: pitch, load: 1, ink: 0, rough: 1}
  - {line: M 396 304 V 470 M 304 386 H 490, colour: moonlit with cobalt 0.5, load: 0.8, width: 2, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - {wash: M 246 542 L 626 542 626 596 246 606 Z, colour: night with skiff 0.2, into: night, load: 1.15, ink: 0, rough: 1.5, toward: 0}
  - {line: M 240 540 L 632 540, colour: moonlit with cobalt 0.5, load: 0.8, width: 3, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - {line: M 8 0 C -3 0 -3 26 8 26 C 20 26 20 0 8 0 M 28 0 V 26 C 48 26 48 0 28 0 M 54 0 V 26 M 66 0 V 26 H 79 M 101 0 H 88 V 26 H 101 M 88 13 H 98 M 116 13 H 118 M 134 26 V 0 C 150 0 150 12 135 12 C 153 12 153 26 134 26 M 156 26 L 165 0 174 26 M 160 17 H 170 M 183 0 V 26 M 197 0 L 184 13 198 26 M 220 0 H 207 V 26 H 220 M 207 13 H 217 M 230 26 V 0 C 247 0 247 14 231 14 L 245 26, colour: ochre, load: 1.1, width: 2.6, reserve: 0.72, at: [296, 561], turn: -1, stretch: [1.16, 1], dry: 0.15, rough: 0.4}
  - {wash: M 256 608 L 566 600 590 650 262 664 Z, colour: night, into: pitch, load: 1, ink: 0, toward: 90, rough: 1.5}
  - {wash: M 0 0 L 19 -0.5 34 52 12 53 Z, colour: cobalt with moonlit 0.3, into: night, load: 0.85, ink: 0, count: 8, at: [t(260 546), t(609 601)], stretch: [1, t(1 0.9)], reserve: 0.85, toward: 90, fade: 1.2, rough: 1, pencil: 0.5}
  - {line: M 252 607 L 570 599, colour: pitch, load: 1, width: 4, reserve: 0.9}
  - {line: M 640 540 H 700 Q 710 534 702 530 M 640 562 L 664 541 M 668 541 L 663 554 M 692 541 L 687 556, colour: pitch, load: 1, width: 2.2, reserve: 0.9}
  - {wash: M 650 574 Q 650 552 674 553 Q 698 556 696 578 Z, colour: sienna, into: night, load: 1.1, ink: 0, toward: 20}
  - {line: M 651 570 Q 653 553 676 554 M 664 568 L 670 559 M 676 570 L 682 561, colour: lamp, load: 0.8, width: 1.8, reserve: 0.85, belly: 0.8, dry: 0.15, edge: 0, pencil: 0}
  - {wash: M 84 622 L 112 590 214 594 238 630 Z, colour: pitch, load: 1.15, ink: 0}
  - {line: M 112 591 L 214 595 236 628, colour: moonlit with cobalt 0.5, load: 0.8, width: 2, reserve: 0.6, dry: 0.4, belly: 0.7, pencil: 0, edge: 0}
  - {line: M 98 624 V 670 M 226 630 V 676, colour: pitch, load: 1, width: 6, reserve: 0.9}
  - at: [170, 668]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [1.68, 1.2]}
  - at: [340, 662]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [2.2, 1.2]}
  - at: [540, 650]
    with:
      - {use: flood-lap, at: [0, 0], stretch: [2.12, 1.2]}
