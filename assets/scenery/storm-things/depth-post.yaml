# Only the last marks are dry.
page: 04-storm
at: [1030, 622]
draw:
  - turn: 5
    with:
      - {wash: M -6 0 V -62 L 0 -68 6 -62 V 0 Z, colour: moonlit, into: dusk, load: 0.6, ink: 0.6, toward: 0, fade: 1.7}
      - {wash: M -6 -52 V -62 L 0 -68 6 -62 V -52 Z, colour: madder with night 0.3, load: 1.1, ink: 0}
      - {stroke: [-6, 0, odd(1 6), 0], colour: pitch, load: 1, width: 2.2, belly: 0, reserve: 0.8, pencil: 0, count: 6, at: [0, t(-46 -6)]}
  - {use: flood-lap, at: [0, 0], stretch: [0.34, 0.6]}
