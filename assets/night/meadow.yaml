# Any meadow is painted in these coats, in order. A cell is 60 across, with the origin at its middle.
underpainting: "566489"

parts:
  grass:
    - {stroke: [-5..5, -1..1, -8..13, -20..-9], count: 3..6, width: 1.3..2, tip: 0.1, bend: -0.3..0.3}
  fern:
    - stem: 18..28
      lean: -25..25
      curl: -50..50
      with:
        - {trace: 1}
        - {leaf: [0, 0, 0, t(-10 -5)], count: 9, on: t(0.25 1), turn: odd(-52 52), width: 3, rough: 0.2}
  seed-head:
    - stem: 15..24
      lean: -18..18
      curl: -30..30
      with:
        - {trace: 0.9}
        - {oval: [fan(-6 6), t(-4 1), 1.4, 1.3], count: 7, on: 1, colour: cerulean with white 0.3, into: cerulean, load: 0.6, reserve: 0.65, ink: 0}
  weed:
    - one_of: [{use: grass}, {use: grass}, {use: grass}, {use: fern}, {use: seed-head}]
  dark-weed:
    - {use: weed, colour: indigo, load: 0.45, reserve: 0}
  moonlit-weed:
    - {use: weed, colour: viridian with cerulean 0.5, load: 0.62, reserve: 0.55}

coats:
  # Dusk: a pale wash that runs out on the paper, and two darker ones inside it.
  - grown: 44
    wander: 26
    wash: {colour: cerulean with shadow 0.5, into: shadow with rose 0.2, load: 0.6, mingle: 1, rough: 26, wet: 0.04, dry: 0.32, edge: 0.9, reserve: 0}
  - grown: 19
    wander: 14
    wash: {colour: dusk with pine 0.4, into: dusk, load: 0.62, mingle: 1, rough: 12, wet: 0.02, dry: 0.1, grain: 0.4, edge: 0.9, reserve: 0}
  - grown: -14
    wander: 24
    wash: {colour: dusk with pine 0.6, into: dusk with indigo 0.5, load: 0.62, mingle: 0.5, toward: 200, rough: 40, wet: 0.22, grain: 0.32, reserve: 0}
  - over: [ground]
    each:
      - {oval: [0, 0, 46..70, 40..60], when: -7..1, colour: plum with cobalt 0.6 or viridian or viridian with sap 0.3 or dusk, load: 0.36, reserve: 0.14, rough: 20, wet: 0.55, edge: 0.9}

  # Each cell that can be planted is a square dab lifted out of the dusk, with a fleck at each corner.
  - over: [ground]
    each:
      - {box: [-27.5, -27.5, 55, 55], round: 3..9, turn: -3..3, colour: viridian with cerulean 0..0.6 or viridian with cobalt 0.5, into: viridian with sap 0..0.4, load: 0.12..0.18 + odd(0 0.1), reserve: 0.1..0.13 + odd(0 0.17), rough: 3.5, wet: 0.08, edge: 1, dry: 0..0.16, grain: 0.5}
      - {oval: [t(-30 30 30 -30), t(-30 -30 30 30), 1.9, 1.8], count: 4, colour: cerulean, load: 0.25, reserve: 0.27, ink: 0}
      - {box: [-27, -27, 54, 54], when: growth(0 1), round: 5, reserve: 0.12, load: 0, ink: 0.9, rough: 0.5}
      - {use: dark-weed, when: -1..2, at: [-28..28, -4..30], scale: 0.8..1.35}
      - {use: moonlit-weed, when: -2..1, at: [-28..28, -4..30], scale: 0.8..1.25}
    plain:
      - {size: [56, 56], round: 4, colours: ["24272b"]}
      - {size: [56, 56], round: 4, outline: 1.5, colours: ["363a40", "a0a0a8"]}

  - over: [road, entrance, lantern]
    roads_only: true
    grown: 2
    wander: 3
    wash: {colour: dusk, load: 0.3, rough: 7, wet: 0.2, reserve: 0}
  - over: [road, entrance, lantern]
    roads_only: true
    grown: -7
    wander: 5
    wash: {colour: shadow with cerulean 0.5, into: shadow with cobalt 0.2, load: 0.8, mingle: 1, reserve: 0.84, rough: 10, wet: 0.16, dry: 0.05, grain: 0.6, edge: 0.4, ink: 0}
    rim:
      - {foliage: [t(-20 20) + -6..6, 9..13, 11..18, 8..13], count: 3, dab: 8, loose: 0.55, colour: shadow with cerulean 0.5, into: shadow with cobalt 0.2, load: 0.62, mingle: 1, reserve: 0.66, edge: 0.15, dry: 0.2, wet: 0.25}
      - {use: grass, when: -1..1, at: [-25..25, 5], upright: true, scale: 0.7, colour: indigo with pine 0.5, load: 0.7, reserve: 0.2}
    each:
      - {oval: [-17..17, -17..17, 2.5..5.5, 2..3.5], count: 0..2.4, turn: -30..30, colour: shadow, into: dusk, load: 0.45, fade: 1.5, reserve: 0.8, ink: 0.25}
    plain:
      - {size: [61, 61], colours: ["4f483f"]}

  - over: [water]
    grown: 3
    wander: 6
    wash: {colour: indigo, into: pine, load: 0.5, mingle: 1, rough: 8, wet: 0.1, reserve: 0}
  - over: [water]
    grown: -2
    wander: 8
    wash: {colour: cerulean with dusk 0.35, into: cobalt with cerulean 0.3 with plum 0.1, load: 1.3, fade: 0.85, mingle: 0.8, reserve: 0.95, rough: 12, edge: 1, grain: 0.3, ink: 0, spared: 1}
    each:
      - {stroke: [-40..-14, 0, 14..40, 0], when: -1..1.5, at: [-4..4, -14..14], width: 6..15, belly: 1, colour: dusk with pine 0.3, load: 0.25, reserve: 0, wet: 0.5, dry: 0.2}
      - {stroke: [-18..-5, 0, 5..18, 0], count: 2, when: -1..1, at: [-8..8, -18..18], width: 1.4..2.6, belly: 1, brush: lift, reserve: 0.6, dry: 0.15}
      - {oval: [-12..12, -12..12, 8, 5], when: -5..1, colour: viridian with sap 0.4, into: pine, load: 1.2, ink: 0.3, with: [{oval: [0, 0, 2.6, 2], inside: true, colour: rose, load: 0.3, ink: 0}]}
    rim:
      - when: -1..1.5
        at: [-22..22, 10]
        upright: true
        with:
          - {stroke: [-5..5, 5, -10..10, -24..-10], count: 6, width: 2, tip: 0.1, bend: -0.2..0.2, colour: pine with indigo 0.4, load: 1.3}
          - {stroke: [0, -15, 0.5, -23], at: [-4..4, 0], width: 3.4, belly: 0.5, colour: sepia, load: 1.3}
    plain:
      - {size: [61, 61], colours: ["22384f"]}
      - {size: [22, 2], colours: ["4a6c8f"]}

  - over: [stone]
    each:
      - {foliage: [8, 15, 29, 11], dab: 8, colour: indigo, load: 0.6, reserve: 0, wet: 0.3}
      - turn: -10..10
        with:
          - {wash: M -24 14 L -22 -6 -10 -21 8 -23 21 -9 25 13 8 21 -12 20 Z, colour: stone with cerulean 0.4, into: shadow with dusk 0.5, load: 0.8, fade: 1.4, shade: 12, grain: 0.9, rough: 2.4, ink: 0.6}
          - {wash: M -18 -6 L -9 -18 6 -19 11 -9 -3 -2 Z, brush: lift, reserve: 0.45, rough: 2}
          - {line: M 11 -9 L 9 4 14 14 M -3 -2 L -6 9, brush: pen, colour: indigo, into: indigo, width: 1.1}
      - {foliage: [-10, 17, 13, 5], dab: 4, loose: 0.8, colour: viridian, into: pine, load: 1.4}
      - {use: moonlit-weed, at: [18, 24], scale: 0.8}
    plain:
      - {size: [44, 38], round: 14, colours: ["8a8c94"]}

  - over: [thicket]
    each:
      - {foliage: [8, 11, 36, 33], dab: 12, loose: 0.35, colour: dusk, load: 0.3, reserve: 0, wet: 0.55}
  - over: [thicket]
    grown: -7
    wander: 3
    wash: {colour: pine with indigo 0.5, into: indigo, load: 1.7, mingle: 1, rough: 5, ink: 0}
    rim:
      - {foliage: [t(-15 15) + -4..4, 15..20, 17..22, 14..18], count: 2, dab: 8, loose: 0.45, colour: pine with indigo 0.4, into: indigo, load: 1.6, fade: 1.15, reserve: 0.95, edge: 0.3, wet: 0.15}
  - over: [thicket]
    each:
      - count: 3
        at: [fan(-20 20) + -5..5, t(-18 12) + -4..4]
        with:
          - {foliage: [0, 0, 14..21, 10..14], dab: 6.5, loose: 0.75, colour: viridian with cerulean 0..0.5 with pine 0.1..0.6, into: pine with indigo 0.6, load: 1.15..1.7, fade: 1.15, reserve: 0.85, wet: 0.35, edge: 0.8}
          - {leaf: [0, -15..-4, 0, -24..-18], count: 4, turn: -110..50, width: 5, colour: viridian with sap 0..0.4, into: pine, load: 1.1..1.8, reserve: 0.85, rough: 0.3}
          - {leaf: [0, 6..12, 0, 18..23], count: 3, turn: -80..40, width: 5.4, colour: indigo, into: pine, load: 1.8, reserve: 0.85, rough: 0.3}
      - {when: -2..1, at: [-12..12, -14..6], with: [{oval: [-12..12, -8..8, 1.4..2.4, 1.4..2.2], count: 6, colour: cerulean, into: rose, load: 0.55, reserve: 0.85, ink: 0}]}
    plain:
      - {size: [54, 54], round: 22, colours: ["1f4530"]}

  # The white that they come out of: here the dusk was never painted. Up is out of the meadow.
  - over: [entrance]
    outwards: true
    each:
      - {glow: [0, -30, 74, 110], colour: cerulean, load: 0.1, reserve: 0.75}
      - {foliage: [-14..14, t(-70 -2), t(62 25), t(44 30)], count: 4, dab: 16, loose: 0.5, colour: cerulean with white 0.6, into: white, load: 0.2, reserve: 0.55, wet: 0.3, dry: 0.35, edge: 1}
      - {foliage: [-5..5, t(-104 -8), t(60 18), t(36 22)], count: 5, dab: 12, loose: 0.55, colour: white, reserve: 1, dry: 0.25, wet: 0.25}
      - {oval: [-34..34, -10..56, 0.8..2.2, 0.8..2], count: 16, colour: white, ink: 0, reserve: 0.85}
    plain:
      - {size: [50, 50], round: 6, outline: 4, colours: ["e8e0d0"]}
