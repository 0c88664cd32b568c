# What the Night Watch's figures share. A cell is 60 across.

# A ward's patch of light, in the caller's colour: two wet dabs, each left to dry with a rim.
ward-light:
  - {foliage: [0, 0, 31, 30], dab: 13, loose: 0.26, load: 0.2, fade: 1.2, reserve: 0.3, wet: 0.3, edge: 1, dry: 0.18}
  - {foliage: [0, -1, 23, 23], dab: 11, loose: 0.3, load: 0.42, fade: 1.3, reserve: 0.72, wet: 0.35, edge: 0.7}

# One pale pebble at a ward's foot for each level.
ward-pebbles:
  - {foliage: [0, 22, growth(10 20), 4], dab: 5, loose: 0.3, colour: umber with plum 0.3, into: sepia, load: 1.2, reserve: 0.8}
  - {oval: [0, 0, 4.3, 3.9], count: growth(1 3), at: [growth(0 1) * t(-11.5 11.5), 23], colour: gamboge with white 0.5, into: amber, load: 0.8, ink: 0.9, rough: 0.3}

# Behind a pest, a drip for each stage that it has been painted, so that colour is not the only sign.
drips:
  - count: growth(0:0 0.8:4 1:4)
    at: [t(0 -5 -5 0) * growth(0.2:0 0.6:1), t(-1 1) * growth(0.2:0 0.4:4.5 0.6:8 0.8:11)]
    with:
      - {petal: [3, 0, -5.5, 0], width: 5.6, widest: 0.68, colour: cerulean with rose t(0 0 1 1) with gamboge odd(0 1), load: 1.1, reserve: 1, ink: 0.5}

# Darkens the ground round something pale.
gloom:
  - {glow: [0, 0, 10, 10], colour: indigo with sepia 0.35, load: 1.1}

# A burst of wet paint 60 in radius, in the caller's colour.
burst:
  - {foliage: [0, 0, 46, 44], dab: 15, loose: 0.4, load: 0.4, fade: 1.3, reserve: 0.5, edge: 1, wet: 0.2, dry: 0.18}
  - {petal: [0, -40..-34, 0, -60..-50], count: 11, turn: t(0 327) + -10..10, width: 5..9, widest: 0.75, load: 0.9, edge: 1}

spatter:
  - {petal: [0, -6, 0, -16..-12], count: 6, turn: t(0 300) + -18..18, width: 4.4, widest: 0.75, load: 1.1, reserve: 1}

# A lit lantern on a crook, about 75 high, for the garden.
lantern-on-a-crook:
  - {oval: [12, 0, 15, 2.6], brush: shadow}
  - {foliage: [13, -46, 19, 20], dab: 9, loose: 0.35, colour: gamboge, into: amber, load: 0.6, reserve: 0.7, wet: 0.4, edge: 0.9, pencil: 0}
  - {line: M 0 1 V -64 R 3 -72 10 -72 13 -63, width: 2, brush: dark, reserve: 1}
  - {wash: M 6.5 -53 H 19.5 L 18 -37 H 8 Z, colour: gamboge, into: amber, load: 0.8, ink: 0.9}
  - {petal: [13, -39, 13, -50], width: 5.4, widest: 0.3, colour: white, reserve: 1}
  - {wash: M 4 -53 L 13 -63 22 -53 Z M 7 -37.5 H 19 V -34.5 H 7 Z, brush: dark, load: 1.1}
  - {use: tuft, at: [0, 2], scale: 0.7}
