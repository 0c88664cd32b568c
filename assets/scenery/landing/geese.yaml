# Sixteen, flying in good order.
at: [950, 104]
spreads: [110, 55]
parts:
  goose:
    - {wash: M 2 -1 L 11 -12 8 -22 Q 1 -14 -4 -1 Z, stretch: [1, wave(1 -0.6)], colour: slate, into: sepia, load: 0.8, ink: 0, rough: 0.2}
    - {wash: M -19 0 L -11 -3 Q 0 -5 9 -2 L 19 -3 Q 22 -6 25 -3 L 25 -1 19 0 Q 12 1 9 3 Q -2 8 -12 2 Z, colour: white, into: umber with slate 0.4, load: 0.9, toward: 0, ink: 0.5, rough: 0.2}
    - {stroke: [24.5, -2.4, 30, -1.2], width: 2.6, tip: 0.2, colour: amber with scarlet 0.3, load: 1.2, reserve: 1}
    - {wash: M 5 0 Q 6 -9 2 -14 Q -5 -23 -14 -26 L -9 -17 -8 -9 -7 0 Z, stretch: [1, wave(1 -0.7)], colour: sepia with slate 0.5, into: stone with ochre 0.3, load: 1, fade: 0.6, toward: 75, ink: 0.3, rough: 0.3}
draw: []
life:
  - {seconds: 1.3, frames: 8, at: [0, wave(0.6 -0.6)], draw: [{use: goose, count: 4, at: [t(66 -72), t(8 -26)], scale: t(0.52 0.3), turn: -5..5}]}
  - {seconds: 1.17, frames: 8, at: [0, wave(0.6 -0.6)], draw: [{use: goose, count: 4, at: [t(40 -86), t(0 -29)], scale: t(0.44 0.28), turn: -5..5}]}
  - {seconds: 1.41, frames: 8, at: [0, wave(0.6 -0.6)], draw: [{use: goose, count: 4, at: [t(46 -62), t(19 36)], scale: t(0.46 0.36), turn: -5..5}]}
  - {seconds: 1.23, frames: 8, at: [0, wave(0.6 -0.6)], draw: [{use: goose, count: 4, at: [t(26 -82), t(23 41)], scale: t(0.44 0.34), turn: -5..5}]}
