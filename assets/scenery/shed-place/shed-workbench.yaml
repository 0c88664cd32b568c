# Its top catches the light, and the deepest dark in the room is under it.
page: shed
shown: always
depth: 100
draw:
  - {wash: M 452 516 H 846 L 850 604 H 450 Z, colour: indigo with dusk 0.4, into: dusk with viridian 0.4, load: 0.95, fade: 0.6, toward: 90, reserve: 0.4, wet: 0.25, rough: 5, ink: 0}
  - {wash: M 452 604 H 848 L 884 642 H 462 Z, colour: shadow with plum 0.25, into: shadow, load: 0.5, fade: 0.5, toward: 90, reserve: 0, wet: 0.3, rough: 5, ink: 0}
  - {line: M 482 520 V 610 M 812 520 V 610, width: 11, colour: umber with indigo 0.5, load: 1.1, reserve: 0.5}
  - {wash: M 450 520 H 468 L 467 644 H 451 Z M 826 520 H 844 L 843 644 H 827 Z, brush: wood, colour: umber with sienna 0.4, into: ochre with umber 0.5, toward: 90, load: 1, fade: 0.75, shade: 5}
  - {wash: M 462 484 H 842 L 856 512 Q 650 515 434 512 Z, colour: cream with gamboge 0.25, into: ochre with sienna 0.5, load: 0.55, fade: 1.5, toward: 0, dry: 0.16, rough: 2, grain: 0.6, ink: 0.3}
  - {wash: M 434 512 Q 650 515 856 512 V 528 Q 650 531 435 528 Z, brush: wood, colour: sienna with ochre 0.3, into: umber, load: 0.8, rough: 2}
  - {line: M 470 493 H 800 M 520 503 H 840 M 460 520 H 600 M 660 522 H 820, brush: pen, load: 0.4, belly: 1, dry: 0.35}
  # Twine, and a packet of seed that somebody meant to sow.
  - {oval: [572, 503, 20, 4], brush: shadow, colour: umber}
  - {oval: [562, 493, 12, 11], colour: cream with ochre 0.6, into: sienna, load: 0.7, shade: 5}
  - {line: M 552 490 Q 562 484 572 494 M 551 496 Q 562 490 570 500 M 556 503 Q 540 512 546 530 Q 550 542 544 552, brush: pen, colour: ochre, into: ochre, width: 1.2, reserve: 0.8}
  - {wash: M 578 502 L 600 500 608 509 584 511 Z, colour: white, into: cobalt, load: 0.5, ink: 0.5}
