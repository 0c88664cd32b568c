# The kennel was built to fit the bark. He stands in its door, or he would not be seen at all.
page: 02-roots
at: [1432, 692]
scale: 0.9
spreads: [170, 60]
parts:
  terrier:
    - {line: M 11 -16 Q 17 -20 16 -28, width: 3.6, tip: 0.4, colour: white, reserve: 1, ink: 0.15}
    - {wash: M -13 0 L -11 -9 -13 -18 -17 -19 -24 -18 -24 -20 -18 -23 -27 -25 -26 -29 -18 -30 Q -13 -36 -7 -30 L -4 -20 Q 5 -18 11 -19 Q 16 -15 14 -8 L 16 0 H 11 L 8 -7 -4 -7 -7 0 Z, colour: white, into: violet, load: 0.25, fade: 1, toward: 70, ink: 0.15, rough: 0.3}
    - {wash: M -13 -32 L -6 -39 -3 -27 -8 -25 Z, colour: sienna, into: umber, load: 1.2, ink: 0, rough: 0.2}
    - {line: M -12 -19 L -5 -23, width: 2.2, colour: scarlet, load: 1.1, reserve: 1}
    - {oval: [t(-27 -16), t(-27.4 -28), t(1.9 1.2), t(1.7 1.2)], count: 2, brush: dark, load: 1.8, rough: 0}
    - {line: M -32 -29 l -6 -4 M -33 -23 h -7 M -31 -17 l -6 4, brush: pen, width: 1.1}
draw:
  - {wash: M 0 4 R 30 -4 90 -10 108 -2 98 10 60 18 14 14 Z, colour: bottle with violet 0.5, load: 0.55, reserve: 0, wet: 0.55, dry: 0.15, rough: 4, pencil: 0}
  - {wash: M 58 6 V -28 L 88 -32 V -2 Z, colour: violet with umber 0.35, into: bottle with violet 0.5, toward: 90, load: 0.95, wet: 0.2, dry: 0.12, ink: 0}
  - {wash: M 10 6 V -28 L 34 -52 58 -28 V 6 Z, brush: wood, colour: honey, into: ochre with sap 0.3, toward: 90, load: 0.6, dry: 0.12, wet: 0.25, rough: 1.8, ink: 0}
  - {line: M 18 -34 V 4 M 28 -44 V -32 M 40 -44 V -32 M 51 -33 V 4, brush: pen, load: 0.5, dry: 0.3}
  - {wash: M 34 -55 L 66 -56 94 -30 61 -24 Z, colour: brick with rose 0.3, into: madder with shadow 0.5, load: 0.42, fade: 1.5, dry: 0.2, wet: 0.15, rough: 1.8, ink: 0.1}
  - {line: M 6 -25 L 34 -54 61 -25, width: 3, belly: 0.5, colour: brick with violet 0.4, load: 0.7, reserve: 0.8, dry: 0.2, wet: 0.2}
  - {wash: M 17 6 V -19 C 18 -42 50 -42 51 -19 V 6 Z, brush: dark, load: 1.1}
  - {wash: M 44 12 H 60 L 62 18 H 42 Z, colour: cerulean, into: dusk, load: 0.8}
  - {line: M 37 -42 C 37 -47 31 -47 31 -42 C 31 -38 37 -38 37 -42 Q 38 -34 32 -34, width: 1.4, colour: indigo, load: 1.2, pencil: 0.9}
  # The hedge's shade falls across the roof, and the grass has grown up round it.
  - {foliage: [76, -36, 14, 8], dab: 5, loose: 0.5, colour: violet, load: 0.35, reserve: 0, wet: 0.4, pencil: 0}
  - {wash: M 10 -27 L 34 -51 58 -26 V -14 L 34 -40 10 -18 Z, colour: violet, load: 0.35, reserve: 0, wet: 0.3, pencil: 0}
  - {use: noon-bush, at: [84, 4], stretch: [0.42, 0.6]}
  - {foliage: [t(6 66), t(1 5), 10, 7], count: 2, dab: 3.5, loose: 0.9, colour: sap, into: bottle, load: 0.75, reserve: 0.8, wet: 0.25, pencil: 0}
life:
  - {seconds: 3.4, at: [38, 9 + phase(0:0 0.05:-3 0.1:0 0.15:-3 0.2:0 1:0)], draw: [{use: terrier, scale: 0.9}]}
