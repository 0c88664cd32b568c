# The signs of crosses: two links between the parents, a sign on the empty plot, and a cue.
parts:
  star:
    - {glow: [0, 0, 13, 13], colour: gamboge, load: 0.9, reserve: 0.8}
    - {wash: M 0 -9 Q 1 -1 7 0 Q 1 1 0 9 Q -1 1 -7 0 Q -1 -1 0 -9 Z, colour: amber, into: gamboge, load: 1.1, ink: 0, rough: 0.1}
    - {wash: M 0 -5.5 Q 0.8 -0.8 4.2 0 Q 0.8 0.8 0 5.5 Q -0.8 0.8 -4.2 0 Q -0.8 -0.8 0 -5.5 Z, colour: white, ink: 0, rough: 0.1}
  bee:
    - {petal: [0, -2, -5, -11], width: 6, colour: white, into: cerulean, load: 0.4, ink: 0.5}
    - {petal: [1, -2, 4, -11], width: 5, colour: white, into: cerulean, load: 0.4, ink: 0.5}
    - {oval: [0, 0, 7, 5], colour: gamboge, into: amber, load: 1.4, ink: 0.7}
    - {stroke: [t(-3 3), -4.4, t(-3 3), 4.4], count: 2, width: 2.6, bend: 0.1, brush: dark, reserve: 1}
  # A pale root feeling its way along a spine, with its shadow and its hairs.
  feeler:
    - {trace: 6, tip: 0.5, at: [1, 2.5], colour: sepia, load: 0.55, reserve: 0, wet: 0.3}
    - {trace: 4.4, tip: 0.4, colour: cream, into: white, load: 0.6, reserve: 1, ink: 0.4}
    - {count: 4, on: t(0.15 0.75), stem: 9..15, lean: odd(-55 55), curl: -60..60, with: [{trace: 1.9, tip: 0.3, colour: cream, load: 0.5, reserve: 1}]}

# Roots reach in from two plants that will cross.
paired_across:
  - flat: true
    draw:
      - {along: M -104 12 R -84 4 -64 14 -44 8, with: [{use: feeler}]}
      - {along: M 104 8 R 84 16 64 6 44 12, with: [{use: feeler}]}
paired_along:
  - flat: true
    draw:
      - {along: M 8 -58 R -4 -44 7 -30 0 -16, with: [{use: feeler}]}
      - {along: M -8 62 R 4 52 -6 42 0 32, with: [{use: feeler}]}

# When both are ready, a bee goes between them.
crossing_across:
  - {seconds: 5, scale: 1.3, at: [swing(-115 115), -62 + phase(0 -15 -4 12 0 -15 -4 12 0)], turn: wave(12 -12), draw: [{use: bee}]}
crossing_along:
  - {seconds: 5, scale: 1.3, at: [wave(-30 34) + swing(26 -26), -58 + swing(-62 34)], turn: wave(12 -12), draw: [{use: bee}]}

# A ring of twelve pebbles fills with the time, round a seed that swells.
forming:
  - flat: true
    at: [0, 9]
    draw:
      - {oval: [0, 0, 44, 25], colour: sepia, into: sepia with dusk 0.4, load: 0.6, reserve: 0.2, wet: 0.3, rough: 3, grain: 0.8}
      - along: M 0 -23 R 28 -16 40 0 28 16 0 23 -28 16 -40 0 -28 -16 Z
        with:
          - {count: 12, on: t(0 0.917), upright: true, oval: [0, 0, 2, 1.6], colour: cream, load: 0.7, ink: 0}
          - {count: 12, on: t(0 0.917), upright: true, when: growth(0.5 12.5) + t(0 -11), oval: [0, 0, 5.4, 4.2], colour: white, into: gamboge, load: 0.7, ink: 0.6}
  - seconds: 2.4
    at: [0, -3]
    scale: wave(1 1.1)
    draw:
      - scale: growth(0.9 1.6)
        with:
          - {glow: [0, -5, 20, 17], colour: gamboge, load: 0.7, reserve: 0.9}
          - {leaf: [0, 3, 0, -15], width: 12, widest: 0.38, colour: white, into: cream with ochre 0.5, load: 0.8, reserve: 1, ink: 0.6}
          - {stroke: [0, 1, 0, -12], width: growth(0.8 3.2), belly: 1, colour: lime, into: sap, load: 1.2, reserve: 1}

# The ring bursts outwards, and two leaves open where the seed was.
crossed:
  - flat: true
    seconds: 2.4
    at: [0, 9]
    scale: phase(0:0.35 0.15:0.75 0.4:0.92 1:1)
    opacity: phase(0:1 0.4:1 1:0)
    draw:
      - {glow: [0, 0, 112, 58], colour: lime with gamboge 0.5, into: sap, load: 0.9, reserve: 0.9}
      - {along: M 0 -46 R 68 -33 96 0 68 33 0 46 -68 33 -96 0 -68 -33 Z, with: [{count: 12, on: t(0 0.917), upright: true, oval: [0, 0, 5.4, 4.2], colour: white, into: gamboge, load: 0.7, ink: 0.6}]}
  - seconds: 2.8
    scale: phase(0:0.15 0.1:0.8 0.17:1 0.25:0.9 0.7:0.9 1:0.35)
    opacity: phase(0:1 0.7:1 1:0)
    draw:
      - {glow: [0, -44, 56, 46], colour: cream, load: 0.5, reserve: 0.8}
      - {line: M 0 0 Q -3 -22 0 -42, width: 4, tip: 0.7, colour: lime, into: sap, load: 1.2, reserve: 1}
      - {leaf: [0, -40, -36, -62], width: 21, bend: 0.2, colour: lime, into: sap, load: 1.1, ink: 0.45}
      - {leaf: [0, -40, 36, -66], width: 21, bend: -0.2, colour: viridian, into: pine, load: 0.9, ink: 0.45}
  - {count: 9, seconds: 1.9, at: [t(-95 95) * phase(0 0.7 0.92 1), -20 + t(-25 -105 -130 -105 -25) * phase(0 0.7 0.92 1)], scale: 0.7..1.3, opacity: phase(0 1 1 1 0), draw: [{use: star}]}

# Dots lead in from the parents. Once they are ready, a ring between them fills.
plain:
  paired_across:
    - {at: [-40, 0], radius: 2}
    - {at: [-31, 0], radius: 2}
    - {at: [-22, 0], radius: 2}
    - {at: [22, 0], radius: 2}
    - {at: [31, 0], radius: 2}
    - {at: [40, 0], radius: 2}
  paired_along:
    - {at: [0, -40], radius: 2}
    - {at: [0, -31], radius: 2}
    - {at: [0, -22], radius: 2}
    - {at: [0, 22], radius: 2}
    - {at: [0, 31], radius: 2}
    - {at: [0, 40], radius: 2}
  crossing: []
  forming:
    - {radius: 13, ring: true}
    - {radius: 2, grows: 9}
