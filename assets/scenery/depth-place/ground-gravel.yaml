# The band of gravel, in two blocks because the fault has dropped the right.
page: 05-depth
shown: ground
at: [0, 0]
depth: 13
draw:
  - {wash: M 104 460 R 161 459 218 452 275 441 332 437 389 440 446 442 502 441 559 443 616 452 673 466 730 482 787 499 844 521 901 533 958 524 1015 504 1072 486 1129 470 L 1099 556 R 1041 566 983 572 925 578 866 581 808 571 750 554 692 534 634 515 576 499 518 488 460 489 402 500 344 509 286 515 228 522 170 532 112 538 Z, colour: ochre with umber 0.12, load: 0.78, into: sienna with ochre 0.55, fade: 1.05, toward: 10, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 114 536 R 172 530 229 520 287 513 344 507 402 498 459 487 517 486 575 497 632 512 690 531 747 551 805 569 862 579 920 577 978 570 1035 565 1093 555, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 734 533 R 806 556 878 569 949 564 1021 553 1093 539, width: 10, colour: sienna with ochre 0.55, load: 0.31, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 898 551 R 985 536 1072 514, width: 8, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 875 572 R 947 566 1020 556 1093 543, width: 1.4, colour: sienna with ochre 0.55, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 566 462 R 644 479 722 502 800 527, width: 12, colour: sienna with ochre 0.55, load: 0.31, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 179 504 R 274 489 369 482, width: 10, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 248 509 R 329 501 411 490, width: 1.4, colour: sienna with ochre 0.55, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 556 458 R 643 475 729 501 816 529, width: 16, colour: sienna with ochre 0.55, load: 0.31, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - along: M 124 498 R 220 486 316 474 412 469 507 463 603 477 699 504 795 534 891 556 987 542 1083 520
    with:
      - {count: 190, on: 0..1, upright: true, with: [{at: [0, -25..25], with: [{use: ground-pebble, scale: 0.25..0.6}]}]}
  - along: M 124 498 R 220 486 316 474 412 469 507 463 603 477 699 504 795 534 891 556 987 542 1083 520
    with:
      - {count: 36, on: 0..1, upright: true, with: [{at: [0, -19..19], with: [{use: ground-pebble, scale: 0.7..1.25}]}]}
  - {wash: M 1113 513 R 1177 491 1240 468 1304 450 1367 433 1431 409 1494 394 L 1468 485 R 1404 496 1340 514 1276 531 1212 552 1148 577 1084 597 Z, colour: ochre with umber 0.12, load: 0.78, into: sienna with ochre 0.55, fade: 1.05, toward: 170, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.1, ink: 0.12, pencil: 0}
  - {line: M 1107 589 R 1170 566 1233 542 1296 523 1358 507 1421 490 1484 481, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 1217 488 R 1305 461 1393 435 1481 410, width: 19, colour: sienna with ochre 0.55, load: 0.31, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 1126 567 R 1197 539 1268 515 1339 496 1410 475, width: 5, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 1276 501 R 1380 472 1484 448, width: 1.4, colour: sienna with ochre 0.55, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - along: M 1129 545 R 1244 503 1359 471 1474 440
    with:
      - {count: 76, on: 0..1, upright: true, with: [{at: [0, -25..25], with: [{use: ground-pebble, scale: 0.25..0.6}]}]}
  - along: M 1129 545 R 1244 503 1359 471 1474 440
    with:
      - {count: 14, on: 0..1, upright: true, with: [{at: [0, -19..19], with: [{use: ground-pebble, scale: 0.7..1.25}]}]}
