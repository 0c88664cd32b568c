# Slender and grey, with leaves like feathers and a slot for letters. Only the berries follow `growth`.
parts:
  # Along a bough: snow in January, and a thread of rime in December.
  snow:
    - {when: year(0.07:1 0.09:-1), trace: 7, tip: 0.6, belly: 0.7, colour: white, into: cerulean with cobalt 0.5, load: 0.3, reserve: 1, dry: 0, rough: 1.6, ink: 0.2}
    - {when: year(0.88:-1 0.9:1), trace: 4.6, tip: 0.6, colour: white, into: cerulean, load: 0.35, reserve: 0.95, dry: 0.3, ink: 0}
  twig-end:
    - {when: year(0.07:-1 0.09:1 0.15:1 0.17:-1), leaf: [0, 1, 0, -7], width: 4, colour: plum with slate 0.4, into: lime, load: 1.1, reserve: 1, dry: 0, ink: 0.2}
    - {when: year(0.88:-1 0.9:1), foliage: [0, 2, 5, 8], dab: 2.4, loose: 1, colour: white, into: cerulean, load: 0.25, reserve: 0.85, ink: 0}
    - {when: year(0.07:1 0.09:-1) + -1.6..0, foliage: [0, 3, 6.5, 3.4], upright: true, dab: 3, loose: 0.2, colour: white, into: cobalt, toward: 80, load: 0.26, reserve: 1, dry: 0, ink: 0.2}
  twigs:
    - count: year(0.28:4 0.3:2 0.7:2 0.8:3 0.9:4)
      on: t(0.98 0.4)
      stem: 16..28
      lean: odd(-1 1) * 30..55
      curl: odd(1 -1) * 20..50
      with:
        - {trace: stature(2.6 1.8), tip: 0.45, colour: slate with sepia 0.6, dry: 0, ink: 0}
        - {when: year(0.28:1 0.3:-1 0.88:-1 0.9:1), on: 0.45, stroke: [0, 0, odd(-1 1) * 5..9, -13..-8], width: stature(1.8 1.2), tip: 0.4, colour: slate with sepia 0.6, dry: 0, ink: 0}
        - {use: twig-end, on: 1}
  # Nine leaflets in one wash.
  feather:
    - wash: >-
        M -0.4 0 L -0.4 -5 q -4.8 1.4 -8 -4.4 q 5.6 -1 8 3 L -0.4 -11 q -6 1.4 -10 -4.4 q 7 -1 10 3 L -0.4 -17 q -6 1.4 -10 -4.4 q 7 -1 10 3 L -0.4 -23 q -4.8 1.4 -8 -4.4 q 5.6 -1 8 3 Q -3.6 -30 0 -35 Q 3.6 -30 0.4 -24.4 L 0.4 -24.4 q 2.4 -4 8 -3 q -3.2 5.8 -8 4.4 L 0.4 -18.4 q 3 -4 10 -3 q -4 5.8 -10 4.4 L 0.4 -12.4 q 3 -4 10 -3 q -4 5.8 -10 4.4 L 0.4 -6.4 q 2.4 -4 8 -3 q -3.2 5.8 -8 4.4 L 0.4 0 Z
      colour: pine with sap 0..1 with lime year(0.2:0.8 0.38:0.45 0.54:0) with amber year(0.6:0 0.8:1) or viridian with pine 0.4 with lime year(0.2:0.8 0.38:0.45 0.54:0) with sienna year(0.6:0 0.8:1)
      into: sap with lime 0..0.8 with gamboge year(0.6:0 0.8:1) or sap with olive year(0.6:0 0.8:1)
      toward: -90
      load: 1.1..1.5
      reserve: 0.92
      rough: 0.15
      edge: 0.5
      ink: 0
  spray:
    - {when: year(0.28:-1 0.3:1 0.88:1 0.9:-1), foliage: [2, 2, 13, 8], turn: -25..25, dab: 4, loose: 1, colour: lime with sap 0.4 with gamboge year(0.6:0 0.8:1), into: viridian with pine 0.4 with plum year(0.6:0 0.8:1), load: 0.85, reserve: 0.85, wet: 0.35, ink: 0}
    - {when: year(0.15:-1 0.17:1 0.88:1 0.9:-1), use: feather, count: year(0.2:3 0.38:5 0.54:5 0.8:4), at: [-5..5, -5..5], turn: t(-135 135) + -18..18, scale: year(0.2:0.55 0.38:0.92 0.54:1) * 0.8..1.1}
    - {when: year(0.28:-1 0.3:1 0.45:1 0.47:-1), foliage: [-8..8, -10..-2, 13, 6.5], turn: -15..15, dab: 3, loose: 0.5, colour: white, into: cream with ochre 0.3, toward: 90, load: 0.6, reserve: 1, ink: 0.2}
  berry:
    - {oval: [0, 0, 3, 3], colour: lime with amber growth(0.55:0 0.9:0.7) with scarlet growth(0.9:0 1:1) * 0.65..1, into: sap with ochre growth(0.55:0 0.9:1) with scarlet growth(0.9:0 1:1), load: growth(0.9:0.9 1:1.25) * 0.85..1.15, rough: 0.2, edge: 1, ink: 0.3}
  # A flat bunch, hanging from the origin.
  bunch:
    - scale: growth(0.4 0.62 0.85 1)
      turn: -16..16
      with:
        - {stroke: [0, -4, t(-7 7), 7], count: 2, width: 1, colour: umber with madder 0.4, load: 1.1}
        - {foliage: [0, 10, 12.5, 7], dab: 4, loose: 0.25, colour: olive with madder growth(0.9:0 1:1), into: pine with plum growth(0.9:0 1:1), load: 1.2, reserve: 1, ink: 0, spared: growth(0.9:0 1:1)}
        - {use: berry, count: 9, at: [t(-10 -4 2 9 -7 -1 5 -3 3) + -0.7..0.7, t(8 5.5 5.5 7.5 12.5 10.5 11 16 16)]}
        - {when: growth(0.9:-1 1:1), count: 2, oval: [t(-5 -2), t(4.6 9.6), 0.9, 0.9], colour: white, rough: 0, ink: 0}

draw:
  # What stands behind the crown is thinned, so that it tells against a busy bed.
  - {outdoors: true, glow: [0, stature(-74 -160), stature(70 140), stature(52 104)], colour: white, reserve: 0.34}
  - {outdoors: true, foliage: [stature(14 30), 3, stature(30 62), stature(7 12)], dab: 8, loose: 0.7, brush: shadow, colour: dusk with umber 0.5, load: 0.35}
  - {outdoors: true, foliage: [4, 2, stature(12 26), 4], dab: 4, loose: 0.8, colour: sepia, load: 0.6, reserve: 0, wet: 0.3}
  - {outdoors: true, when: year(0.68:-1 0.7:1 0.88:1 0.9:-1), use: loose-leaf, count: 7, at: [fan(-52 52), -4..12], scale: 0.8, colour: amber or brick, into: sienna, load: 1.1}
  - scale: stature(0.45 1)
    with:
      - colour: slate with stone 0.2
        into: slate with sepia 0.5
        load: 1.1
        reserve: 1
        grain: 0.6
        ink: 0.35
        with:
          - {along: M 0 -92 R -22 -112 -50 -128 -76 -152, with: [{use: snow, at: [-0.6, -3.1]}, {trace: 5 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {along: M 3 -104 R 28 -120 54 -134 74 -160, with: [{use: snow, at: [-0.6, -3.0]}, {trace: 4.6 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {along: M 0 -96 R -14 -134 -32 -166 -42 -202, with: [{use: snow, at: [-0.8, -3.5]}, {trace: 6.5 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {along: M 1 -92 R 7 -140 1 -184 4 -226, with: [{use: snow, at: [-1.0, -4.2]}, {trace: 8.5 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {along: M 6 -136 R 26 -160 40 -182 44 -206, with: [{use: snow, at: [-0.6, -3.0]}, {trace: 4.6 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {when: stature(0 1) + -0.3, along: M -22 -150 R -44 -164 -62 -186, with: [{use: snow, at: [-0.4, -2.5]}, {trace: 3 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
      - {wash: M -12 3 Q -5 -6 -5 -30 C -5 -54 -7 -76 -5 -102 L 6 -104 C 5 -78 7 -54 7 -30 Q 7 -6 15 3 Q 1 6 -12 3 Z, colour: stone with cerulean 0.25, into: slate with indigo 0.25, toward: 0, load: 0.75, fade: 1.4, shade: 3.5, grain: 0.6, rough: 0.5, ink: 0.5}
      - {line: M -4 -4 R -2 -34 -3 -70 -2 -98, width: 2.4, belly: 1, brush: lift}
      - {stroke: [-3..0, 0, 3..5, 0.6], count: 6, at: [0, t(-10 -22 -34 -46 -80 -92) + -3..3], bend: 0.15, brush: pen, width: 1, load: 0.7}
      - {box: [-4.6, -66, 10.4, 6.4], round: 1.5, colour: scarlet, into: madder, load: 1, rough: 0.2, ink: 0.3}
      - {stroke: [-3, -62.8, 4.2, -62.8], width: 2, brush: dark, reserve: 1}
      - {use: spray, count: 6, at: [t(-66 68 -88 88 -22 24), t(-186 -190 -142 -146 -220 -170)], scale: t(0.9 0.85 0.8 0.8 0.8 0.6) * 1, when: stature(0 1) + t(-0.12 -0.7)}
      - {use: spray, count: 8, at: [t(6 -38 42 -64 64 -24 -42 44), t(-224 -198 -204 -150 -156 -164 -122 -124)], scale: t(0.95 1 1 0.95 0.95 0.6 0.6 0.6) * stature(1.25 1)}
      - {use: bunch, count: 6, at: [t(-56 42 58 -34 4 2), t(-138 -196 -144 -194 -220 -164)], scale: stature(1.35 1) * 0.85..1.1, when: growth(0.04:-1 0.1:0 0.5:1) + t(0 -0.9)}
      - {use: bunch, count: 3, at: [t(-90 72 -64), t(-152 -178 -180)], scale: stature(1.35 1) * 0.85..1.1, when: growth(0.2:-1 0.4:0) + stature(0 1) + t(-0.1 -0.7)}
      - {use: bunch, count: 4, at: [t(-34 34 30 -28), t(-124 -128 -164 -160)], scale: stature(1.35 1) * 0.85..1.1, when: blooms(0 1) + t(-0.1 -0.9)}

harvested:
  - {count: 5, seconds: 1.3, at: [t(-58 58) + -10..10 * phase(0 1), -125..-85 * phase(0:1 0.15:0.93 0.3:0.72 0.45:0.4 0.58:0 0.7:0.1 0.82:0) + 2], turn: -70..70 * phase(0 1), opacity: phase(0:1 0.8:1 1:0), draw: [{use: bunch}]}
  - {count: 5, seconds: 2.4, at: [fan(-66 66) + swing(-10 10) + 0..26 * phase(0 1), -140..-90 * phase(1 0.1)], turn: -60..60 + swing(-60 60), opacity: phase(0:0 0.1:1 0.7:1 1:0), draw: [{use: feather, scale: 0.7}]}
