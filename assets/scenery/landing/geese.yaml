# Sixteen, flying in good order. Each four keep their own time, so that no two neighbours beat together.
page: 01-soil
at: [1040, 170]
scale: 1.5
spreads: [280, 64]
parts:
  body:
    - {wash: M -19 0 L -11 -3 Q 0 -5 9 -2 L 23 -3.4 Q 26 -6.6 30 -3.6 L 30 -1.4 23 -0.6 Q 13 0.6 9 3 Q -2 8 -12 2 Z, colour: white, into: umber with slate 0.4, load: 0.7, toward: 0, ink: 0.45, rough: 0.2}
    - {stroke: [29.5, -2.6, 35, -1.4], width: 2.6, tip: 0.2, colour: amber with scarlet 0.2, load: 1.1, reserve: 1}
  wings:
    - {wash: M 2 -1 L 11 -12 7 -24 Q 1 -14 -4 -1 Z, colour: slate, into: shadow, load: 0.7, ink: 0, rough: 0.2}
    - {wash: M 5 0 Q 7 -9 3 -15 Q -5 -25 -16 -29 L -10 -20 -11 -18 -7 -11 -7 0 Z, colour: slate with umber 0.4, into: cream with stone 0.4, load: 0.95, fade: 0.5, toward: 75, ink: 0.25, rough: 0.3}
  # The beat skips the level, where a wing seen edge on would vanish.
  rising: [{use: body}, {use: wings, stretch: [1, wave(0:1 0.55:0.6 0.6:-0.5 1:-0.8) * 0.8..1]}]
  falling: [{use: body}, {use: wings, stretch: [1, wave(0:-0.8 0.4:-0.5 0.45:0.6 1:1) * 0.8..1]}]
draw: []
life:
  - {seconds: 1.3, frames: 8, at: [0, wave(0.6 -0.6)], draw: [{use: rising, count: 4, at: [t(92 34 -30 -72), t(-4 -22 -33 -46)], scale: t(0.5 0.38 0.3 0.24), turn: -9..1}]}
  - {seconds: 1.17, frames: 8, at: [0, wave(-0.6 0.6)], draw: [{use: falling, count: 4, at: [t(64 14 -42 -104), t(-16 -31 -43 -47)], scale: t(0.4 0.22), turn: -9..1}]}
  - {seconds: 1.41, frames: 8, at: [0, wave(-0.6 0.6)], draw: [{use: falling, count: 4, at: [t(62 6 -50 -92), t(6 9 26 22)], scale: t(0.46 0.28), turn: -9..1}]}
  - {seconds: 1.23, frames: 8, at: [0, wave(0.6 -0.6)], draw: [{use: rising, count: 4, at: [t(38 -14 -68 -134), t(16 22 17 33)], scale: t(0.42 0.24), turn: -9..1}]}
