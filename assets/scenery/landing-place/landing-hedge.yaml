# The Miss Pells' hedge and paling, behind the bakery.
page: 01-soil
shown: ground
depth: 60
draw:
  - {foliage: [786, 572, 84, 58], dab: 8, loose: 0.5, colour: viridian with cobalt 0.4, into: pine with dusk 0.6, toward: 90, load: 0.6, fade: 1.5, reserve: 0.9, wet: 0.25, pencil: 0.3}
  - {foliage: [866, 600, 40, 20], dab: 8, loose: 0.7, colour: ochre with lime 0.5, into: viridian with dusk 0.4, toward: 90, load: 0.55, fade: 1.3, reserve: 0.7, wet: 0.25, pencil: 0.3}
  - {wash: M 740 610 L 930 610 960 622 860 640 740 664 Z, colour: viridian with dusk 0.5, into: ochre with lime 0.4, toward: 0, load: 0.6, reserve: 0.3, wet: 0.4, ink: 0, pencil: 0}
  - {stroke: [0, 0, -2..2, -56..-48], count: 13, at: [t(766 836 888), t(656 636 622)], scale: t(1 0.6), width: 7, colour: cobalt with shadow 0.5, into: cream, load: t(0.45 0.15), reserve: 0.95, ink: 0.25, pencil: 0.5}
