# Jointed canes whose leaves all lie with the wind, under plumes that loosen and turn purple.
parts:
  plume:
    - stem: 40
      lean: 4
      curl: 62 * growth(0.6:0.2 1:1)
      with:
        - {leaf: [0, 2, 11 * growth(0.6:0.2 1:1), -38], width: growth(0.6:5 0.99:9 1:15), widest: 0.42, bend: -0.14, teeth: 0.7, colour: 'olive with #74345e growth(0.85:0 1:1)', into: sap with sienna growth(0.85:0 1:1), load: 1.1, fade: 0.8, wet: 0.3, dry: 0.15, ink: 0}
        - {stroke: [0, 0, 0, -21..-13], count: growth(0.65:0 0.99:6 1:15), on: t(0.05 0.95), turn: odd(-14 48) * growth(0.99:0.5 1:1) + -10..14, width: 3.2, belly: 0.8, tip: 0.3, bend: -0.25..-0.05, colour: 'olive with #6c2f5c growth(0.85:0 1:1)', into: sienna or plum or rose, load: 0.8..1.25, dry: 0.15, reserve: 0.6}

draw:
  - {use: footing, stretch: [0.9, 1]}
  - count: 7 + blooms(0 3)
    born: [-0.25, 0.42, 0.55]
    at: [side(-32 20) * growth(0.4 1 1), 0]
    stem: rank(130 104 120 88 112 78) * 0.94..1.05 * age(0.1 0.6 1) * growth(0.55 0.9 1)
    lean: side(-12 7) + -2..2
    curl: 6..14
    with:
      - {trace: 2.8, tip: 0.45, colour: ochre with umber 0.35, into: olive with pine 0.4, load: 1.25, reserve: 1}
      - {stroke: [-1.8, 0, 1.8, 0], count: 2, on: t(0.14 0.3), width: 1.3, colour: sepia, load: 1.1}
      - {leaf: [0, 0, 0, -46..-32], count: 5, on: t(0.25 0.9) + -0.05..0.05, turn: t(0:-32 0.2:40 1:58) * age(0.3 1) + -12..12, scale: age(0.45 1) * t(1 1 0.8), width: 6.4, widest: 0.28, bend: t(0:0.14 0.2:-0.16 1:-0.2), colour: pine with viridian 0..0.6, into: sap with gamboge 0..0.7 * growth(0.3 1), load: 0.9..1.3, fade: 0.85, ink: 0.25, spared: 0..1}
      - {on: 1, use: plume, scale: age(0.3 1) * 0.85..1.05, when: growth(0.52:0 1:1)}
  - {stroke: [fan(-28 22), 1, fan(-44 40), -34..-16], count: growth(0.2:0 1:9), width: 3, tip: 0.1, bend: -0.15..0.15, colour: pine or sap or ochre, load: 1.15, reserve: 0.8}

harvested:
  - {count: 14, seconds: 2.4, at: [-25..45 + 30..110 * phase(0 0.6 1), -155..-100 + phase(0 -14 -24 -26) * 0.5..1.3], turn: 40..80 + -90..90 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{leaf: [0, 0, 0, -14], width: 4, teeth: 0.7, bend: 0.2, colour: plum, into: sienna, load: 1, ink: 0}]}
