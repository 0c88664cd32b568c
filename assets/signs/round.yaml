# The signs of the round: its path, its start, the walker's lantern, and a light for each note.
parts:
  # A boot print pointing along +x. It is long because a step between rows halves it.
  print:
    - {wash: M -4 -3.4 R 5 -5.4 13 -3.6 15 0.4 11 4.4 3 4.6 -4 3.2 Z}
    - {wash: M -8 -3.4 L -8 3.4 Q -15 4.4 -15 0 Q -15 -4.4 -8 -3.4 Z}
  # Points the way where the prints are too squashed to.
  dart:
    - {wash: M -15 -12 L -3 -12 17 0 -3 12 -15 12 0 0 Z}
  trodden:
    # Red, as nothing else on the ground is, so that it shows through shade and diggings.
    - {stroke: [-100, 0, 100, 0], width: 21, belly: 0, colour: scarlet with sienna 0.35, into: madder, load: 0.72, reserve: 0.75, wet: 0.25, grain: 0.6}
  light:
    - {glow: [0, 0, 27, 27], colour: gamboge, into: amber, load: 0.9, reserve: 0.85}
    - {stroke: [0, 8, 0, 38], width: 3.4, tip: 0.1, colour: gamboge, load: 0.8, reserve: 0.8}
    - {wash: M 0 -15 Q 3 -7 8 -1 Q 10 9 0 10 Q -10 9 -8 -1 Q -3 -7 0 -15 Z, colour: gamboge, into: gamboge with amber 0.4, load: 1.1, ink: 0.4, rough: 0.2}
    - {oval: [-0.6, 2, 4.6, 5.2], colour: white, ink: 0, wet: 0.2}
  ring:
    - {along: M 0 -30 R 48 -22 68 0 48 22 0 30 -48 22 -68 0 -48 -22 Z, with: [{trace: 5, reserve: 1, dry: 0.2}]}
  flag:
    - {line: M 0 2 L 1 -44, width: 2.6, colour: umber, into: sepia, load: 1.1, reserve: 1}
    - {wash: M 1 -44 Q -10 -45 -16 -39 Q -21 -35 -28 -36 Q -18 -26 1 -26 Z, colour: scarlet, into: madder, load: 1.15, ink: 0.5, spared: 1, rough: 0.4}
    - {oval: [1, -45, 2.4, 2.4], colour: gamboge, load: 1.2, ink: 0.5}

footpath:
  - flat: true
    draw:
      - {use: trodden}
      - colour: white with gamboge growth(0 0.8 1)
        into: cerulean with gamboge growth(0.1 1 1)
        load: growth(0.15 0.6 1.25)
        ink: 0.4
        rough: 0.3
        with:
          - {count: 3, use: print, at: [t(-82 -32), odd(-7 7)], turn: odd(-6 6)}
          - {use: dart, at: [2, 0]}
          - {count: 3, use: print, at: [t(36 84), odd(7 -7)], turn: odd(6 -6)}
footpath_draft:
  - flat: true
    draw:
      - {use: trodden}
      - {count: 3, use: print, at: [t(-84 -36), odd(-7 7)], turn: odd(-6 6), colour: white, ink: 0.6, rough: 0.3}
      - {wash: M -18 -18 L 34 0 -18 18 -7 0 Z, colour: white, ink: 0.7, rough: 0.5}
      - {count: 2, use: print, at: [t(52 80), odd(7 -7)], turn: odd(6 -6), colour: white, ink: 0.6, rough: 0.3}
round_start:
  - {at: [-64, 10], scale: 1.2, draw: [{oval: [7, 2, 10, 2.6], brush: shadow}, {use: flag}]}
walker:
  - {flat: true, draw: [{glow: [0, 4, 104, 54], colour: amber, into: gamboge, load: 0.85, reserve: 0.95}]}
  - at: [-46, -2]
    draw:
      - {glow: [0, -14, 44, 44], colour: gamboge, load: 0.8, reserve: 0.8}
      - {line: M -6 -29 Q 0 -46 6 -29, brush: pen, width: 1.5}
      - {wash: M -7 -24 H 7 L 9 -2 H -9 Z, colour: gamboge, into: amber, load: 0.9, ink: 0.9, rough: 0.3}
      - {leaf: [0, -4, 0, -20], width: 7, widest: 0.35, colour: white, reserve: 1}
      - {wash: M -10 -23 L -3 -31 H 3 L 10 -23 Z M -10 -3 H 10 V 1 H -10 Z, brush: dark, rough: 0.3}

round_drawn:
  - {flat: true, seconds: 1.6, at: [0, 8], scale: phase(0.3 1 1.2 1.3), opacity: phase(1 1 0), draw: [{use: ring, colour: white}]}
set_out:
  - {flat: true, count: 2, seconds: 1.6, at: [0, 8], scale: t(1 0.65) * phase(0.3 1 1.25 1.4), opacity: phase(1 1 0), draw: [{use: ring, colour: gamboge, into: amber, load: 1}]}
# Three snowdrops come up through a ring of green.
spread:
  - {flat: true, seconds: 2, at: [0, 8], scale: phase(0.2 0.8 1), opacity: phase(1 1 0), draw: [{use: ring, colour: lime, into: viridian, load: 1}]}
  - count: 3
    seconds: 2.4
    at: [t(-32 28), odd(4 -4)]
    scale: phase(0:0.1 0.25:1.1 0.35:1 1:1)
    opacity: phase(0:1 0.7:1 1:0)
    draw:
      - {line: M 0 0 R -1 -24 3 -40 11 -37, width: 2.2, colour: sap, into: viridian, load: 1.2, reserve: 1}
      - {count: 3, petal: [11, -36, t(4 18), -20], width: 6, colour: white, reserve: 1, ink: 0.5}

# The notes of the walk. The higher the note, the higher its light comes to rest.
step_1:
  - {seconds: 3, at: [0, phase(0:-20 0.06:-44 0.15:-55 1:-59)], scale: phase(0:0.4 0.12:1.15 0.2:1 1:0.9), opacity: phase(0:0 0.04:1 0.8:1 1:0), draw: [{use: light}]}
step_2:
  - {seconds: 3, at: [0, phase(0:-20 0.06:-55 0.15:-70 1:-74)], scale: phase(0:0.4 0.12:1.15 0.2:1 1:0.9), opacity: phase(0:0 0.04:1 0.8:1 1:0), draw: [{use: light}]}
step_3:
  - {seconds: 3, at: [0, phase(0:-20 0.06:-66 0.15:-85 1:-89)], scale: phase(0:0.4 0.12:1.15 0.2:1 1:0.9), opacity: phase(0:0 0.04:1 0.8:1 1:0), draw: [{use: light}]}
step_4:
  - {seconds: 3, at: [0, phase(0:-20 0.06:-76 0.15:-100 1:-104)], scale: phase(0:0.4 0.12:1.15 0.2:1 1:0.9), opacity: phase(0:0 0.04:1 0.8:1 1:0), draw: [{use: light}]}
step_5:
  - {seconds: 3, at: [0, phase(0:-20 0.06:-86 0.15:-115 1:-119)], scale: phase(0:0.4 0.12:1.15 0.2:1 1:0.9), opacity: phase(0:0 0.04:1 0.8:1 1:0), draw: [{use: light}]}
step_6:
  - {seconds: 3, at: [0, phase(0:-20 0.06:-97 0.15:-130 1:-134)], scale: phase(0:0.4 0.12:1.15 0.2:1 1:0.9), opacity: phase(0:0 0.04:1 0.8:1 1:0), draw: [{use: light}]}
step_7:
  - {seconds: 3, at: [0, phase(0:-20 0.06:-108 0.15:-145 1:-149)], scale: phase(0:0.4 0.12:1.15 0.2:1 1:0.9), opacity: phase(0:0 0.04:1 0.8:1 1:0), draw: [{use: light}]}
step_8:
  - {seconds: 3, at: [0, phase(0:-20 0.06:-118 0.15:-160 1:-164)], scale: phase(0:0.4 0.12:1.15 0.2:1 1:0.9), opacity: phase(0:0 0.04:1 0.8:1 1:0), draw: [{use: light}]}
step_9:
  - {seconds: 3, at: [0, phase(0:-20 0.06:-128 0.15:-175 1:-179)], scale: phase(0:0.4 0.12:1.15 0.2:1 1:0.9), opacity: phase(0:0 0.04:1 0.8:1 1:0), draw: [{use: light}]}
step_10:
  - {seconds: 3, at: [0, phase(0:-20 0.06:-139 0.15:-190 1:-194)], scale: phase(0:0.4 0.12:1.15 0.2:1 1:0.9), opacity: phase(0:0 0.04:1 0.8:1 1:0), draw: [{use: light}]}

# The dots swell towards the next plot, and all of them with the multiplier.
plain:
  footpath:
    - {at: [-70, 0], radius: 1, grows: 1.2, colour: '#f0cf72'}
    - {at: [-56, 0], radius: 1.2, grows: 1.2, colour: '#f0cf72'}
    - {at: [-42, 0], radius: 1.3, grows: 1.2, colour: '#f0cf72'}
    - {at: [-28, 0], radius: 1.5, grows: 1.2, colour: '#f0cf72'}
    - {at: [-14, 0], radius: 1.7, grows: 1.2, colour: '#f0cf72'}
    - {at: [0, 0], radius: 1.9, grows: 1.2, colour: '#f0cf72'}
    - {at: [14, 0], radius: 2, grows: 1.2, colour: '#f0cf72'}
    - {at: [28, 0], radius: 2.2, grows: 1.2, colour: '#f0cf72'}
    - {at: [42, 0], radius: 2.4, grows: 1.2, colour: '#f0cf72'}
    - {at: [56, 0], radius: 2.5, grows: 1.2, colour: '#f0cf72'}
    - {at: [70, 0], radius: 2.7, grows: 1.2, colour: '#f0cf72'}
  footpath_draft:
    - {at: [-70, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [-58, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [-46, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [-34, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [-22, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [-10, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [2, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [14, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [26, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [38, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [50, 0], radius: 1.8, colour: '#ffffff'}
    - {at: [41, -4], radius: 1.8, colour: '#ffffff'}
    - {at: [41, 4], radius: 1.8, colour: '#ffffff'}
    - {at: [32, -8], radius: 1.8, colour: '#ffffff'}
    - {at: [32, 8], radius: 1.8, colour: '#ffffff'}
  round_start:
    - {at: [-38, 0], radius: 5.5, colour: '#dd4a3a'}
    - {at: [-38, 0], radius: 2, colour: '#ffffff'}
  walker:
    - {at: [0, 0], radius: 34, ring: true, colour: '#ffd75e'}
    - {at: [0, 0], radius: 37, ring: true, colour: '#f7a94e'}
