# The shop front: the darkest paint on the page, round the brightest.
page: 01-soil
shown: ground
depth: 110
parts:
  # A signwriter's thick strokes, then his thin ones.
  lettering:
    - {line: M 338.2 367.1 Q 326.2 379.8 336.9 392.6 M 352.0 367.1 Q 362.6 379.8 350.6 392.6 M 377.0 366.5 L 374.9 395.9 M 393.9 369.9 Q 404.1 381.2 392.2 392.5 M 419.4 368.4 L 417.1 397.1 M 440.7 369.1 L 438.0 397.5 M 475.5 370.4 L 473.2 398.2 M 533.8 371.0 L 531.2 397.8 M 546.0 372.1 Q 552.1 377.2 545.1 381.3 M 546.8 386.5 Q 554.1 391.7 545.8 396.8 M 576.7 372.6 L 583.9 398.9 M 604.4 371.7 L 602.3 397.3 M 608.7 383.5 Q 614.5 390.4 620.3 397.3 M 639.2 370.4 L 636.9 395.4 M 669.4 370.3 L 668.3 394.8 M 680.6 371.2 Q 687.5 375.9 680.1 381.6 M 675.9 383.5 Q 681.5 395.7 689.5 397.6, width: 5.6, belly: 0.25, rough: 0.7}
    - {line: M 336.9 368.2 Q 344.9 358.9 353.2 368.2 M 335.7 391.4 Q 343.9 400.7 351.9 391.4 M 370.9 365.3 Q 390.7 363.1 396.1 372.1 M 368.7 397.0 Q 388.1 399.3 394.8 390.3 M 413.5 367.3 L 425.5 367.3 M 411.1 398.2 L 423.0 398.2 M 435.0 368.1 L 446.7 368.1 M 432.0 398.6 Q 446.3 397.5 455.6 398.6 L 458.7 391.0 M 469.8 369.3 L 491.7 369.3 L 492.3 375.8 M 474.4 383.2 L 486.0 383.2 M 467.4 399.3 Q 481.3 398.2 490.5 399.3 L 493.4 391.8 M 528.3 370.0 Q 541.8 369.0 547.0 373.1 M 532.6 383.4 Q 542.7 382.4 547.9 386.5 M 525.6 398.9 Q 541.1 399.9 547.0 395.8 M 576.8 371.6 L 564.2 399.9 M 568.3 390.8 L 580.3 390.8 M 559.8 399.9 L 569.6 399.9 M 578.3 399.9 L 589.2 399.9 M 599.1 370.7 L 609.8 370.7 M 596.9 398.3 L 607.5 398.3 M 604.2 386.5 L 620.4 370.7 M 616.2 370.7 L 624.7 370.7 M 617.1 398.3 L 625.6 398.3 M 634.1 369.4 L 653.9 369.4 L 654.4 375.2 M 638.1 381.9 L 648.5 381.9 M 631.6 396.4 Q 644.2 395.4 652.4 396.4 L 655.1 389.6 M 664.4 369.4 Q 676.6 368.4 681.6 372.2 M 668.8 383.5 Q 677.0 383.5 681.2 380.7 M 663.2 395.7 L 673.3 395.7, width: 2.2, belly: 0.2, rough: 0.5}
    - {leaf: [511, 378, 510, 391], width: 7}
  cob:
    - {wash: M -16 0 C -22 -24 22 -24 16 0 Z, colour: amber with sienna 0.3..0.7, into: sienna with umber 0.3, load: 0.75..1, shade: 3, rough: 1, ink: 0.3}
    - {stroke: [t(-9 5), -7, t(-4 10), -15], count: 3, width: 2.4, belly: 1, colour: cream, load: 0.6, reserve: 0.9, pencil: 0.6}
  cottage-loaf:
    - {wash: M -18 0 C -26 -12 -16 -21 -9 -21 C -16 -40 16 -40 9 -21 C 18 -21 26 -10 18 0 Z, colour: amber with sienna 0.4, into: sienna with umber 0.4, load: 0.9, shade: 4, rough: 1, ink: 0.3}
    - {line: M -9 -21 Q 0 -17 9 -21, brush: pen, colour: umber, width: 1.4}
    - {stroke: [-15, -9, -8, -16], width: 3, belly: 1, brush: lift}
  tin-loaf:
    - {wash: M -11 0 L -12 -20 C -20 -36 20 -36 12 -20 L 11 0 Z, colour: sienna, into: amber with ochre 0.5, toward: 90, load: 1, fade: 0.7, shade: 3, rough: 1, ink: 0.3}
draw:
  - wash: M 281 777 Q 287 560 282 343 Q 535 361 731 351 Q 728 518 730 684 Z
    colour: dusk with cobalt 0.2
    into: indigo with sepia 0.25
    load: 0.95
    fade: 1.35
    toward: 80
    mingle: 0.45
    grain: 0.7
    rough: 2
    ink: 0.4
  - {wash: M 284 773 L 285 706 616 652 618 704 Z, colour: dusk with indigo 0.6, into: indigo, toward: 0, load: 1, edge: 0, wet: 0.3, grain: 0.6, rough: 1, ink: 0, pencil: 0}
  - {line: M 274 339 Q 536 356 744 349, width: 7, tip: 0.7, colour: cobalt, into: shadow, load: 0.4, reserve: 0.95, ink: 0.4, dry: 0.1, pencil: 1}
  - {use: lettering, at: [2, 2], colour: indigo, load: 0.8, reserve: 0, pencil: 0}
  - {use: lettering, colour: gamboge with cream 0.5, into: amber with ochre 0.5, load: 0.7, reserve: 0.97, dry: 0.1, pencil: 1}
  - {line: M 323 754 Q 324 734 325 715 Q 399 703 465 690 Q 465 708 465 726 Z M 484 723 Q 483 705 483 687 Q 542 678 598 667 Q 598 683 599 700 Z M 296 760 L 297 414 M 622 695 L 619 415 M 286 405 L 730 398, width: 2, colour: cobalt, load: 0.6, reserve: 0.7, dry: 0.3, pencil: 0.7}
  # The window.
  - wash: M 313 695 Q 314 569 311 443 Q 465 443 600 439 Q 599 544 602 648 Z
    colour: amber with sienna 0.35
    into: gamboge with cream 0.3
    load: 0.95
    fade: 0.7
    toward: 50
    mingle: 0.3
    grain: 0.3
    rough: 1.5
    ink: 0.5
    with:
      - {glow: [516, 552, 130, 110], colour: cream with gamboge 0.25, load: 0.45, reserve: 0.95}
  - {wash: M 313 695 L 311 443 600 439 599 465 369 484 348 686 Z, brush: drop, colour: sienna with umber 0.5, load: 0.6, wet: 0.75, rough: 8}
  - {foliage: [400, 644, 70, 30], dab: 12, brush: drop, colour: sienna, load: 0.4}
  # The lamp.
  - at: [548, 510]
    with:
      - {glow: [0, 8, 44, 40], colour: white, reserve: 0.95}
      - {line: M 0 -12 V -66, brush: pen, width: 1.4}
      - {oval: [0, 5, 7, 8], colour: white, ink: 0.15, pencil: 0.7}
      - {wash: M -19 1 Q -14 -12 0 -14 Q 14 -13 19 -1 Z, colour: viridian with olive 0.5, into: pine, load: 0.9}
  - {line: M 314 553 L 591 531 M 315 620 L 390 611, width: 5, colour: sienna, into: umber, load: 0.9, dry: 0.1, pencil: 1}
  - {use: tin-loaf, count: 4, at: [t(336 410) + -2..2, t(548 542)], scale: t(1 0.85) * 0.9..1.1, turn: -8..2}
  - {use: cottage-loaf, count: 2, at: [t(440 481) + -2..2, t(539 535)], scale: t(1 0.85) * 0.9..1.1, turn: -8..2}
  - {use: cob, count: 2, at: [t(346 376), t(600 596)], scale: 0.9, turn: -8..2}
  - {use: cob, count: 2, at: [t(334 368), t(616 612)], scale: 1.05, turn: -8..2}
  - {use: cob, count: 4, at: [t(332 364 486 510), t(688 683 664 660)], scale: t(1.2 0.95), turn: -8..2}
  # The open door, with the oven at the back.
  - wash: M 634 689 Q 629 564 630 437 Q 673 434 714 428 Q 712 551 714 673 Z
    colour: sienna with umber 0.4
    into: gamboge with amber 0.3
    load: 1.1
    fade: 0.65
    toward: 90
    grain: 0.3
    ink: 0.5
    with:
      - {glow: [670, 570, 36, 90], colour: cream with gamboge 0.4, load: 0.6, reserve: 0.8}
  - {wash: M 637 639 L 635 506 689 499 689 629 Z, brush: glaze, colour: sienna, load: 0.3, wet: 0.4, with: [{stroke: [-5, 0, 5, -1], count: 16, inside: true, width: 4, colour: sienna, load: 0.3, reserve: 0, pencil: 0.5}]}
  - {wash: M 643 592 L 643 563 Q 662 528 681 557 L 681 585 Z, colour: sepia, into: amber with scarlet 0.3, toward: 90, load: 1, wet: 0.15, ink: 0.2}
  - {wash: M 632 464 Q 632 451 632 438 Q 673 435 712 430 Q 712 442 712 454 Z, colour: gamboge, into: amber, load: 0.8, ink: 0}
  - {wash: M 634 689 L 632 640 712 631 714 673 Z, brush: glaze, colour: sienna, load: 0.3, wet: 0.4}
  - {wash: M 714 673 L 714 457 688 456 688 668 Z, colour: sienna with umber 0.4, into: amber, load: 0.85, ink: 0.4}
  - {line: M 630 466 L 714 457 M 673 461 L 652 435 M 673 461 L 695 430 M 673 461 L 674 433, width: 3, colour: indigo, load: 1.1, pencil: 1}
  # The step.
  - {wash: M 616 693 L 726 671 756 679 645 702 Z, colour: cream with gamboge 0.4, into: ochre with shadow 0.3, load: 0.6, dry: 0.1, ink: 0.4}
  - {wash: M 616 693 L 645 702 756 679 756 693 646 716 617 706 Z, colour: dusk with violet 0.4, into: indigo, load: 0.9, ink: 0.3}
  - {glow: [660, 580, 20, 17], colour: amber with scarlet 0.3, load: 0.9, reserve: 0.8}
