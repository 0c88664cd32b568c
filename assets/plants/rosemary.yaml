# Upright sprigs of needles on low woody limbs; blue flowers come last.
parts:
  needle:
    - stroke: [0, 0, 0, -1.15..-0.65 * t(17 15 9.5) * age(0.65 1)]
      width: 2.5
      belly: 0.75
      bend: -0.2..0.2
      colour: sprout with mature growth(0.1:0 0.6:1) with viridian rank(0.1 0.9) with pine 0..1 * t(1 0.1) or pine with viridian 0..0.7 or sap with ready 0..1
      into: sprout with lime t(0.1 0.2 0.8)
      load: 0.6..1.35 * rank(1.4 0.75)
      reserve: 0.6
      wet: 0..0.45
      grain: 0.2
  flower:
    - {petal: [0, 0, 0, -4.6], count: 3, turn: t(-45 45 180) + -20..20, scale: t(1 1 1.45), width: 4.4, colour: cobalt with dusk 0..0.25, into: cobalt with cerulean 0.3, load: 0.7..1.2, fade: 0.45, reserve: 1, edge: 1}

draw:
  - {use: footing}
  - count: 12
    born: [-0.14, 0.6, 0.4]
    with:
      - stem: 3 + side(20 0 17) * growth(0 1)
        lean: side(-74 72) + -12..12
        with:
          - {trace: growth(1.6 4.6), tip: 0.6, colour: umber, into: sepia, load: 1.1, reserve: 1}
          - on: 1
            stem: side(72 100 104 92 62) * 0.74..1.16 * age(0.1 0.55 0.8 1) * growth(0.55 1)
            lean: side(-10 10) + -10..10
            curl: side(50 -44) + -24..30
            ease: 0.6
            with:
              # A wet wash gives the sprig its mass before any needle is drawn.
              - {trace: age(8 19), belly: 0.9, tip: 0.7, colour: viridian with cerulean rank(0 0.5), into: lime, load: 0.42, fade: 0.8, wet: 0.55, reserve: 0.7, rough: 3}
              - {trace: age(1.4 2.6), tip: 0.3, colour: umber, into: olive, load: rank(1.4 0.8), reserve: 0.8}
              - every: 5.6..7.6
                on: 0.14
                with:
                  - {use: needle, turn: t(58 50 18) + -16..16}
                  - {use: needle, turn: t(-58 -50 -18) + -16..16}
                  - {use: needle, turn: -35..35, when: odd(0 1)}
              - {use: flower, count: growth(0.7:0 0.99:3 1:6) + blooms(0 4), on: 0.4..0.95, at: [-7..7, 0], turn: -30..30}

harvested:
  - {count: 11, seconds: 1.9, at: [-45..45 + -20..70 * phase(0 0.6 1), -95..-35 + phase(0 -42 -58 -60) * 0.5..1.3], turn: -300..300 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: flower, scale: 1.4}]}

# Pink, for a cup at the Show.
colouring: {cobalt: "ff86b0", dusk: "d8487c"}
