page: 02-roots
at: [872, 30]
depth: 78
spreads: [100, 90]
parts:
  tier:
    - {foliage: [0, 0, 20, 9], dab: 4, loose: 0.75, colour: pine with sap 0.2..0.5, into: pine with indigo 0.5, load: 0.6, fade: 1.5, wet: 0.36, reserve: 0.7, pencil: 0.45}
    - {stroke: [0, 0, -3..3, -6..-3], count: 6, at: [t(-16 14), -7..-3], width: 1.4, tip: 0.1, colour: pine with sap 0.4, load: 0.8, pencil: 0.3}
draw:
  - {foliage: [14, 1, 38, 5], dab: 5, brush: shadow, colour: viridian with dusk 0.4, load: 0.5, wet: 0.4}
  - {foliage: [0, -46, 36, 25], dab: 8, loose: 0.5, colour: viridian with pine 0.5, into: indigo with pine 0.5, load: 0.65, fade: 1.5, wet: 0.4, reserve: 0.95, pencil: 0.2}
  - {wash: M -10 0 Q -5 -10 -7 -20 L -15 -34 -9 -34 -2 -25 0 -36 H 4 L 5 -25 13 -34 16 -32 8 -19 Q 6 -8 11 0 Z, colour: madder with sepia 0.6, into: brick with sienna 0.5, load: 1.05, fade: 0.6, toward: 95, shade: 2.5, grain: 0.8, dry: 0.14, wet: 0.18, rough: 1, ink: 0}
  - {line: M -3 -22 Q -1 -10 -4 -1 M 3 -22 Q 2 -10 5 -1, brush: pen, width: 0.6}
  - {use: tier, count: 8, at: [t(0 -12 14 -22 2 23 -25 26), t(-70 -59 -57 -46 -45 -44 -33 -31)], turn: t(0 -10 10 -12 0 12 -10 12), scale: t(0.7 0.9 1 0.85)}
  - {foliage: [0, -33, 17, 5], dab: 3, loose: 1, colour: pine, into: indigo, load: 0.85, reserve: 0.7, wet: 0.2, pencil: 0}
  - {foliage: [-14, -58, 10, 4], turn: -24, dab: 3, loose: 1, colour: sap, into: lime, load: 0.6, reserve: 0.55, wet: 0.3, pencil: 0}
  - {line: M -16 -6 V 1 M -6 -4 V 4 M 8 -4 V 4 M 17 -6 V 1, width: 1.5, colour: umber, load: 1, reserve: 1}
  - {wash: M -19 -8 L -9 -10 -6 -7.5 H 7 L 10 -10 20 -8 18 -5.5 9 -3.5 H -8 L -18 -5.5 Z, colour: cream, into: ochre, load: 0.7, shade: 1, ink: 0.35}
