# The band of loam, in two blocks because the fault has dropped the right.
page: 05-depth
shown: ground
at: [0, 0]
depth: 11
draw:
  - {wash: M 112 282 R 169 287 225 299 282 306 339 303 396 300 452 302 509 303 566 302 623 309 679 325 736 339 793 343 849 345 906 349 963 346 1020 332 1076 316 1133 305 1190 291 L 1154 402 R 1097 423 1041 444 984 466 927 476 870 466 814 446 757 432 700 415 643 393 587 375 530 367 473 365 416 364 360 369 303 382 246 393 189 394 133 390 Z, colour: umber with sienna 0.35, load: 1.1, into: umber with plum 0.2, fade: 1.1, toward: 10, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.04, ink: 0.12, pencil: 0}
  - {line: M 122 387 R 179 392 236 392 293 382 350 369 407 363 464 362 521 364 578 371 635 387 692 410 749 428 806 442 863 462 920 474 977 466 1034 445 1091 423 1148 403, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 772 422 R 845 441 918 457 991 445 1064 418 1137 394, width: 17, colour: umber with plum 0.2, load: 0.44, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 930 415 R 1009 398 1088 372, width: 10, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 691 353 R 769 369 848 376 926 383 1005 369 1084 345, width: 1.4, colour: umber with plum 0.2, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 533 341 R 605 349 677 372 749 393, width: 16, colour: umber with plum 0.2, load: 0.44, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 133 325 R 238 339 342 333, width: 9, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 793 416 R 889 441 986 434, width: 1.4, colour: umber with plum 0.2, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - {line: M 244 330 R 323 328 402 322 481 324 560 324, width: 10, colour: umber with plum 0.2, load: 0.44, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - along: M 132 340 R 223 351 315 346 406 336 498 338 589 344 681 370 772 393 864 409 955 414 1047 387 1138 361
    with:
      - {count: 46, on: 0..1, upright: true, with: [{at: [0, -26..26], with: [{use: ground-pebble, scale: 0.25..0.75, reserve: 0.5, pencil: 0.25}]}]}
  - {wash: M 1174 291 R 1240 268 1305 250 1370 249 1435 251 1500 246 L 1473 351 R 1417 364 1361 373 1306 378 1250 393 1194 420 1138 447 Z, colour: umber with sienna 0.35, load: 1.1, into: umber with plum 0.2, fade: 1.1, toward: 170, mingle: 0.55, grain: 0.95, edge: 0.9, rough: 4, wet: 0.14, dry: 0.04, ink: 0.12, pencil: 0}
  - {line: M 1168 431 R 1233 399 1297 377 1361 371 1426 360 1490 346, width: 0.7, colour: sepia, load: 0.3, reserve: 0, pencil: 0.9, dry: 0.3}
  - {line: M 1214 399 R 1318 366 1422 355, width: 19, colour: umber with plum 0.2, load: 0.44, belly: 1, reserve: 0, wet: 0.3, dry: 0.15, rough: 4, grain: 1, pencil: 0}
  - {line: M 1227 366 R 1314 341 1402 336 1490 325, width: 8, colour: cream, load: 0.4, belly: 1, reserve: 0.45, dry: 0.55, rough: 3, pencil: 0}
  - {line: M 1213 382 R 1305 350 1398 344 1490 330, width: 1.4, colour: umber with plum 0.2, load: 0.6, belly: 1, reserve: 0, dry: 0.3, pencil: 0.45}
  - along: M 1190 379 R 1287 342 1383 335 1480 324
    with:
      - {count: 18, on: 0..1, upright: true, with: [{at: [0, -26..26], with: [{use: ground-pebble, scale: 0.25..0.75, reserve: 0.5, pencil: 0.25}]}]}
