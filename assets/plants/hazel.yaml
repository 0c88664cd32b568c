# A vase of straight rods from one stool, with round, soft leaves. Only the nuts follow `growth`.
parts:
  # Along a bough: snow in January, and a thread of rime in December.
  snow:
    - {when: year(0.07:1 0.09:-1), trace: 7, tip: 0.6, belly: 0.7, colour: white, into: cerulean with cobalt 0.5, load: 0.3, reserve: 1, dry: 0, rough: 1.6, ink: 0.2}
    - {when: year(0.88:-1 0.9:1), trace: 4.6, tip: 0.6, colour: white, into: cerulean, load: 0.35, reserve: 0.95, dry: 0.3, ink: 0}
  twig-end:
    - {when: year(0.07:-1 0.09:1 0.15:1 0.17:-1), leaf: [0, 1, 0, -7], width: 4, colour: lime with sienna 0.3, into: lime, load: 1.1, reserve: 1, dry: 0, ink: 0.2}
    - {when: year(0.88:-1 0.9:1), foliage: [0, 2, 5, 8], dab: 2.4, loose: 1, colour: white, into: cerulean, load: 0.25, reserve: 0.85, ink: 0}
    - {when: year(0.07:1 0.09:-1) + -1.6..0, foliage: [0, 3, 6.5, 3.4], upright: true, dab: 3, loose: 0.2, colour: white, into: cobalt, toward: 80, load: 0.26, reserve: 1, dry: 0, ink: 0.2}
  twigs:
    - count: year(0.28:4 0.3:2 0.7:2 0.8:3 0.9:4)
      on: t(0.97 0.52)
      stem: 18..32
      lean: odd(-1 1) * 22..44
      curl: -25..25
      with:
        - {trace: stature(2.6 1.7), tip: 0.4, dry: 0, ink: 0}
        - {when: year(0.28:1 0.3:-1 0.88:-1 0.9:1), on: 0.5, stroke: [0, 0, odd(1 -1) * 5..9, -14..-9], width: stature(1.8 1.1), tip: 0.4, dry: 0, ink: 0}
        - {use: twig-end, on: 1}
        - {use: catkins, on: 0.8, upright: true, scale: stature(1.4 1), when: year(0.23:1 0.25:-1) + -1.4..0}
  catkins:
    - {stroke: [t(-1 2), 0, t(-3 5), 13..21], count: 2, width: 3.6, tip: 0.8, belly: 0.5, bend: -0.12..0.12, colour: gamboge with lime 0.4, into: ochre with olive 0.3, load: 1.2, reserve: 1, grain: 0.9, dry: 0, ink: 0.3}
  blade:
    - {leaf: [0, 0, 0, -18..-15], width: 13..16, widest: 0.55, teeth: 0.25, bend: -0.12..0.12, colour: sap with pine 0..0.8 with lime year(0.2:0.8 0.38:0.45 0.54:0) with gamboge year(0.6:0 0.8:1) * 0.3..1, into: lime with ochre year(0.6:0 0.8:1) or sap with olive year(0.6:0 0.8:1), load: 0.85..1.25, reserve: 0.92, wet: 0..0.3, ink: 0.2}
    - {when: year(0.28:-1 0.3:1 0.88:1 0.9:-1) + -2..0, stroke: [0, 0, 0, -13], width: 0.9, tip: 0.3, colour: pine with umber year(0.6:0 0.8:1), load: 0.7, reserve: 0}
  spray:
    - {when: year(0.28:-1 0.3:1 0.88:1 0.9:-1), foliage: [3, 4, 16, 11], scale: year(0.54:1 0.8:0.8), turn: -22..22, dab: 6, loose: 0.95, colour: sap with lime year(0.2:0.8 0.38:0.45 0.54:0) with olive year(0.6:0 0.8:1), into: pine with sap 0.3 with sap year(0.2:0.8 0.38:0.45 0.54:0) with umber year(0.6:0 0.8:1), load: 1.05 * 0.85..1.15, fade: 1.3, reserve: 0.85, wet: 0.25, ink: 0}
    - {when: year(0.28:-1 0.3:1 0.88:1 0.9:-1), foliage: [-5, -4, 10, 6], turn: -25..10, dab: 4.8, loose: 0.9, colour: lime with gamboge year(0.54:0.2 0.8:1), into: sap with amber year(0.6:0 0.8:1), load: 0.62, reserve: 0.8, wet: 0.35, ink: 0}
    - {when: year(0.28:-1 0.3:1 0.88:1 0.9:-1) + -1.4..0, foliage: [4..10, 9, 9, 4], turn: -20..20, dab: 4.5, loose: 1, colour: pine with umber year(0.6:0 0.8:1), into: indigo with plum year(0.6:0 0.8:1), load: 0.7, reserve: 0, ink: 0}
    - {when: year(0.15:-1 0.17:1 0.88:1 0.9:-1), count: year(0.2:4 0.38:7 0.54:7 0.8:5), turn: fan(-180 180), with: [{use: blade, at: [0, -17..-4], turn: -50..50, scale: year(0.2:0.5 0.38:0.85 0.54:1) * 0.8..1.05}]}
  # It hangs from the origin in a frilled collar.
  nut:
    - {oval: [0, 10, 6, 7.2], colour: lime with ochre growth(0.6:0 0.9:0.6) with amber growth(0.9:0 1:1), into: sap with ochre growth(0.55:0 0.9:0.8) with brick growth(0.9:0 1:1), load: growth(0.9:0.8 1:1.3), fade: 1.1, rough: 0.25, edge: 1, ink: 0.7, spared: growth(0.9:0 1:1)}
    - {wash: M 0 -1 Q -6 0 -8 8 L -4.8 5.6 -3.2 8 -1 5 1.6 7.6 3.4 5 8 8 Q 6 0 0 -1 Z, colour: sap with cream growth(0.7:0.2 1:0.9), into: lime, load: 0.9, rough: 0.2, ink: 0.45}
    - {when: growth(0.9:-1 1:1), oval: [-2.2, 11, 1.3, 2], colour: white, rough: 0.2, ink: 0}
  nuts:
    - {use: nut, count: 2, turn: t(-40 32) + -12..12, scale: growth(0.4 0.6 0.8 1) * 1..1.15}

draw:
  # What stands behind the crown is thinned, so that it tells against a busy bed.
  - {outdoors: true, glow: [0, stature(-74 -160), stature(70 140), stature(52 104)], colour: white, reserve: 0.34}
  - {outdoors: true, foliage: [stature(14 30), 3, stature(30 62), stature(7 12)], dab: 8, loose: 0.7, brush: shadow, colour: dusk with umber 0.5, load: 0.35}
  - {outdoors: true, foliage: [4, 2, stature(12 26), 4], dab: 4, loose: 0.8, colour: sepia, load: 0.6, reserve: 0, wet: 0.3}
  - {outdoors: true, when: year(0.68:-1 0.7:1 0.88:1 0.9:-1), use: loose-leaf, count: 7, at: [fan(-52 52), -4..12], scale: 0.8, colour: gamboge or ochre, into: sienna, load: 1.1}
  - scale: stature(0.46 1)
    with:
      # The walking stick, a little way behind the others.
      - {line: M 20 -4 L 46 -66 C 52 -82 68 -76 63 -62, width: 5, tip: 0.9, colour: sepia, into: sienna, load: 0.95, reserve: 1, ink: 0.3}
      - colour: sepia with sienna 0.2..0.6
        into: umber with ochre 0..0.5
        load: 1..1.25
        reserve: 1
        grain: 0.6
        dry: 0.08
        ink: 0.25
        with:
          - {when: stature(0 1) + -0.15, along: M -12 0 R -30 -60 -60 -120 -96 -164, with: [{use: snow, at: [-0.6, -3.1]}, {trace: 5 * stature(1.15 1), tip: 0.25}, {use: twigs}]}
          - {when: stature(0 1) + -0.3, along: M 11 0 R 28 -66 58 -126 94 -168, with: [{use: snow, at: [-0.6, -3.1]}, {trace: 5 * stature(1.15 1), tip: 0.25}, {use: twigs}]}
          - {when: stature(0 1) + -0.5, along: M -2 0 R -6 -80 -18 -150 -22 -216, with: [{use: snow, at: [-0.6, -3.1]}, {trace: 5 * stature(1.15 1), tip: 0.25}, {use: twigs}]}
          - {along: M -8 1 R -20 -70 -42 -140 -66 -196, with: [{use: snow, at: [-0.8, -3.7]}, {trace: 7 * stature(1.15 1), tip: 0.25}, {use: twigs}]}
          - {along: M 7 1 R 18 -72 38 -140 64 -200, with: [{use: snow, at: [-0.8, -3.7]}, {trace: 7 * stature(1.15 1), tip: 0.25}, {use: twigs}]}
          - {along: M -3 2 R -1 -70 -6 -140 -2 -208, with: [{use: snow, at: [-0.9, -3.9]}, {trace: 7.5 * stature(1.15 1), tip: 0.25}, {use: twigs}]}
          - {along: M 3 2 R 9 -80 22 -150 26 -214, with: [{use: snow, at: [-0.6, -3.1]}, {trace: 5 * stature(1.15 1), tip: 0.25}, {use: twigs}]}
      - {foliage: [0, 0, 20, 6], dab: 5, loose: 0.3, colour: olive with umber 0.4, into: sepia, load: 1.1, reserve: 1, outdoors: true}
      - {stroke: [t(-15 -10 15), 0, t(-36 -20 26), t(-40 -52 -34)], count: 3, width: 2.2, tip: 0.3, bend: t(0.1 -0.1), colour: sienna with umber 0.5, load: 1.2, reserve: 0.9}
      - {use: spray, count: 5, at: [t(-94 94 -32 -74 72), t(-170 -174 -224 -132 -136)], scale: t(0.95 0.95 0.85 0.7 0.75) * 1, when: stature(0 1) + t(-0.12 -0.7)}
      - {use: spray, count: 10, at: [t(-6 32 -64 66 -22 26 -56 58 -38 30), t(-212 -218 -200 -204 -172 -168 -160 -162 -112 -104)], scale: t(0.95 0.9 1 1 0.65 0.65 0.8 0.7 0.55 0.5) * stature(1.3 1)}
      - {use: nuts, count: 5, at: [t(-54 56 -8 30 -64), t(-152 -190 -202 -134 -196)], scale: stature(1.55 1.05), when: growth(0.04:-1 0.1:0 0.5:1) + t(0 -0.9)}
      - {use: nuts, count: 3, at: [t(84 -90 4), t(-156 -162 -162)], scale: stature(1.55 1.05), when: growth(0.2:-1 0.4:0) + stature(0 1) + t(-0.1 -0.7)}
      - {use: nuts, count: 4, at: [t(-30 28 66 -34), t(-122 -218 -128 -220)], scale: stature(1.55 1.05), when: blooms(0 1) + t(-0.1 -0.9)}

harvested:
  - {count: 5, seconds: 1.3, at: [t(-58 58) + -10..10 * phase(0 1), -125..-85 * phase(0:1 0.15:0.93 0.3:0.72 0.45:0.4 0.58:0 0.7:0.1 0.82:0) + 2], turn: -70..70 * phase(0 1), opacity: phase(0:1 0.8:1 1:0), draw: [{use: nut}]}
  - {count: 5, seconds: 2.4, at: [fan(-66 66) + swing(-10 10) + 0..26 * phase(0 1), -140..-90 * phase(1 0.1)], turn: -60..60 + swing(-60 60), opacity: phase(0:0 0.1:1 0.7:1 1:0), draw: [{use: blade}]}
