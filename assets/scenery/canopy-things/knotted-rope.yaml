# The Ordeal. Its knots crowd together as it falls to the nettles.
page: 03-canopy
at: [560, 500]
scale: 1
depth: 82
spreads: [84, 64]
draw:
  - {foliage: [232, 262, 22, 10], dab: 4, loose: 0.6, colour: green, into: teal, load: 0.7, reserve: 0, wet: 0.25, pencil: 0, ink: 0}
  - {line: M 0 0 R 19 32 46 72 76 108 108 142 139 174 170 204 202 234 226 256, width: 10, colour: bark, load: 0.9, reserve: 0.95, tip: 0.25}
  - {line: M 0 0 R 19 32 46 72 76 108 108 142 139 174 170 204 202 234 226 256, width: 7.5, colour: cream with ochre 0.7, load: 0.8, reserve: 0.95, tip: 0.2}
  - along: M 0 0 R 19 32 46 72 76 108 108 142 139 174 170 204 202 234 226 256
    with:
      - {stroke: [-3.5, 2, 3.5, -2], every: 7, scale: t(1 0.3), width: 1.1, colour: bark, reserve: 0, pencil: 0}
  - {line: M -12 -40 Q 0 -14 -4 16 M -3 -42 Q 9 -16 4 14, width: 6, colour: cream with ochre 0.6, load: 0.8, reserve: 0.95, ink: 0.5}
  - {oval: [0, 0, t(9 2.6), t(7 2.4)], colour: ochre, into: sienna, load: 0.8, rough: 2, dry: 0.15, ink: 0.7, shade: 2, count: 10, at: [t(14 48 82 113 141 163 182 201 215 223), t(24 75 115 147 175 197 216 233 245 254)]}
