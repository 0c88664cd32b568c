# The shop front: the darkest paint on the page, round the brightest.
page: 01-soil
shown: ground
depth: 110
parts:
  cob:
    - {wash: M -16 0 C -22 -24 22 -24 16 0 Z, colour: amber with sienna 0.3..0.7, into: sienna with umber 0.3, load: 0.75..1, shade: 3, rough: 1, ink: 0.3}
    - {stroke: [t(-9 5), -7, t(-4 10), -15], count: 3, width: 2.4, belly: 1, colour: cream, load: 0.6, reserve: 0.9, pencil: 0.4}
  cottage-loaf:
    - {wash: M -18 0 C -26 -12 -16 -21 -9 -21 C -16 -40 16 -40 9 -21 C 18 -21 26 -10 18 0 Z, colour: amber with sienna 0.4, into: sienna with umber 0.4, load: 0.9, shade: 4, rough: 1, ink: 0.3}
    - {line: M -9 -21 Q 0 -17 9 -21, brush: pen, colour: umber, width: 1.4}
    - {stroke: [-15, -9, -8, -16], width: 3, belly: 1, brush: lift}
  tin-loaf:
    - {wash: M -11 0 L -12 -20 C -20 -36 20 -36 12 -20 L 11 0 Z, colour: sienna, into: amber with ochre 0.5, toward: 90, load: 1, fade: 0.7, shade: 3, rough: 1, ink: 0.3}
draw:
  - wash: M 279 777 L 279 339 732 353 732 684 Z
    colour: dusk with viridian 0.25
    into: indigo with pine 0.2
    load: 1.05
    fade: 1.2
    mingle: 0.6
    grain: 0.7
    dry: 0.05
    rough: 2
    ink: 0.4
  - {line: M 272 335 Q 537 348 745 351, width: 7, tip: 0.7, colour: cobalt, into: shadow, load: 0.4, reserve: 0.95, ink: 0.4, dry: 0.1, pencil: 0.8}
  - {line: M 358 357 L 347 361 L 345 372 L 347 382 L 358 387 L 368 382 L 371 372 L 368 362 L 358 357 M 385 387 L 385 358 L 401 359 L 411 367 L 411 378 L 401 385 L 385 387 M 436 387 L 436 359 M 430 387 L 443 387 M 430 359 L 443 359 M 462 359 L 462 387 L 482 387 M 517 360 L 497 360 L 497 387 L 517 387 M 497 373 L 512 373 M 541 374 L 543 374 M 564 388 L 564 361 L 577 362 L 582 367 L 575 374 L 584 380 L 579 388 L 564 388 M 564 373 L 575 374 M 596 388 L 606 362 L 615 388 M 600 379 L 612 379 M 626 388 L 626 363 M 642 363 L 626 376 M 632 373 L 644 388 M 671 364 L 655 363 L 655 388 L 671 388 M 655 375 L 667 375 M 683 388 L 683 364 L 694 364 L 699 370 L 694 376 L 683 376 M 691 376 L 700 388, width: 3, colour: gamboge with cream 0.4, into: ochre, load: 0.7, reserve: 0.95, dry: 0.08, rough: 0.4, pencil: 0.9}
  - {line: M 320 755 L 320 714 461 690 461 727 Z M 479 723 L 479 686 597 666 597 700 Z M 294 760 L 294 410 M 621 695 L 621 407 M 283 401 L 731 399, width: 2, colour: cobalt, load: 0.6, reserve: 0.7, dry: 0.3, pencil: 0.5}
  # The window.
  - wash: M 308 695 L 308 438 603 431 603 646 Z
    colour: amber with gamboge 0.35
    into: gamboge with cream 0.3
    load: 0.95
    fade: 0.7
    toward: 60
    mingle: 0.3
    grain: 0.3
    rough: 1.5
    ink: 0.5
    with:
      - {glow: [495, 557, 130, 90], colour: cream, load: 0.5, reserve: 0.8}
  - {wash: M 308 695 L 308 438 603 431 603 458 367 479 342 685 Z, brush: drop, colour: sienna, load: 0.55, wet: 0.6}
  - {line: M 308 550 L 596 525 M 308 619 L 498 595, width: 5, colour: sienna, into: umber, load: 0.9, dry: 0.1, pencil: 0.7}
  - {use: cottage-loaf, count: 3, at: [t(345 453) + -2..2, t(543 534)], scale: t(1 0.85) * 0.9..1.1, turn: -8..2}
  - {use: tin-loaf, count: 4, at: [t(498 580) + -2..2, t(530 524)], scale: t(0.85 0.72) * 0.9..1.1, turn: -8..2}
  - {use: cob, count: 5, at: [t(343 483) + -2..2, t(610 593)], scale: t(0.95 0.81) * 0.9..1.1, turn: -8..2}
  - {use: cob, count: 4, at: [t(348 477) + -2..2, t(679 659)], scale: t(1.15 0.98) * 0.9..1.1, turn: -8..2}
  - {line: M 413 678 L 413 436 M 507 662 L 507 434 M 308 493 L 603 477, width: 3.6, colour: indigo with umber 0.4, into: umber, load: 1, reserve: 0.8, dry: 0.1, rough: 0.7, pencil: 0.8}
  - {line: M 301 703 L 618 649, width: 7, tip: 0.8, colour: ochre with shadow 0.4, into: amber, load: 0.55, reserve: 1, ink: 0.4, pencil: 0.8}
  # The open door, with the oven at the back.
  - wash: M 633 689 L 633 431 716 429 716 673 Z
    colour: amber with sienna 0.4
    into: gamboge
    load: 1
    fade: 0.7
    toward: 90
    grain: 0.3
    ink: 0.5
    with:
      - {glow: [674, 568, 36, 90], colour: cream with gamboge 0.4, load: 0.6, reserve: 0.8}
  - {wash: M 645 589 L 645 548 Q 666 511 685 544 L 685 584 Z, colour: sienna, into: amber with scarlet 0.3, toward: 90, load: 0.9, wet: 0.2, ink: 0.2}
  - {wash: M 633 689 L 633 638 716 630 716 673 Z, brush: glaze, colour: sienna, load: 0.3, wet: 0.4}
  - {wash: M 716 673 L 716 457 690 456 690 668 Z, colour: sienna with umber 0.4, into: amber, load: 0.85, ink: 0.4}
  - {line: M 633 460 L 716 457 M 676 458 L 655 430 M 676 458 L 697 429, width: 4, colour: indigo, load: 1.1, pencil: 0.8}
  # The step.
  - {wash: M 615 692 L 728 670 758 678 644 702 Z, colour: cream with gamboge 0.4, into: ochre with shadow 0.3, load: 0.6, dry: 0.1, ink: 0.4}
  - {wash: M 615 692 L 644 702 758 678 758 692 644 717 615 707 Z, colour: dusk with violet 0.4, into: indigo, load: 0.9, ink: 0.3}
