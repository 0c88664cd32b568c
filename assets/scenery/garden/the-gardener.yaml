# Hester, straightening up with a hand in the small of her back, to see what needs doing.
shown: ending
from: 07-return
at: [392, 650]
scale: 0.64
parts:
  skin: [{trace: 13, tip: 0.66, colour: rose with ochre 0.62, into: rose with sienna 0.4, load: 0.62, grain: 0.2, reserve: 1, rough: 0.2, ink: 0.6, pencil: 1}]
  # It turns about the top of the neck. She has Lura's hair, going grey.
  head:
    - {wash: M -15 -14 L 14 -8 14 10 Q 2 20 -18 8 Z, colour: rose with sienna 0.45, load: 0.65, rough: 0.15, ink: 0}
    - {wash: M -20 -50 R -33 -58 -45 -48 -42 -33 -26 -30 Z, colour: sienna with stone 0.3, into: sepia with brick 0.3, load: 1.1, rough: 0.4, ink: 0.6, pencil: 1}
    - {wash: M -14 -48 Q 6 -58 20 -47 Q 24 -39 23 -31 L 29 -20 24 -17 Q 25 -8 20 -3 Q 16 6 2 5 Q -18 1 -20 -20 Z, colour: rose with ochre 0.62, into: rose with ochre 0.4, load: 0.48, mingle: 1, edge: 0.3, grain: 0.15, rough: 0.1, ink: 0.7, pencil: 1}
    - {glow: [1, -15, 12, 9], colour: rose with scarlet 0.3, reserve: 0, load: 0.7}
    - {wash: M 21 -48 Q 6 -52 -3 -43 Q -6 -32 -13 -28 L -15 -12 Q -30 -20 -28 -40 Q -20 -62 4 -61 Q 19 -59 21 -48 Z, colour: sienna with brick 0.2, into: sepia with brick 0.4, toward: 150, load: 1.05, rough: 0.3, ink: 0.6, pencil: 1}
    - {line: M 12 -55 Q -8 -55 -20 -38 M -4 -44 Q -10 -34 -20 -28, width: 3.4, belly: 1, colour: stone, load: 0.5, reserve: 0.8, dry: 0.2, pencil: 0.6}
    - {line: M 18 -54 Q 30 -54 28 -42 M -20 -16 Q -28 -8 -24 2, width: 1.8, belly: 1, colour: sienna with sepia 0.3, load: 1.1, pencil: 0.8}
    - {oval: [-12, -22, 3.6, 5.4], colour: rose with ochre 0.45, load: 0.65, rough: 0, ink: 0.4}
    # The earth.
    - {line: M 5 -40 L 15 -47 M 11 -39 L 18 -44, width: 4, belly: 0.9, colour: umber with sienna 0.4, load: 0.75, reserve: 0, wet: 0.3, edge: 0, pencil: 0.8}
    - {line: M 3 -27 Q 7 -30 11 -27 M 18 -28 Q 21 -31 24 -28, brush: pen, width: 2.3, load: 1.5, rough: 0, dry: 0, pencil: 1}
    - {line: M -1 -28 R 2 -34 10 -34 13 -28 9 -22 2 -22 -1 -28 L -11 -29 M 13 -29 L 16 -30 R 19 -35 25 -34 26 -28 22 -24 16 -30, brush: pen, colour: umber, into: umber, load: 0.7, width: 1, rough: 0, dry: 0}
    - {line: M 9 -11 Q 14 -8 21 -10, brush: pen, load: 0.9, belly: 0.7, rough: 0, colour: madder, into: brick, width: 1.9, pencil: 1}
draw:
  - {oval: [20, 0, 54, 8], brush: shadow, wet: 0.4, rough: 3}
  - {oval: [4, -1, 34, 4], brush: shadow, colour: indigo with umber 0.4, load: 0.45, wet: 0.6, pencil: 0}
  - {line: M -15 -40 L -17 -12 M 16 -40 L 17 -10, width: 13, tip: 0.75, colour: umber with slate 0.5, into: sepia, load: 0.85, reserve: 1, pencil: 1}
  - {use: folk-boot, at: [-17, 0], stretch: [-0.9, 1.15]}
  - {use: folk-boot, at: [17, 2], stretch: [1, 1.15]}
  # The far arm hangs, with the trowel.
  - {along: M 33 -122 Q 42 -110 45 -97, with: [{use: skin}]}
  - {wash: M 2 -160 Q 20 -158 28 -143 L 40 -122 Q 34 -114 25 -115 L 6 -134 Z, colour: viridian with pine 0.5, into: pine with indigo 0.3, load: 0.95, rough: 0.6, ink: 0.7, pencil: 1}
  - {line: M 44 -97 L 53 -82, width: 4, colour: sienna, load: 1.1, reserve: 1, pencil: 1}
  - {wash: M 48 -80 L 58 -86 Q 66 -76 65 -62 Q 53 -68 48 -80 Z, brush: metal, into: umber, toward: 60, load: 0.85, rough: 0.2, ink: 0.8, pencil: 1}
  - {use: folk-fist, at: [44, -100], turn: 68, scale: 1.15}
  # The skirt.
  - {wash: M -24 -116 Q -48 -104 -47 -78 Q -45 -52 -52 -33 Q -42 -24 -34 -27 Q -26 -21 -18 -25 Q -4 -20 10 -24 Q 26 -22 39 -30 Q 41 -84 26 -116 Z, colour: plum with brick 0.45, into: plum with indigo 0.45, load: 0.6, fade: 1.45, shade: 5, toward: 20, mingle: 0.7, dry: 0.1, grain: 0.8, rough: 0.9, ink: 0.7, pencil: 1}
  - {line: M -28 -84 Q -30 -56 -35 -28 M -15 -92 Q -20 -66 -17 -40, width: 7, belly: 0.9, colour: plum with indigo 0.4, load: 0.45, reserve: 0, wet: 0.35, pencil: 0.5}
  - {line: M -40 -94 Q -43 -70 -44 -42, width: 5, belly: 1, brush: lift, reserve: 0.4, wet: 0.3}
  # The cardigan, arched back.
  - {wash: M -19 -165 Q -36 -160 -35 -143 Q -27 -128 -26 -117 L -41 -99 Q -16 -90 8 -97 L 28 -110 Q 32 -130 22 -143 Q 13 -158 1 -165 Z, colour: viridian with sap 0.25, into: pine, load: 0.9, fade: 1.05, toward: 30, mingle: 0.5, shade: 4, grain: 0.7, rough: 0.7, ink: 0.7, pencil: 1}
  - {line: M -18 -144 Q -14 -128 -20 -112, width: 9, belly: 0.8, colour: pine with indigo 0.3, load: 0.35, reserve: 0, edge: 0, wet: 0.7, pencil: 0}
  # The apron, with a pocket big enough for a letter, and the marks of her knees.
  - {wash: M -4 -147 L 16 -150 Q 33 -134 28 -116 Q 44 -92 43 -41 Q 32 -33 20 -36 Q 6 -31 -10 -38 Q -13 -82 -7 -114 Q 0 -128 -4 -147 Z, colour: cream, into: ochre with cream 0.5, load: 0.5, fade: 1.2, toward: 40, shade: 5, grain: 0.6, rough: 0.6, ink: 0.75, pencil: 1}
  - {wash: M -6 -116 L 28 -118 Q 40 -96 41 -62 Q 35 -90 26 -101 Q 8 -101 -8 -106 Z, colour: shadow, into: cobalt, load: 0.35, fade: 0.6, reserve: 0, rough: 0.6, wet: 0.4}
  - {line: M -4 -44 Q 4 -54 12 -47 M 24 -48 Q 32 -58 38 -48, brush: drop, colour: umber with sienna 0.4, width: 10, belly: 0.9, load: 0.32, edge: 0}
  - {wash: M 5 -93 L 27 -95 Q 31 -74 19 -73 Q 5 -71 5 -93 Z, colour: ochre with cream 0.4, load: 0.65, rough: 0.3, ink: 0.7, pencil: 1}
  - {line: M -3 -146 L -15 -163 M 14 -149 L 3 -164 M -26 -115 Q 0 -110 28 -116, width: 3.2, colour: cream, load: 0.6, reserve: 1, ink: 0.5, pencil: 1}
  - {line: M -28 -113 Q -44 -104 -50 -84 M -28 -113 Q -38 -98 -37 -82, width: 3.2, belly: 0.5, colour: cream, load: 0.6, reserve: 1, ink: 0.6, pencil: 1}
  - {line: M -3 -76 L -2 -40 M 17 -66 L 18 -39, brush: pen, width: 0.8, load: 0.6, belly: 0.8}
  - {use: head, at: [-8, -165], scale: 0.6, turn: -9}
  # The elbow stands well out, so that the gap under it tells the gesture.
  - {along: M -57 -131 Q -47 -120 -33 -116, with: [{use: skin}]}
  - {wash: M -19 -163 Q -34 -164 -46 -153 Q -60 -143 -65 -132 Q -62 -123 -54 -123 L -47 -132 Q -34 -139 -22 -142 Z, colour: viridian with sap 0.3, into: viridian with pine 0.6, load: 0.85, toward: 60, shade: 3, grain: 0.7, rough: 0.6, ink: 0.7, pencil: 1}
  - {line: M -26 -159 Q -42 -154 -56 -139, width: 4.4, belly: 1, brush: lift, reserve: 0.4, wet: 0.3}
  - {line: M -57 -123 L -48 -133, width: 5, colour: viridian, load: 0.75, reserve: 1, ink: 0.6, pencil: 1}
  - {use: folk-hand, at: [-35, -117], turn: 24, scale: 1.2}
  - {use: tuft, count: 2, at: [t(-36 42), 4], scale: 0.7}
