# The gable is in the sun and the long side in shade. The porch and the window wait for their things.
page: 02-roots
shown: ground
at: [0, 0]
depth: 690
parts:
  bricks:
    - {stroke: [0, 0, 9..15, 0.6], count: 3, at: [odd(0 7) + -3..3, t(0 13)], width: 4.4, colour: brick or madder with terracotta 0.5 or sienna, load: 0.2..0.5, reserve: 0, dry: 0.2, edge: 0.9, pencil: 0.35}
  side-window:
    - {wash: M 0 0 L 24 1 V 84 L 0 88 Z, brush: dark, into: azure with indigo 0.6, load: 1.2}
    - {line: M 12 1 V 86 M 0 30 H 24 M 0 59 L 24 57 M -2 90 L 26 86, width: 2, colour: violet with white 0.3, load: 0.6, reserve: 0.95}
draw:
  - {wash: M 440 700 L 690 704 838 658 892 664 760 716 690 718 450 712 Z, colour: violet with dusk 0.4, into: violet with azure 0.3, load: 0.85, reserve: 0, rough: 5, edge: 0.9}
  # The long side.
  - wash: M 688 470 L 840 482 V 661 L 688 706 Z
    colour: plum with dusk 0.6
    into: brick with plum 0.35
    toward: 88
    load: 1.3
    fade: 0.85
    grain: 0.7
    rough: 2
    ink: 0.3
    with:
      - {use: bricks, count: 14, at: [696..816, 500..650], turn: -8}
  - {use: side-window, at: [712, 508]}
  - {use: side-window, at: [762, 508], scale: 0.88}
  - {use: side-window, at: [806, 509], scale: 0.76}
  # The chimney and the slates.
  - {wash: M 690 352 V 296 L 712 295 V 366 Z, colour: terracotta, load: 0.8, ink: 0.3}
  - {wash: M 712 295 L 726 301 V 364 L 712 366 Z, colour: plum with brick 0.4, load: 1, ink: 0.2}
  - {line: M 687 298 L 712 297 728 303 M 701 293 V 280 M 716 295 V 283, width: 6, colour: honey with terracotta 0.4, into: sienna, load: 0.8, reserve: 1, ink: 0.3}
  - wash: M 560 298 Q 650 328 738 348 L 854 484 Q 780 482 704 480 Z
    colour: cerulean with slate 0.5
    into: slate with dusk 0.4
    toward: 60
    mingle: 0.4
    load: 0.5
    fade: 1.7
    grain: 0.8
    dry: 0.14
    rough: 2
    ink: 0.35
    with:
      - {stroke: [0, 0, 8..20, 2], count: 44, inside: true, width: 4..6, colour: dusk or slate or azure, load: 0.2..0.4, reserve: 0, dry: 0.2, pencil: 0}
  - {stroke: [t(584 690), t(322 458), t(750 838), t(364 466)], count: 8, width: 1.1, belly: 0.8, colour: indigo, load: 0.5, reserve: 0, dry: 0.4, pencil: 0.45}
  - {foliage: [790, 456, 26, 9], dab: 4, loose: 1, colour: honey with olive 0.4, load: 0.6, reserve: 0.5, wet: 0.3, pencil: 0}
  - {line: M 704 482 L 854 486 M 834 488 V 660, width: 4, brush: dark, load: 1.1, reserve: 0.8}
  # The gable.
  - wash: M 432 686 V 470 L 560 308 690 466 V 706 Z
    colour: terracotta
    into: honey with cream 0.4
    toward: 120
    mingle: 0.6
    load: 0.8
    fade: 0.55
    grain: 0.7
    dry: 0.2
    rough: 3
    ink: 0.15
    with:
      - {use: bricks, count: 30, at: [440..664, 470..676]}
      - {use: bricks, count: 6, at: [510..590, 380..420]}
  - {oval: [650, 640, 36, 50], brush: drop, colour: brick, load: 0.3}
  - {box: [odd(668 676), 0, odd(22 14), 12], count: 11, at: [0, t(486 690)], colour: cream, load: 0.5, reserve: 0.85, dry: 0.15, ink: 0.15, pencil: 0.4}
  - {wash: M 430 478 L 560 312 690 470 V 506 L 562 350 432 512 Z, colour: violet with plum 0.4, load: 0.85, reserve: 0, rough: 2.5, edge: 0.9}
  - {line: M 416 484 Q 496 396 560 302 Q 626 396 704 478, width: 7, colour: white, into: cream, load: 0.4, reserve: 1, ink: 0.3, dry: 0.15, rough: 2, pencil: 0.9}
  - {oval: [562, 388, 13, 13], colour: cream, load: 0.5}
  - {oval: [562, 388, 8, 8], brush: dark}
  # The big window, with its casements thrown open.
  - {wash: M 504 616 V 484 Q 508 428 566 420 Q 626 426 630 482 V 622 Z, colour: cream, load: 0.45, dry: 0.1, ink: 0.3}
  - {wash: M 514 614 V 486 Q 518 438 566 431 Q 616 436 620 484 V 619 Z, brush: dark, colour: indigo, into: sepia with madder 0.25, toward: 90, load: 1.7, fade: 0.9, grain: 0.6}
  - {wash: M 520 522 V 488 Q 524 446 566 436 Q 600 442 608 470 L 560 490 Z, colour: azure, into: cerulean, load: 0.7, reserve: 0.7, wet: 0.5, dry: 0.15, rough: 5, ink: 0, pencil: 0}
  - {line: M 514 526 H 620 M 515 484 L 619 482 M 548 434 V 526 M 585 434 V 526, width: 3, colour: white, reserve: 0.95, pencil: 0.7}
  - {wash: M 514 526 L 488 527 V 622 L 514 614 Z M 620 526 L 650 527 V 632 L 620 619 Z, colour: azure, into: white, load: 0.4, reserve: 0.6, ink: 0}
  - {line: M 514 526 L 488 527 V 622 L 514 614 M 488 574 L 514 570 M 620 526 L 650 527 V 632 L 620 619 M 620 572 L 650 578, width: 3.2, colour: white, reserve: 1, ink: 0.3, pencil: 0.8}
  - {wash: M 502 622 L 636 628 640 646 506 638 Z, colour: violet with plum 0.4, load: 0.75, reserve: 0, rough: 2.5}
  - {wash: M 498 614 L 634 619 V 628 L 498 622 Z, colour: white, into: cream, load: 0.4, ink: 0.4}
  - {stroke: [0, 0, 0, -11], count: 13, at: [t(508 514 536 566 598 620 626), t(490 462 440 432 438 460 488)], turn: t(-86 86), width: 1, colour: sienna, load: 0.6, reserve: 0, pencil: 0.6}
  - {foliage: [t(480 660 560), t(560 520 660), 22, 16], count: 3, dab: 8, brush: drop, wet: 0.5, colour: madder with terracotta 0.5, load: 0.22, pencil: 0}
  # The porch.
  - {wash: M 440 548 L 474 544 V 690 L 440 710 Z, colour: plum with dusk 0.4, into: brick, toward: 90, load: 1.05, ink: 0.2}
  - {wash: M 366 470 L 432 476 484 548 450 554 Z, colour: cobalt with slate 0.5, into: violet, load: 0.8, dry: 0.14, ink: 0.3}
  - {wash: M 294 699 V 550 L 366 478 442 550 V 711 Z, colour: terracotta, into: honey with rose 0.4, mingle: 0.7, load: 0.7, dry: 0.2, rough: 3, ink: 0.15}
  - {use: bricks, count: 8, at: [odd(294 422), t(570 684)], stretch: [0.8, 1]}
  - {wash: M 294 552 L 366 478 442 550 V 574 L 367 504 294 574 Z, colour: violet with plum 0.4, load: 0.8, reserve: 0, rough: 2}
  - {line: M 284 556 Q 330 518 366 472 Q 404 518 451 555, width: 6, colour: white, into: cream, load: 0.4, reserve: 1, ink: 0.3, dry: 0.15, rough: 2, pencil: 0.9}
  - {wash: M 306 700 V 592 Q 310 542 367 536 Q 425 542 429 594 V 710 Z, colour: cream, load: 0.45, ink: 0.3}
  - {wash: M 313 700 V 594 Q 317 550 367 544 Q 418 550 422 596 V 709 Z, colour: indigo with sepia 0.4, into: sienna with plum 0.4, toward: 90, load: 1.9, fade: 0.55, ink: 0.2}
  - {wash: M 313 700 L 334 684 422 689 V 709 Z, colour: honey with violet 0.4, into: cream, toward: 90, load: 0.7, ink: 0}
  - {wash: M 298 701 L 432 711 428 719 292 708 Z, brush: stone, colour: cream, load: 0.4}
  - {line: M 294 711 L 430 722 470 712, width: 4, colour: violet with dusk 0.4, load: 0.8, reserve: 0}
  # Wallflowers under the window, and a rose up the porch.
  - {foliage: [t(510 660), t(686 696), 26, 12..20], count: 5, dab: 5, loose: 0.8, colour: sap with meadow 0.4, into: bottle, load: 0.8, fade: 1.4, reserve: 0.9, pencil: 0.35}
  - {foliage: [490..676, 666..688, 4, 3], count: 22, dab: 2, colour: gamboge or amber or white, load: 0.9, reserve: 0.95, pencil: 0.2}
  - {foliage: [t(288 286 298 326), t(670 610 556 520), t(18 12 18 16), t(30 34 22 12)], count: 4, dab: 5, loose: 0.9, colour: sap with meadow 0.4, into: bottle, load: 0.8, fade: 1.3, reserve: 0.85, pencil: 0.35}
  - {oval: [t(284 284 294 330) + -12..12, t(660 600 550 512) + -10..10, 3, 2.6], count: 22, colour: white or rose, load: 0.6, ink: 0, pencil: 0.3}
