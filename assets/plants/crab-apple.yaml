# Low, crooked and round, with a branch where a foot would want it. Only the apples follow `growth`.
parts:
  # Along a bough: snow in January, and a thread of rime in December.
  snow:
    - {when: year(0.07:1 0.09:-1), trace: 7, tip: 0.6, belly: 0.7, colour: white, into: cerulean with cobalt 0.5, load: 0.3, reserve: 1, dry: 0, rough: 1.6, ink: 0.2}
    - {when: year(0.88:-1 0.9:1), trace: 4.6, tip: 0.6, colour: white, into: cerulean, load: 0.35, reserve: 0.95, dry: 0.3, ink: 0}
  twig-end:
    - {when: year(0.07:-1 0.09:1 0.15:1 0.17:-1), leaf: [0, 1, 0, -7], width: 4, colour: rose with madder 0.5, into: lime, load: 1.1, reserve: 1, dry: 0, ink: 0.2}
    - {when: year(0.88:-1 0.9:1), foliage: [0, 2, 5, 8], dab: 2.4, loose: 1, colour: white, into: cerulean, load: 0.25, reserve: 0.85, ink: 0}
    - {when: year(0.07:1 0.09:-1) + -1.6..0, foliage: [0, 3, 6.5, 3.4], upright: true, dab: 3, loose: 0.2, colour: white, into: cobalt, toward: 80, load: 0.26, reserve: 1, dry: 0, ink: 0.2}
  twigs:
    - count: year(0.28:4 0.3:2 0.7:2 0.8:3 0.9:4)
      on: t(1 0.4)
      stem: 15..27
      lean: odd(-1 1) * 25..65
      curl: -60..60
      with:
        - {trace: stature(2.8 2), tip: 0.4, dry: 0, ink: 0}
        - {when: year(0.28:1 0.3:-1 0.88:-1 0.9:1), count: 2, on: t(0.4 0.7), stroke: [0, 0, odd(-1 1) * 6..11, -11..-5], width: stature(2 1.3), tip: 0.4, bend: -0.2..0.2, dry: 0, ink: 0}
        - {use: twig-end, on: 1}
  blade:
    - {leaf: [0, 0, 0, -14..-10], width: 6.5..8, widest: 0.45, bend: -0.2..0.2, colour: sap with pine 0..0.9 with lime year(0.2:0.8 0.38:0.45 0.54:0) with amber year(0.6:0 0.8:1) * 0.2..0.9, into: lime with gamboge year(0.6:0 0.8:1) or sap with ochre year(0.6:0 0.8:1), load: 0.85..1.2, reserve: 0.9, ink: 0.15}
  blossom:
    - {foliage: [0, 0, 7.5, 6], dab: 4.2, loose: 0.5, colour: white, into: rose, load: 0.45..0.9, reserve: 1, edge: 0.9, ink: 0.12}
    - {oval: [-6..6, -5..5, 1.8, 1.8], colour: rose with madder 0.5, load: 1, ink: 0}
  spray:
    - {when: year(0.28:-1 0.3:1 0.88:1 0.9:-1), foliage: [3, 4, 20, 10.5], scale: year(0.54:1 0.8:0.8), turn: -22..22, dab: 5, loose: 0.95, colour: sap with pine 0.25 with lime year(0.2:0.8 0.38:0.45 0.54:0) with amber year(0.6:0 0.8:1), into: pine with sap year(0.2:0.8 0.38:0.45 0.54:0) with olive year(0.6:0 0.8:1), load: 1.1 * 0.85..1.15, fade: 1.3, reserve: 0.85, wet: 0.25, ink: 0}
    - {when: year(0.28:-1 0.3:1 0.88:1 0.9:-1), foliage: [-5, -4, 12, 6], turn: -25..10, dab: 4, loose: 0.9, colour: lime with gamboge year(0.54:0.2 0.8:1), into: sap with amber year(0.6:0 0.8:1), load: 0.62, reserve: 0.8, wet: 0.35, ink: 0}
    - {when: year(0.28:-1 0.3:1 0.88:1 0.9:-1) + -1.4..0, foliage: [4..10, 8, 11, 4], turn: -20..20, dab: 4.5, loose: 1, colour: pine with umber year(0.6:0 0.8:1), into: indigo with plum year(0.6:0 0.8:1), load: 0.7, reserve: 0, ink: 0}
    - {when: year(0.15:-1 0.17:1 0.88:1 0.9:-1), count: year(0.2:6 0.38:5 0.54:8 0.8:6), turn: fan(-180 180), with: [{use: blade, at: [0, -22..-9 * year(0.2:0.7 0.38:1)], turn: -50..50, scale: year(0.2:0.7 0.38:0.9 0.54:1)}]}
    - {when: year(0.28:-1 0.3:1 0.45:1 0.47:-1), use: blossom, count: 4, at: [t(-18 16) + -3..3, odd(-8 4) + -5..5], scale: 0.8..1.35}
  # It hangs from the origin: small and green, then gold with a red cheek.
  apple:
    - {stroke: [0, -3, 0, 7], width: 1.1, bend: 0.15, colour: sepia, load: 1.1}
    - {oval: [0, 11, 6.3, 6], colour: lime with gamboge growth(0.55:0 1:1) with scarlet growth(0.9:0 1:0.35), into: sap with amber growth(0.55:0 0.9:0.7) with scarlet growth(0.9:0 1:1), toward: 40, load: growth(0.9:0.9 1:1.25), fade: 1.15, rough: 0.3, edge: 1, ink: 0.55, spared: growth(0.9:0 1:1)}
    - {when: growth(0.9:-1 1:1), oval: [-2.2, 8.6, 1.6, 1.2], turn: -6, colour: white, rough: 0.2, ink: 0}
  apples:
    - {use: apple, count: 2, turn: t(-32 26) + -10..10, scale: growth(0.4 0.62 0.85 1) * 0.88..1.08}

draw:
  # What stands behind the crown is thinned, so that it tells against a busy bed.
  - {outdoors: true, glow: [0, stature(-74 -160), stature(70 140), stature(52 104)], colour: white, reserve: 0.34}
  - {outdoors: true, foliage: [stature(14 30), 3, stature(30 62), stature(7 12)], dab: 8, loose: 0.7, brush: shadow, colour: dusk with umber 0.5, load: 0.35}
  - {outdoors: true, foliage: [4, 2, stature(12 26), 4], dab: 4, loose: 0.8, colour: sepia, load: 0.6, reserve: 0, wet: 0.3}
  - {outdoors: true, when: year(0.68:-1 0.7:1 0.88:1 0.9:-1), use: loose-leaf, count: 7, at: [fan(-52 52), -4..12], scale: 0.8, colour: amber or gamboge, into: sienna, load: 1.1}
  - scale: stature(0.47 1)
    with:
      - colour: sepia with umber 0.3
        into: umber with plum 0.25
        load: 1.05
        reserve: 1
        grain: 0.7
        dry: 0.06
        ink: 0.25
        with:
          - {along: M -8 -62 R -30 -76 -54 -74 -76 -94 -98 -104, with: [{use: snow, at: [-1.1, -4.3]}, {trace: 9 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {along: M 0 -80 R 24 -92 44 -88 66 -108 94 -116, with: [{use: snow, at: [-1.1, -4.3]}, {trace: 9 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {along: M -4 -80 R -20 -108 -16 -130 -40 -156 -46 -190, with: [{use: snow, at: [-1.3, -4.9]}, {trace: 11 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {along: M 0 -82 R 16 -112 34 -128 30 -158 48 -190, with: [{use: snow, at: [-1.2, -4.6]}, {trace: 10 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {when: stature(0 1) + -0.1, along: M -18 -120 R -44 -126 -62 -146 -86 -154, with: [{use: snow, at: [-0.7, -3.2]}, {trace: 5.5 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {when: stature(0 1) + -0.25, along: M 32 -128 R 54 -138 66 -156 86 -162, with: [{use: snow, at: [-0.6, -3.1]}, {trace: 5 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
          - {along: M -18 -132 R 0 -158 -6 -182 4 -208, with: [{use: snow, at: [-0.7, -3.2]}, {trace: 5.5 * stature(1.15 1), tip: 0.2}, {use: twigs}]}
      - stretch: [stature(0.85 1), 1]
        with:
          - {wash: M -19 3 Q -6 -6 -4 -22 C -2 -38 -18 -48 -16 -64 Q -14 -76 -11 -88 L -2 -84 L 7 -90 Q 8 -76 4 -64 C 4 -52 17 -40 15 -22 Q 14 -6 26 3 Q 4 7 -19 3 Z, colour: umber with ochre 0.3, into: sepia with plum 0.2, toward: 10, load: 0.95, fade: 1.15, shade: 5, grain: 0.8, dry: 0.06, rough: 1, ink: 0.4}
          - {line: M -6 -2 R 0 -24 -5 -42 -11 -60 -8 -78, width: 3.4, belly: 1, brush: lift, colour: ochre with cream 0.5, into: lime, load: 0.7, reserve: 0.7}
          - {line: M 12 -2 R 8 -16 8 -32 1 -48, brush: pen, width: 1.3}
          - {oval: [-3, -60, 2.6, 4], brush: dark}
          # String, again.
          - {line: M -40 -82 L -41 -71 R -43 -62 -39 -54 -42 -46, width: 1.4, colour: cream, load: 0.8, reserve: 1, ink: 0.3}
      - {use: spray, count: 7, at: [t(-72 76 -26 32 -98 98 -58), t(-182 -184 -218 -216 -134 -142 -104)], scale: t(0.9 0.9 0.9 0.9 0.75 0.75 0.6) * 1, when: stature(0 1) + t(-0.12 -0.7)}
      - {use: spray, count: 10, at: [t(2 -44 44 -6 -76 70 -36 -92 88 46), t(-214 -188 -184 -176 -150 -152 -142 -106 -114 -116)], scale: t(0.95 1.05 1.05 0.5 1 0.95 0.5 0.85 0.9 0.6) * stature(1.3 1)}
      - {use: apples, count: 6, at: [t(-80 60 -38 82 16 -62), t(-100 -146 -178 -104 -200 -140)], scale: stature(1.55 1.05), when: growth(0.04:-1 0.1:0 0.5:1) + t(0 -0.9)}
      - {use: apples, count: 4, at: [t(36 -4 72 -96), t(-112 -156 -182 -132)], scale: stature(1.55 1.05), when: growth(0.2:-1 0.4:0) + stature(0 1) + t(-0.1 -0.7)}
      - {use: apples, count: 5, at: [t(-46 34 -22 100 -72), t(-106 -172 -212 -134 -178)], scale: stature(1.55 1.05), when: blooms(0 1) + t(-0.1 -0.9)}

harvested:
  - {count: 5, seconds: 1.3, at: [t(-58 58) + -10..10 * phase(0 1), -125..-85 * phase(0:1 0.15:0.93 0.3:0.72 0.45:0.4 0.58:0 0.7:0.1 0.82:0) + 2], turn: -70..70 * phase(0 1), opacity: phase(0:1 0.8:1 1:0), draw: [{use: apple}]}
  - {count: 5, seconds: 2.4, at: [fan(-66 66) + swing(-10 10) + 0..26 * phase(0 1), -140..-90 * phase(1 0.1)], turn: -60..60 + swing(-60 60), opacity: phase(0:0 0.1:1 0.7:1 1:0), draw: [{use: blade}]}
