# The band of red loam, in two blocks because the fault has dropped the right.
page: 05-depth
shown: ground
at: [0, 0]
depth: 12
draw:
  - {wash: M 132 388 R 189 392 246 391 302 380 359 368 416 362 473 363 529 364 586 373 643 390 700 413 757 430 813 444 870 464 927 474 984 464 1040 442 1097 421 1154 400 L 1129 472 R 1072 488 1015 506 958 526 901 535 844 523 787 501 730 484 673 468 616 454 560 445 503 443 446 444 389 442 332 439 275 443 218 454 161 461 Z, colour: sienna with umber 0.5, load: 1.0, into: sepia with plum 0.25, fade: 0.95, toward: 10, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.04, ink: 0.12, pencil: 0}
  - {line: M 142 460 R 200 455 257 444 315 437 373 439 430 442 488 441 546 441 604 449 661 463 719 479 777 496 834 517 892 533 950 527 1007 507 1065 488 1123 472, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 884 494 R 961 491 1038 465 1115 439, width: 12, colour: sepia with plum 0.25, load: 0.4, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 263 408 R 347 394 431 391, width: 8, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 145 416 R 228 414 311 401 395 393 478 393, width: 1.4, colour: sepia with plum 0.25, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 399 402 R 474 402 548 404 622 417 696 442 770 463, width: 13, colour: sepia with plum 0.25, load: 0.4, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 542 378 R 627 396 712 427 797 450 882 478, width: 10, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 161 444 R 231 436 302 425 372 423 443 425 513 424, width: 1.4, colour: sepia with plum 0.25, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 157 418 R 230 416 302 404 375 395 447 395 520 395, width: 16, colour: sepia with plum 0.25, load: 0.4, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - along: M 152 424 R 248 418 344 404 440 402 536 403 632 421 728 452 824 481 921 503 1017 478 1113 446
    with:
      - {count: 46, on: 0..1, upright: true, with: [{at: [0, -26..26], with: [{use: ground-pebble, scale: 0.25..0.75, reserve: 0.5, pencil: 0.25}]}]}
  - {wash: M 1138 445 R 1193 418 1249 392 1304 376 1360 371 1415 363 1471 350 1526 342 L 1521 394 R 1463 402 1404 421 1346 442 1288 456 1230 474 1172 495 1113 515 Z, colour: sienna with umber 0.5, load: 1.0, into: sepia with plum 0.25, fade: 0.95, toward: 170, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.04, ink: 0.12, pencil: 0}
  - {line: M 1132 507 R 1196 484 1260 462 1324 446 1388 425 1452 403 1516 392, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 1154 491 R 1254 454 1353 429, width: 12, colour: sepia with plum 0.25, load: 0.4, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 1312 438 R 1414 408 1516 385, width: 6, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 1223 455 R 1296 431 1368 415 1441 392 1514 379, width: 1.4, colour: sepia with plum 0.25, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - along: M 1154 469 R 1271 421 1389 396 1506 368
    with:
      - {count: 18, on: 0..1, upright: true, with: [{at: [0, -26..26], with: [{use: ground-pebble, scale: 0.25..0.75, reserve: 0.5, pencil: 0.25}]}]}
