# The lantern, and what is drawn on the meadow to say something about it. `growth` is 1 for high
# contrast. In `light` and `lantern`, `phase` is the share of the flames that still burn.
parts:
  chevron:
    - {line: M -4 -6 L 3 0 -4 6, width: growth(3 4.2), belly: 0.4, reserve: 1}
  twinkle:
    - {wash: M 0 -7 Q 1 -1 6 0 Q 1 1 0 7 Q -1 1 -6 0 Q -1 -1 0 -7 Z, colour: gamboge, load: 0.6, ink: 0, rough: 0.1}

# Lifted paint, in rings that each dried before the next. Rose keeps the yellow from the blue.
light:
  painted:
    - scale: phase(0.4 0.72 0.88 1)
      opacity: phase(0:0 0.04:0.5 1:1)
      draw:
        - {foliage: [0, -4, 132, 120], dab: 44, loose: 0.2, colour: rose with amber 0.3, into: rose, load: 0.13, reserve: 0.15, wet: 0.4, edge: 1, dry: 0.1, grain: 0.9, mingle: 1}
        - {glow: [0, -6, 150, 140], colour: amber with gamboge 0.3, into: rose, load: 0.5, reserve: 0.62}
        - {foliage: [-4, -2, 94, 88], dab: 34, loose: 0.24, colour: amber with gamboge 0.4, into: rose with amber 0.5, load: 0.22, reserve: 0.26, wet: 0.42, edge: 1, dry: 0.12, grain: 0.9, mingle: 1}
        - {foliage: [3, -6, 64, 63], dab: 26, loose: 0.22, colour: gamboge, into: amber, load: 0.3, reserve: 0.45, wet: 0.5, edge: 1, grain: 0.9, mingle: 1}
        - {count: 13, turn: t(0 332) + -12..12, with: [{stroke: [-20..-10, 0, 10..20, 0], at: [0, -105..-52], bend: -0.16, width: 3..7, belly: 0.9, colour: gamboge, load: 0.25, reserve: 0.36, dry: 0.4}]}
        - {foliage: [0, -8, 38, 42], dab: 18, loose: 0.2, colour: gamboge with white 0.3, into: gamboge, load: 0.42, reserve: 0.8, wet: 0.65, edge: 0.9}
  plain:
    - {size: [phase(60 170), phase(60 170)], round: 99, opacity: phase(0 0.14), colours: ["e8c86a"]}

lantern:
  painted:
    - frames: 8
      draw:
        - {oval: [0, 22, 24, 7], colour: ochre with shadow 0.4, into: shadow, load: phase(1.6 0.7), ink: 0.6, rough: 1.4}
        - {wash: M -15 -21 H 15 L 12 17 H -12 Z, colour: slate with gamboge phase(0 0.8 1), into: indigo with amber phase(0 0.8 1), load: phase(1.1 0.8 0.4), fade: 1.8, toward: 90, ink: 0}
        - {oval: [0, 0, 9, 13], scale: phase(0.3 1), colour: white, wet: 0.7, ink: 0, reserve: phase(0 0.7 1)}
        - {petal: [0, 11, 0, phase(3 -13)], width: phase(5 11), widest: 0.3, colour: amber with scarlet 0.35, into: gamboge, load: 1.1, reserve: 1}
        - colour: sepia with indigo 0.4
          into: sienna with sepia 0.6
          load: 1.4
          reserve: 1
          with:
            - {line: M -15 -21 L -12 17 M 15 -21 L 12 17, width: 2.8}
            - {line: M -8 -21 L -7 17 M 8 -21 L 7 17, width: 0.9, load: 0.7, reserve: 0}
            - {box: [-15, 15, 30, 6], round: 2, into: dusk}
            - {wash: M -21 -19 Q -10 -25 -5 -35 H 5 Q 10 -25 21 -19 Z, colour: dusk with viridian 0.3, into: indigo, load: 1.2, shade: 5, ink: 0.7}
            - {line: M -3 -35 R -7 -42 0 -49 7 -42 3 -35, width: 2.2}
  plain:
    - {size: [34, 46], round: 6, outline: 3, colours: ["e8e0d0"]}
    - {size: [20, phase(0 32)], at: [0, phase(16 0)], round: 3, colours: ["e8c86a"]}

sparks:
  painted:
    - {count: 5, seconds: 6, at: [-60..60 + swing(-6 6), -30..50 + phase(0 -56)], scale: 0.35..0.7, opacity: phase(0 1 1 0), draw: [{use: twinkle}]}

# One step of a route, pointing along it.
route:
  painted:
    - draw: [{use: chevron, scale: growth(0.95 1.1), colour: cerulean with white growth(0.6 1), load: 0.5, reserve: 1}]
      opacity: 0.8
  plain:
    - {size: [12, 3], round: 2, colours: ["6e6e75", "e8e0d0"]}

new_route:
  painted:
    - draw:
        - {use: chevron, at: [-5, 0], colour: gamboge, load: 0.6}
        - {use: chevron, at: [5, 0], colour: gamboge, load: 0.6}
  plain:
    - {size: [30, 5], round: 3, colours: ["e8c86a"]}

# One dash of a range's ring, pointing round it.
range:
  painted:
    - turn: -4..4
      scale: 0.85..1.1
      draw:
        - {stroke: [-10, 0, 10, 0], width: growth(5 8), belly: 0.7, colour: indigo, load: growth(0.7 2), reserve: 0}
        - {stroke: [-9, 0, 9, 0], width: growth(3.2 4.4), belly: 0.7, colour: gamboge with white 0.4, load: 0.7, reserve: 1}
  plain:
    - {size: [growth(5 7), growth(5 7)], round: 9, colours: ["e8e0d0"]}

cursor:
  painted:
    - draw:
        - count: 4
          turn: t(0 270)
          with:
            - {line: M 13 29 L 28 28.5 29 13, width: growth(7 9), colour: indigo, load: 1.6, reserve: 0.8}
            - {line: M 13 29 L 28 28.5 29 13, width: growth(3.6 5), colour: white, reserve: 1}
  plain:
    - {size: [62, 62], round: 6, outline: growth(3 5), colours: ["e8e0d0"]}

refused:
  painted:
    - draw:
        - {line: M -17 -17 Q 0 -2 18 17 M 17 -18 Q -2 0 -17 17, width: 10, belly: 0.3, colour: white, reserve: 1}
        - {line: M -16 -16 Q 0 -2 17 16 M 16 -17 Q -2 0 -16 16, width: 6, belly: 0.45, colour: scarlet, into: madder, load: 1.2, reserve: 1}
  plain:
    - {size: [46, 46], round: 23, colours: ["c8453a"]}
    - {size: [30, 8], colours: ["ffffff"]}

# A puddle that it has to wade through.
slowed:
  painted:
    - draw:
        - {foliage: [0, 1, 22, 19], dab: 11, loose: 0.25, colour: gamboge with lime 0.5, into: gamboge, load: 0.32, reserve: 0.42, edge: 1}
        - {line: M -16 -18 Q -27 -8 -25 6 M 16 20 Q 27 10 25 -4, width: 2.6, belly: 0.8, colour: gamboge, load: 0.6, reserve: 1}
  plain:
    - {size: [52, 52], round: 26, outline: 2, colours: ["e8d98a"]}

planted:
  painted:
    - {seconds: 0.8, scale: phase(0.3 0.62 0.72), opacity: phase(0.9 0.6 0), draw: [{use: burst, colour: lime, into: viridian}]}
  plain:
    - {size: [phase(0:50 0.25:84), phase(0:50 0.25:84)], round: 10, outline: 2, opacity: phase(0:1 0.25:0), colours: ["e8e0d0"]}

# Over a pest that has been painted and is wandering off.
content:
  painted:
    - seconds: 1.6
      at: [swing(-3 3), phase(-16 -34 -42)]
      scale: phase(0.4 1.1 1 1 1)
      opacity: phase(1 1 1 0)
      draw:
        - {line: M 3 3 V -10 Q 5 -5 9 -5, width: 2, colour: cream, load: 0.6, reserve: 1}
        - {oval: [0, 3.5, 4, 3], turn: -15, colour: cream, into: gamboge, load: 0.6, ink: 0}

flame_out:
  painted:
    - {count: 3, seconds: 1.8, at: [t(-10 10) + swing(-7 7), -34 + phase(0 -1) * t(40 76)], scale: phase(0.5 1.4), opacity: phase(1 0.8 0), draw: [{foliage: [0, 0, 12, 10], dab: 7, colour: slate, into: indigo, load: 1, wet: 0.4}]}
    - {seconds: 0.7, scale: phase(1.3 0.6), opacity: phase(0.8 0), draw: [{use: burst, colour: indigo, into: dusk}]}
  plain:
    - {size: [phase(0:130 0.3:50), phase(0:130 0.3:50)], round: 99, outline: 4, opacity: phase(0:1 0.3:0), colours: ["c8453a"]}
