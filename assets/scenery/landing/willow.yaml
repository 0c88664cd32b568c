# It was a walking stick, and its lowest bough is still the handle.
at: [1236, 336]
parts:
  # A fall of leaves about 60 long, hanging from the origin.
  fall:
    - {wash: M 0 -3 Q 15 -2 17 22 L 17 50 13 36 11 64 6 42 2 70 -2 44 -7 62 -10 36 -15 52 Q -20 0 0 -3 Z, rough: 2.2, toward: 85, wet: 0.35, dry: 0.12, ink: 0, pencil: 0, reserve: 0.75}
    - count: 4
      stem: 46..78
      at: [t(-6 6), 0..6]
      lean: t(218 142)
      curl: t(-42 42)
      ease: 0.5
      with:
        - {trace: 0.5, colour: olive, load: 0.6, reserve: 0, pencil: 0.5}
        - {leaf: [0, 0, 0, -9..-5], count: 7, on: t(0.25 1), turn: odd(-1 1) * 12..32, width: 2.1, colour: sap or olive or viridian or lime, into: sap, load: 0.5..0.9, reserve: 0.3, pencil: 0.3}
draw:
  - {foliage: [30, 1, 84, 9], dab: 9, brush: shadow, colour: viridian with shadow 0.5}
  - {use: fall, count: 7, at: [t(-54 62), t(-112 -140 -140 -104)], stretch: [1.1, 1.2..1.5], colour: viridian with pine 0.4, into: viridian with cerulean 0.5, load: 0.65, fade: 0.6}
  - {line: M 2 -62 R -14 -100 -36 -134 M 8 -64 R 10 -110 0 -160 M 10 -60 R 30 -96 48 -130, width: 7, tip: 0.3, colour: umber, into: sepia, load: 1, reserve: 1, pencil: 0.8}
  - {line: M -2 -40 L -17 -56 Q -25 -64 -30 -57 Q -33 -52 -28 -47, width: 4.4, tip: 0.75, brush: wood, load: 1, reserve: 1, pencil: 0.8}
  - {wash: M -20 2 Q -7 -8 -7 -30 Q -6 -50 -4 -72 L 6 -66 17 -70 Q 11 -44 12 -26 Q 12 -6 24 2 Q 2 6 -20 2 Z, colour: ochre with umber 0.5, into: sepia with dusk 0.25, load: 0.55, fade: 1.5, toward: 0, shade: 6, grain: 0.8, dry: 0.12, ink: 0.5}
  - {stroke: [-6..10, -10..0, -2..10, -60..-30], count: 5, width: 1, belly: 1, bend: -0.1..0.1, brush: scumble, colour: sepia, load: 0.8, dry: 0.3}
  - {use: fall, count: 2, at: [t(-68 72), t(-104 -98)], stretch: [0.85, 1.2], colour: lime with sap 0.4, into: viridian, load: 0.55}
  - {use: fall, count: 6, at: [t(-56 58), t(-142 -176 -180 -136)], turn: t(9 -9), stretch: [1.1, t(1.2 0.85 0.9 1.3)], colour: lime with gamboge 0..0.3, into: sap with viridian 0.2..0.8, load: 0.5, fade: 1.2}
  - {use: fall, count: 3, at: [t(-38 40), t(-132 -148 -120)], stretch: [0.85, t(0.9 0.7 1.2)], colour: lime with gamboge 0.2, into: sap, load: 0.45, fade: 1.3}
  # The notice for visitors.
  - {line: M -34 8 V -6, width: 1.6, brush: wood, load: 1.1, reserve: 1}
  - {wash: M -42 -13 L -27 -14 -26 -5 -41 -4 Z, colour: white, into: cream, ink: 0.6}
  - {line: M -39 -10.5 L -29 -11 M -38 -7.5 L -31 -8, brush: pen, dry: 0.4}
  - {use: tuft, count: 5, at: [t(-32 30), 6], scale: 0.4..0.7}
