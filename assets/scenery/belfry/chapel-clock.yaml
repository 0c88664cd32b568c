# Ten to four.
page: 02-roots
at: [979, 360]
scale: 0.8
depth: 604
spreads: [150, 130]
draw:
  - {oval: [5, 5, 39, 39], brush: shadow, load: 0.7}
  - {oval: [0, 0, 39, 39], colour: gamboge, into: ochre, load: 0.7, dry: 0.15, ink: 0.15, rough: 0.8}
  - {oval: [0, 0, 34, 34], colour: azure with cobalt 0.5, into: dusk, load: 0.75, fade: 1.6, wet: 0.15, dry: 0.14, grain: 0.7, ink: 0, rough: 0.8}
  - {count: 12, turn: t(0 330), with: [{stroke: [0, -31, 0, -25], width: 2.8, colour: gamboge, load: 0.7, reserve: 1, rough: 0.1}]}
  - colour: gamboge
    into: cream
    load: 0.8
    reserve: 1
    pencil: 1
    rough: 0.1
    with:
      - {line: M 0 0 V -31, turn: -60, width: 4.4, tip: 0.5}
      - {wash: M -2 0 V -8 L -6 -10 0 -20 6 -10 2 -8 V 0 Z, turn: 115, ink: 0}
  - {oval: [0, 0, 3.6, 3.6], colour: sienna, load: 1.1, ink: 0}
