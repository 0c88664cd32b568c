# A dark bush of narrow leaves, lost at last under more mauve daisies than it has room for.
parts:
  lance:
    - {leaf: [0, 0, 0, -27], width: 7.5, bend: -0.2..0.2, colour: pine with sap 0.1..0.7, into: sap with viridian 0..0.7, load: 0.95..1.3, fade: 0.8, ink: 0.22, spared: 0..1}
  # Each stroke is two opposite rays.
  daisy:
    - {stroke: [0, 11, 0, -11], count: 7, turn: t(0 154) + -4..4, width: 3.3, belly: 0.25, colour: '#bc98e6 with #ecc8f0 0..0.8', into: '#b08ce0 with #e4b0e4 0..0.7', load: 0.85..1.2, fade: 1, reserve: 1, edge: 1, ink: 0.18}
    - {oval: [0, 0, 3.6, 3.4], colour: gamboge, into: gamboge with amber 0.5, load: 1.3, fade: 1, rough: 0.2, ink: 0.25}

draw:
  - {use: footing}
  - {foliage: [0, -52, 38, 30], dab: 7, loose: 0.8, colour: pine, into: pine with dusk 0.5, load: 0.95, scale: growth(0.4:0.4 0.9:1), when: growth(0.45:0 1:1)}
  - count: 9
    born: [-0.2, 0.36, 0.5]
    at: [side(-22 22) * growth(0.4 1), 0]
    stem: side(72 88 94 88 72) * 0.85..1.05 * age(0.12 0.6 1) * growth(0.6 1 1)
    lean: side(-19 19) + -4..4
    curl: side(-20 20)
    with:
      - {trace: 2, tip: 0.6, colour: plum with pine 0.5, load: 1.3, reserve: 0.9}
      - {use: lance, count: 6, on: t(0.08 1), turn: odd(-1 1) * 25..60, scale: t(1.1 0.7) * age(0.5 1)}
      - {oval: [-9..9, -9..14, 2.6, 3], count: 3, on: 1, colour: 'sap with #9468d4 growth(0.6:0 0.85:1)', into: sap, load: 1.2, rough: 0.2, when: growth(0.5:0 0.6:1 0.99:1 1:0)}
  - {foliage: [0, -72, 44, 22], dab: 6, loose: 0.6, colour: '#7a54b4', into: dusk with plum 0.5, load: 1, when: growth(0.99:0 1:1)}
  - count: growth(0.75:0 0.99:4 1:26) + blooms(0 6)
    turn: fan(-44 44) * t(0.85 1.3)
    with:
      - {use: daisy, at: [0, t(-104 -86 -50) + -9..9], stretch: [1, 0.68..1], scale: 0.82..1.12 * growth(0.99:0.75 1:1)}

harvested:
  - {count: 9, seconds: 2.3, at: [-50..50 + -10..80 * phase(0 0.6 1), -100..-55 + phase(0 -36 -48 -44) * 0.5..1.3], turn: -260..260 * phase(0 1), opacity: phase(0:1 0.6:1 1:0), draw: [{use: daisy, scale: 0.8}]}

# Crimson, for a cup at the Show.
colouring: {'#bc98e6': "d0204c", '#ecc8f0': "f05878", '#b08ce0': "c01844", '#e4b0e4': "e84870", '#9468d4': "b81840", '#7a54b4': "8c1434"}
