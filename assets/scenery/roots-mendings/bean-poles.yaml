# The gap at the bottom is the size of a door, for somebody small.
from: 02-roots
at: [1470, 830]
scale: 1.36
shed: {at: [780, 686], scale: 1.3, spot: poles}
parts:
  pole:
    - {trace: 3, tip: 0.55, brush: wood, load: 0.8..1, reserve: 1, ink: 0.25, pencil: 1}
  vine:
    - every: 8..13
      on: 0.06
      upright: true
      with:
        - {leaf: [0, 0, 0, 11..16], count: 2, at: [-4..4, -3..3], turn: odd(-1 1) * 20..100, scale: 0.7..1, width: 10, widest: 0.32, colour: sap with pine 0.3..1 or sap with lime 0.3, into: viridian or sap, load: 0.7..1.15, wet: 0..0.4, reserve: 0.85, pencil: 0.4}
  flowers:
    - {every: 12..22, on: 0.2, upright: true, at: [-9..9, 0], with: [{oval: [-3..3, -4..4, 2.3, 1.9], count: 3, colour: scarlet, into: amber, load: 1.15, ink: 0, pencil: 0.4}]}
draw:
  - {oval: [5, -2, 49, 7], brush: shadow, colour: indigo with umber 0.4, into: dusk, load: 0.44, wet: 0.66, rough: 3, pencil: 0}
  - {use: grass-shadow, at: [22, -2], scale: 1.2, outdoors: true}
  - {wash: M -36 -6 L 0 -112 36 -6 Q 0 -14 -36 -6 Z, colour: viridian with sap 0.5, into: pine with dusk 0.3, toward: 90, load: 0.35, fade: 2.2, reserve: 0.7, wet: 0.4, rough: 5, dry: 0.2, ink: 0, pencil: 0, outdoors: true}
  - {wash: M -14 -3 Q -12 -34 0 -46 Q 12 -34 15 -3 Z, colour: pine with indigo 0.5, into: ochre with umber 0.5, toward: 90, load: 1.1, fade: 0.5, dry: 0.15, ink: 0, wet: 0.5, rough: 6, pencil: 0.4, outdoors: true}
  - {stroke: [t(-36 -20 20 35), -10, t(13 8 -7 -14), -150..-138], count: 4, width: 2.2, tip: 0.6, colour: umber with shadow 0.5, load: 0.75, pencil: 0.7}
  - {along: M -44 -4 L 10 -148, with: [{use: pole}]}
  - {along: M 44 -4 L -11 -146, with: [{use: pole}]}
  - {along: M -24 4 L 5 -154, with: [{use: pole}]}
  - {along: M 25 4 L -4 -150, with: [{use: pole}]}
  - {line: M -4 -124 l 8 1 M -4 -120 l 8 1 q 5 5 3 12, width: 1.6, colour: cream with ochre 0.5, load: 0.9, reserve: 1, pencil: 0.9}
  - {along: M -44 -2 L -8 -100, with: [{use: vine}, {use: flowers}], outdoors: true}
  - {along: M 44 -2 L 12 -88, with: [{use: vine}, {use: flowers}], outdoors: true}
  - {along: M -28 0 L -12 -74, with: [{use: vine}, {use: flowers}], outdoors: true}
  - {along: M 22 -30 L 4 -108, with: [{use: vine}, {use: flowers}], outdoors: true}
  - {along: M -2 -54 L 0 -82, with: [{use: vine}, {use: flowers}], outdoors: true}
  - {line: M 4 -108 R -4 -114 5 -130 12 -134 15 -128, width: 0.9, colour: sap, load: 1.1, pencil: 0.5, outdoors: true}
  - {use: tuft, count: 3, at: [t(-46 27 46), 4], scale: 0.8, outdoors: true}
