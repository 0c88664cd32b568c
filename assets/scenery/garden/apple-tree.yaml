# The long bough on the right, at y 352 on the sheet, is the swing's.
shown: ground
at: [265, 492]
parts:
  bark:
    - {colour: umber with shadow 0.3, into: sepia with shadow 0.35, load: 0.95, reserve: 1, dry: 0.1, grain: 0.7, rough: 1.4, trace: 11, tip: 0.25}
    - {count: 4, on: t(0.35 0.9), stem: 30..56, lean: odd(-48 48), curl: -40..40, with: [{trace: 3.4, tip: 0.25, colour: sepia with shadow 0.4, load: 0.85}]}
draw:
  - {foliage: [4, -256, 178, 116], dab: 20, loose: 0.35, colour: lime with cerulean 0.3, into: viridian with cerulean 0.4, load: 0.3, fade: 1.6, wet: 0.35, dry: 0.25, mingle: 0.4, reserve: 0.9}
  # The underside of the crown, where no sun gets.
  - {foliage: [t(-116 -36 50 120), t(-200 -212 -220 -216), 54, 25], count: 4, dab: 11, loose: 0.75, colour: viridian with pine 0.6, into: pine with indigo 0.5, load: 0.95, fade: 1.3, mingle: 1, reserve: 0.7, wet: 0.3, pencil: 0}
  - {along: M -2 -108 R -34 -156 -78 -196 -112 -250, with: [{use: bark}]}
  - {along: M 2 -110 R 8 -170 -8 -230 6 -300, with: [{use: bark}]}
  - {along: M 6 -116 R 44 -180 84 -222 112 -268, with: [{use: bark}]}
  - {along: M 6 -102 R 50 -132 110 -140 172 -158, with: [{use: bark}]}
  - {wash: M -26 2 Q -12 -12 -13 -48 Q -16 -84 -14 -122 L 0 -112 17 -122 Q 10 -80 13 -44 Q 14 -10 30 3 Q 0 8 -26 2 Z, colour: ochre with umber 0.6, into: sepia with dusk 0.2, load: 0.6, fade: 1.35, toward: 0, shade: 10, grain: 0.8, dry: 0.1, ink: 0.5}
  - {stroke: [-9..9, -20..-4, -9..9, -100..-50], count: 6, width: 1.4, belly: 1, bend: -0.1..0.1, brush: scumble, colour: sepia, load: 0.8, dry: 0.35}
  - along: M -156 -214 R -140 -294 -60 -352 44 -356 126 -300 166 -222 96 -226 20 -246 -70 -224 Z
    with:
      - {use: leaf-mass, count: 15, on: t(0 0.93), upright: true, at: [-8..8, 0..14], scale: 0.6..0.95}
      - {use: leaf-mass, count: 10, inside: true, scale: 0.6..0.95}
      - {foliage: [t(-96 -10 64 118 70), t(-206 -224 -214 -232 -272), 34, 10], count: 5, dab: 7, loose: 0.9, colour: pine, into: indigo, load: 0.5, reserve: 0, wet: 0.3}
      - {use: loose-leaf, count: 70, on: 0..1, upright: true, at: [-34..34, -22..30], colour: sap or pine or lime or viridian, load: 0.6..1.1}
      # Thickest where the sun is.
      - {count: 46, inside: true, at: [-14, -8], with: [{use: apple-spur}]}
  - {use: leaf-mass, count: 2, at: [t(150 178), t(-176 -166)], scale: t(0.42 0.3)}
  - {foliage: [2, -104, 13, 22], dab: 6, brush: drop, colour: sepia with indigo 0.4, load: 0.5, wet: 0.5}
  - {use: tuft, count: 5, at: [t(-30 32), 5], scale: 0.8..1.3}
