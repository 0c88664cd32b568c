# On chocks, for she has never been launched. The board on her bow is ready for a name.
page: 01-soil
at: [1334, 840]
scale: 1.8
spreads: [190, 70]
draw:
  - stretch: [1.14, 1]
    with:
      - {wash: M -92 6 R -70 -14 0 -14 70 -8 84 8 40 19 -40 20 Z, colour: ochre with rose 0.3, into: viridian with dusk 0.4, toward: 0, load: 0.26, edge: 0, reserve: 0, wet: 0.9, dry: 0.2, rough: 4, pencil: 0}
      - {wash: M -60 6 L -10 -4 60 -6 92 0 76 5 88 10 20 15 -40 14 Z, brush: shadow, colour: dusk with violet 0.5, into: cobalt with violet 0.4, load: 0.7, fade: 0.3, wet: 0.65, dry: 0.25, rough: 4}
      - {wash: M -54 0 H 54 L 68 8 30 14 -46 13 Z, colour: dusk with violet 0.4, into: pine with dusk 0.6, toward: 0, load: 0.75, reserve: 0, wet: 0.45, rough: 2, pencil: 0}
      - {wash: M -13 13 L -9 -2 H 9 L 14 13 Z, count: 2, at: [t(-40 34), t(1 -1)], brush: wood, colour: ochre with umber 0.4, load: 0.8, shade: 4, wet: 0.1, ink: 0}
      - {wash: M -66 -28 L -54 -45 Q 10 -58 70 -44 Q 20 -6 -66 -28 Z, colour: ochre with violet 0.4, into: umber with violet 0.4, load: 0.6, fade: 1.5, toward: 120, grain: 0.8, ink: 0.22}
      - {stroke: [0, 0, -3, 20], count: 8, at: [t(-44 46), t(-46 -51 -48)], width: 1.5, bend: 0.15, colour: sienna, load: 0.8, pencil: 0.4}
      - {wash: M -16 -45 H -1 L -9 -22 H -26 Z, colour: cream with amber 0.2, into: ochre, load: 0.5, ink: 0.22}
      - {wash: M -1 -44 L 6 -40 1 -22 H -9 Z, brush: shadow, colour: sienna, load: 0.7}
      - {line: M -66 -28 L -54 -45 Q 10 -58 70 -44, width: 3.4, colour: cobalt, into: cerulean, load: 0.9, reserve: 1}
      - {line: M 30 -30 L -10 -52 M 46 -34 L 8 -53, width: 2, colour: ochre, into: sienna, load: 0.9, reserve: 1, pencil: 0.8}
      - {wash: M -6 -51 L -26 -65 -29 -60 -8 -49 Z M 11 -53 L -8 -65 -11 -61 10 -51 Z, colour: cream with ochre 0.6, into: sienna, load: 0.8, ink: 0.2, rough: 0.4}
      # The lamp that he sat on with stands on the stern seat.
      - {wash: M -64 -29 L -54 -42 -31 -45 -40 -21 Z, colour: umber with violet 0.4, into: ochre with sienna 0.3, load: 0.65, ink: 0.22}
      - {oval: [-43, -29, 9, 2.4], brush: shadow, colour: sienna with violet 0.5, load: 1}
      - at: [-47, -29]
        stretch: [0.6, 0.62]
        with:
          - {glow: [0, -12, 26, 20], colour: gamboge, load: 0.4, reserve: 0.2}
          - {wash: M -5 -20 H 5 L 7 -4 H -7 Z, colour: gamboge, into: amber, load: 1, ink: 0.5}
          - {wash: M -8 -20 L 0 -27 8 -20 Z M -8 -4 H 8 V 0 H -8 Z, colour: umber, into: dusk, load: 1, ink: 0}
          - {line: M -5 -20 L -7 -4 M 5 -20 L 7 -4 M 3 -24 Q 15 -22 9 -12, brush: pen, width: 1.1}
      - {wash: M -67 -29 Q 10 -10 71 -45 Q 70 -12 48 1 Q -6 9 -57 1 Q -66 -10 -67 -29 Z, colour: cerulean with stone 0.2, into: cobalt with violet 0.4, load: 0.7, fade: 1.4, toward: 30, mingle: 0.7, dry: 0.12, wet: 0.22, edge: 0.3, grain: 0.8, rough: 1.4, ink: 0}
      - {foliage: [26, -6, 22, 5], dab: 7, brush: drop, colour: dusk, load: 0.5}
      - {line: M -65 -18 Q 10 -2 68 -31 M -63 -10 Q 8 3 64 -19 M -60 -4 Q 4 6 57 -8, brush: pen, colour: dusk, into: dusk, load: 0.7, width: 1, belly: 0.8, dry: 0.4}
      - {line: M -62 -15 Q -30 -9 0 -10 M -58 -7 Q -34 -3 -14 -3, width: 1.6, belly: 1, brush: lift}
      - {line: M -68 -29 Q 10 -10 71 -45, width: 4, colour: white, into: cream, load: 0.4, reserve: 1, ink: 0.22}
      - {line: M 72 -52 Q 71 -14 49 1, width: 3.4, colour: dusk, into: indigo, load: 1, reserve: 1}
      - {wash: M -20 -21 Q 30 -24 69 -41 Q 68 -12 48 1 Q -6 9 -50 1 Z, colour: violet, into: dusk, toward: 20, load: 0.15, fade: 3.4, reserve: 0, wet: 0.4, grain: 0.9}
      - {wash: M 34 -22 Q 48 -25 59 -31 L 58 -23 Q 48 -17 35 -15 Z, colour: cream with violet 0.4, into: violet, load: 0.55, ink: 0.22, rough: 0.6}
      - {foliage: [-42, -10, 18, 7], dab: 5, colour: cream with amber 0.2, load: 0.4, reserve: 0.55, dry: 0.4, wet: 0.4, pencil: 0}
      # Corked fore and aft, then again.
      - {oval: [0, 0, 3, 2.4], count: 4, at: [t(-66 -42), t(-23 -18)], colour: ochre, into: sienna, load: 0.9, ink: 0.22}
      - {oval: [0, 0, 2.8, 2.4], count: 4, at: [t(50 72), t(-37 -45)], colour: ochre, into: sienna, load: 0.9, ink: 0.22}
      - {line: M -54 2 Q -4 9 48 1, width: 6, belly: 0.8, brush: dark, load: 0.8, reserve: 0, wet: 0.5}
      # The paint, and the brush still loaded.
      - {wash: M 44 70 H 60 L 59 85 Q 52 88 45 85 Z, at: [-98, -44], scale: 0.7, brush: metal, load: 0.4, shade: 3}
      - {wash: M 44 70 Q 52 65 60 70 L 55 73 54 80 51 73 Z, at: [-98, -44], scale: 0.7, colour: cobalt, into: dusk, load: 1.1, rough: 0.3}
      - {line: M 53 68 L 66 54, at: [-98, -44], scale: 0.7, width: 2, colour: sienna, load: 1, reserve: 1, pencil: 0.8}
      # The lane's warmth is thrown up on her, and the grass has had time to grow.
      - {line: M -60 -6 Q -36 3 -4 1, width: 10, belly: 0.8, colour: ochre with rose 0.3, load: 0.45, reserve: 0.4, wet: 0.7, pencil: 0}
      - {foliage: [t(16 46 64), t(12 8 -2), t(12 13 9), t(3 6 10)], count: 3, dab: 3.6, loose: 0.9, colour: olive with viridian 0.5, into: pine with dusk 0.5, load: 0.7, fade: 1.5, reserve: 0.7, wet: 0.25, pencil: 0}
      - {stroke: [0, 0, -4..5, -10..-4], count: 22, at: [t(-56 56) + -5..5, 12..16], width: 0.7..1.3, tip: 0.2, bend: -0.2..0.2, colour: olive or viridian, load: 0.8, reserve: 0.3, pencil: 0}
