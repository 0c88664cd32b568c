# The glazing bars and sill, which pass in front of whatever is put in the window.
page: 01-soil
shown: ground
depth: 595
draw:
  - {line: M 393 682 Q 391 564 387 443 M 465 670 Q 461 557 458 440 M 531 660 Q 527 551 526 439 M 312 493 Q 468 487 599 480 M 315 585 Q 471 570 599 557, width: 3, colour: umber with indigo 0.4, into: sienna, load: 0.9, reserve: 0.9, dry: 0.08, rough: 1, pencil: 1}
  - {line: M 307 703 L 617 651, width: 7, tip: 0.8, colour: ochre with shadow 0.4, into: amber, load: 0.55, reserve: 1, ink: 0.4, pencil: 1}
