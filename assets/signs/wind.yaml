# The signs of the wind. `wind_SIDE` blows from that side; it and `veering` are drawn once, on the garden's sheet.
# The weathercock is `flat` so that a tree in the back row stands in front of it.
parts:
  pole:
    - {line: M 2 64 V 4, width: 4, brush: shadow, load: 0.7}
    - {line: M 0 64 V -2, width: 3.2, tip: 0.75, colour: sepia with indigo 0.4, into: sepia, load: 1.3, reserve: 1}
    - {line: M -0.7 26 V 2, width: 0.9, brush: lift, colour: ochre, into: ochre}
    - {oval: [0, 8, 3.8, 3.8], colour: gamboge, into: sienna, load: 1.2, rough: 0.2, ink: 0.7}
  # He faces right, into the wind, and stands on the arrow.
  cock:
    - {wash: M -30 -6 L -20 -1.2 H 20 V -5.5 L 33 0 20 5.5 V 1.2 H -20 L -30 6 H -37 L -32 0 -37 -6 Z, colour: gamboge, into: amber, load: 1.25, rough: 0.15, ink: 0.8}
    - {stroke: [t(-1 4), -1, t(0 3), -11], count: 2, width: 1.8, colour: amber, load: 1.4, reserve: 1}
    - {wash: M 9 -37 L 8 -43 11.5 -41 13 -46 15.5 -41.5 19 -44 18.5 -37 Z M 17 -32 Q 22 -26 18 -25 Q 15 -27 17 -32 Z, colour: scarlet, load: 1.2, rough: 0.15, ink: 0.4}
    - wash: >-
        M 24 -34 L 18 -37 C 14 -42 8 -38 8 -32 C 7 -24 0 -21 -5 -24 C -6 -44 -26 -46 -31 -30 Q -23 -39 -16 -32
        Q -29 -32 -29 -18 Q -24 -28 -16 -25 Q -25 -21 -22 -11 Q -20 -20 -12 -19 C -10 -6 10 -5 16 -16 Q 19 -23 17 -31 Z
      colour: gamboge
      into: gamboge with amber 0.6
      load: 1
      shade: 2
      rough: 0.2
      edge: 0.9
      ink: 0.8
    - {line: M 9 -20 Q 4 -10 -7 -17, width: 1.4, belly: 0.8, colour: sienna, load: 1.4, reserve: 0}
    - {line: M -9 -30 Q -12 -39 -21 -38 M 11 -33 Q 11 -26 7 -22, width: 1.6, belly: 1, brush: lift, dry: 0, reserve: 0.9}
    - {oval: [14.6, -35, 1, 1], brush: dark, rough: 0}
  # It streams to the right of the origin.
  ribbon:
    - {wash: M 0 -3 C 14 -10 22 2 36 -3 S 54 -8 68 -5 L 58 -1 66 4 C 52 0 48 3 37 5 C 22 8 14 -2 0 3 Z, colour: scarlet, into: scarlet with rose 0.5, toward: 0, load: 1.15, rough: 0.3, ink: 0.3, spared: 1}
    - {stroke: [22, -2, 25, 5], width: 5, colour: madder, brush: glaze, wet: 0.4}
  # It blows to the right. The blue under it tells on pale paths and snow, and the white on grass.
  gust:
    - {along: M -66 2 C -36 -5 -6 6 30 2 C 54 -1 56 -22 42 -22 C 32 -22 30 -11 40 -10, with: [{use: breath}]}
    - {along: M -40 10 C -16 6 10 14 48 9 C 72 6 76 -10 66 -10 C 60 -10 59 -4 64 -3, at: [-12..6, 0], with: [{use: breath}]}
  breath:
    - {trace: 3, tip: 2, belly: 0.7, at: [0.6, 1.6], colour: cerulean, into: cobalt, load: 0.85, reserve: 0.55, wet: 0.2}
    - {trace: 1.8, tip: 2, belly: 0.7, colour: white, into: white, reserve: 0.92, dry: 0.15}
  # A breath with a head on it, since a curl alone does not say which way it goes.
  dart:
    - {line: M -20 0 Q -10 -3 -2 -1 T 9 0 M -17 -7 Q -12 -9 -5 -7 M -14 7 Q -10 5 -4 7, width: 3.4, belly: 0.9, colour: cerulean, into: cobalt, load: 0.9, reserve: 0.6}
    - {wash: M 1 -12 Q 7 -4 14 0 Q 7 4 1 12 Q 4 4 8 0 Q 4 -4 1 -12 Z, colour: cerulean, into: cobalt, toward: 0, load: 0.85, fade: 1.2, edge: 1, rough: 0.2, ink: 0}
    - {line: M -19 -0.8 Q -10 -3.6 -2 -1.6 T 8 -0.6 M 3 -9 Q 6 -3 11 0 Q 6 3 3 9, width: 1.5, belly: 0.8, colour: white, into: white, reserve: 0.9, dry: 0.1}
  blown-leaf:
    - {leaf: [-8, 0, 8, 0], width: 8, bend: 0.2, colour: amber or gamboge or brick, into: sienna or scarlet, load: 1.15, reserve: 1, ink: 0.4}
    - {stroke: [-12, 1, 5, 0], width: 0.9, brush: pen}
  rain:
    - {stroke: [0, -26..-16, 0, 16..26], count: 5, at: [t(-44 44) + -6..6, -30..30], width: 1.7, belly: 0.9, colour: white, into: cerulean with cobalt 0.5, load: 0.6, reserve: 0.85, dry: 0.1}
  fluff:
    - {stroke: [0, 0, 0, -9], count: 7, turn: t(-80 80), width: 1.3, colour: white, load: 0.3, reserve: 1, ink: 0.2}
    - {stroke: [0, 0, 0, 8], width: 0.9, colour: cream, reserve: 1}
    - {oval: [0, 9, 1.4, 2.6], colour: sienna, load: 1.2, ink: 0.3}

# Still water, and the leaves that have come to rest by it.
lee:
  - flat: true
    at: [-4..4, -2..2]
    draw:
      - {wash: M -88 24 R -72 11 -46 13 -22 22 10 27 14 37 -18 43 -62 41 Z, colour: cream with cerulean 0.4, into: cerulean with shadow 0.5, toward: 90, load: 0.55, fade: 1.4, reserve: 0.86, wet: 0.2, edge: 1, rough: 3, ink: 0}
      - {stroke: [t(-74 -40), t(22 35), t(-48 -8), t(22 35)], count: 2, width: 2.4, belly: 1, brush: lift, dry: 0, reserve: 0.95}
      - {use: blown-leaf, count: 5, at: [t(-54 -82 22 40 76), t(31 -2 38 30 -16)], turn: t(-12 30 14 -35 20), scale: 1.05..1.3}

wind_left:
  - {flat: true, count: 5, at: [t(534 484 430 371 315), t(484 563 647 740 828)], scale: t(0.85 1.1), draw: [{use: gust}]}
  - {flat: true, at: [1010, 362], draw: [{use: pole}, {use: cock, stretch: [-1, 1]}]}
  - {flat: true, seconds: 1.7, at: [1010, 377], turn: swing(-5 5), scale: wave(1 0.94), draw: [{use: ribbon}]}
  - {count: 9, seconds: 7, at: [phase(240 1380), fan(440 820) + swing(-22 22)], turn: 0..180 + phase(0 720), scale: 0.8..1.25, opacity: phase(0:0 0.1:1 0.88:1 1:0), draw: [{use: blown-leaf}]}
  - {count: 6, seconds: 2, at: [fan(440 1200) + phase(-150 150), 480..700 + phase(-115 115)], turn: -52, opacity: phase(0 0.7 0.7 0), draw: [{use: rain}]}

wind_right:
  - {flat: true, count: 5, at: [t(1240 1222 1203 1181 1161), t(484 563 647 740 828)], scale: t(0.85 1.1), draw: [{use: gust, stretch: [-1, 1]}]}
  - {flat: true, at: [1010, 362], draw: [{use: pole}, {use: cock, stretch: [1, 1]}]}
  - {flat: true, seconds: 1.7, at: [1010, 377], turn: swing(-5 5), scale: wave(1 0.94), draw: [{use: ribbon, stretch: [-1, 1]}]}
  - {count: 9, seconds: 7, at: [phase(1380 240), fan(440 820) + swing(-22 22)], turn: 0..180 + phase(0 720), scale: 0.8..1.25, opacity: phase(0:0 0.1:1 0.88:1 1:0), draw: [{use: blown-leaf}]}
  - {count: 6, seconds: 2, at: [fan(440 1200) + phase(150 -150), 480..700 + phase(-115 115)], turn: 52, opacity: phase(0 0.7 0.7 0), draw: [{use: rain}]}

wind_back:
  - {flat: true, count: 5, at: [t(512 696 880 1064 1247), t(500 500 500 500 500)], turn: t(122 118 113 108 103), scale: 0.8, draw: [{use: gust}]}
  - {flat: true, at: [1010, 362], draw: [{use: pole}, {use: cock, stretch: [0.78, 1], turn: -24}]}
  - {flat: true, seconds: 1.7, at: [1010, 377], turn: swing(-5 5), scale: wave(1 0.94), draw: [{use: ribbon, stretch: [-0.85, 1], turn: -38}]}
  - {count: 9, seconds: 5, at: [fan(560 1280) + phase(0 -210) + swing(-20 20), phase(400 880)], turn: 0..180 + phase(0 720), scale: 0.8..1.25, opacity: phase(0:0 0.1:1 0.88:1 1:0), draw: [{use: blown-leaf}]}
  - {count: 6, seconds: 2, at: [fan(440 1200) + phase(60 -60), 480..700 + phase(-170 170)], turn: 20, opacity: phase(0 0.7 0.7 0), draw: [{use: rain}]}

wind_front:
  - {flat: true, count: 5, at: [t(321 536 750 964 1179), t(800 800 800 800 800)], turn: t(-58 -62 -67 -72 -77), scale: 0.95, draw: [{use: gust}]}
  - {flat: true, at: [1010, 362], draw: [{use: pole}, {use: cock, stretch: [-0.78, 1], turn: -24}]}
  - {flat: true, seconds: 1.7, at: [1010, 377], turn: swing(-5 5), scale: wave(1 0.94), draw: [{use: ribbon, stretch: [0.9, 1], turn: -30}]}
  - {count: 9, seconds: 5, at: [fan(320 1140) + phase(0 210) + swing(-20 20), phase(880 380)], turn: 0..180 + phase(0 720), scale: 0.8..1.25, opacity: phase(0:0 0.1:1 0.88:1 1:0), draw: [{use: blown-leaf}]}
  - {count: 6, seconds: 2, at: [fan(440 1200) + phase(-60 60), 480..700 + phase(-135 135)], turn: -24, opacity: phase(0 0.7 0.7 0), draw: [{use: rain}]}

# Twelve beads round the pole turn to gold, clockwise, as the change comes on.
veering:
  - flat: true
    at: [1010, 410]
    draw:
      - {line: M 0 -19 R 13.4 -13.4 19 0 13.4 13.4 0 19 -13.4 13.4 -19 0 -13.4 -13.4 Z, width: 3.4, colour: sepia, into: sepia, load: 1.2, reserve: 0.9}
      - {count: 12, turn: t(0 330), with: [{oval: [0, -19, 2.8, 2.8], colour: slate, into: indigo, load: 0.9, rough: 0.1, ink: 0.5}]}
      - {count: 12, turn: t(0 330), when: growth(-0.5 11.5) + t(0 -11), with: [{oval: [0, -19, 4.2, 4.2], colour: white, into: gamboge, load: 1, rough: 0.1, ink: 0.8}]}

# It is only heard.
veered:
  - {seconds: 0.2, opacity: 0, draw: [{oval: [0, 0, 1, 1], colour: white, ink: 0}]}

seeded:
  - {count: 6, seconds: 2.8, at: [t(-70 70) * phase(1 0.6 0.35 0.3) + swing(-12 12), -150..-90 * phase(0:1 0.4:0.4 0.75:0) + -10..2], turn: swing(-22 22), scale: 1.2..1.6, opacity: phase(0:0 0.12:1 0.8:1 1:0), draw: [{use: fluff}]}

# On a tray at the Show, from the upwind end of a line of plots to the other. At rest the darts lie between the plants.
# They are painted large and shrunk, since the link stretches them up to threefold.
draught:
  - {flat: true, count: 4, seconds: 12, at: [phase(-133 133), 0], scale: 0.5, opacity: phase(0:0 0.1:0.95 0.9:0.95 1:0), draw: [{use: dart, stretch: [1.7, 2.3]}]}

# An arrow outside the windward edge, and a ring that fills at the bed's corner.
plain:
  draught:
    - {at: [-133, 0], radius: 2.5, colour: "6f9fc4"}
    - {at: [-138, 0], radius: 2.5, colour: "6f9fc4"}
    - {at: [-143, 0], radius: 2.5, colour: "6f9fc4"}
    - {at: [-148, 0], radius: 2.5, colour: "6f9fc4"}
    - {at: [-136, 5], radius: 2.5, colour: "6f9fc4"}
    - {at: [-136, -5], radius: 2.5, colour: "6f9fc4"}
    - {at: [-139, 10], radius: 2.5, colour: "6f9fc4"}
    - {at: [-139, -10], radius: 2.5, colour: "6f9fc4"}
  lee:
    - {at: [-36, -22], radius: 6, ring: true, colour: "bfdcec"}
  wind_left:
    - {at: [-224, 0], radius: 3, colour: "6f9fc4"}
    - {at: [-233, 0], radius: 3, colour: "6f9fc4"}
    - {at: [-241, 0], radius: 3, colour: "6f9fc4"}
    - {at: [-249, 0], radius: 3, colour: "6f9fc4"}
    - {at: [-257, 0], radius: 3, colour: "6f9fc4"}
    - {at: [-265, 0], radius: 3, colour: "6f9fc4"}
    - {at: [-229, -6], radius: 3, colour: "6f9fc4"}
    - {at: [-229, 6], radius: 3, colour: "6f9fc4"}
    - {at: [-234, -12], radius: 3, colour: "6f9fc4"}
    - {at: [-234, 12], radius: 3, colour: "6f9fc4"}
  wind_right:
    - {at: [224, 0], radius: 3, colour: "6f9fc4"}
    - {at: [233, 0], radius: 3, colour: "6f9fc4"}
    - {at: [241, 0], radius: 3, colour: "6f9fc4"}
    - {at: [249, 0], radius: 3, colour: "6f9fc4"}
    - {at: [257, 0], radius: 3, colour: "6f9fc4"}
    - {at: [265, 0], radius: 3, colour: "6f9fc4"}
    - {at: [229, -6], radius: 3, colour: "6f9fc4"}
    - {at: [229, 6], radius: 3, colour: "6f9fc4"}
    - {at: [234, -12], radius: 3, colour: "6f9fc4"}
    - {at: [234, 12], radius: 3, colour: "6f9fc4"}
  wind_back:
    - {at: [0, -224], radius: 3, colour: "6f9fc4"}
    - {at: [0, -233], radius: 3, colour: "6f9fc4"}
    - {at: [0, -241], radius: 3, colour: "6f9fc4"}
    - {at: [0, -249], radius: 3, colour: "6f9fc4"}
    - {at: [0, -257], radius: 3, colour: "6f9fc4"}
    - {at: [0, -265], radius: 3, colour: "6f9fc4"}
    - {at: [-6, -229], radius: 3, colour: "6f9fc4"}
    - {at: [6, -229], radius: 3, colour: "6f9fc4"}
    - {at: [-12, -234], radius: 3, colour: "6f9fc4"}
    - {at: [12, -234], radius: 3, colour: "6f9fc4"}
  wind_front:
    - {at: [0, 224], radius: 3, colour: "6f9fc4"}
    - {at: [0, 233], radius: 3, colour: "6f9fc4"}
    - {at: [0, 241], radius: 3, colour: "6f9fc4"}
    - {at: [0, 249], radius: 3, colour: "6f9fc4"}
    - {at: [0, 257], radius: 3, colour: "6f9fc4"}
    - {at: [0, 265], radius: 3, colour: "6f9fc4"}
    - {at: [-6, 229], radius: 3, colour: "6f9fc4"}
    - {at: [6, 229], radius: 3, colour: "6f9fc4"}
    - {at: [-12, 234], radius: 3, colour: "6f9fc4"}
    - {at: [12, 234], radius: 3, colour: "6f9fc4"}
  veering:
    - {at: [238, -200], radius: 12, ring: true, colour: "6f9fc4"}
    - {at: [238, -200], radius: 1, grows: 9, colour: "6f9fc4"}
