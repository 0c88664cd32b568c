# The apple tree without its leaves. The long bough on the right is still the swing's.
shown: ground
from: 04-storm
at: [265, 492]
depth: 492
parts:
  limb:
    - {trace: 4.6, tip: 0.2, colour: sepia, into: umber, load: 1, reserve: 0.9}
    - count: 5
      on: t(0.25 0.9)
      stem: t(44 22) * 0.7..1.2
      lean: odd(-1 1) * 28..55
      curl: -30..30
      with:
        - {trace: 1.8, tip: 0.3, colour: umber with ochre 0.3, load: 1, reserve: 0.9}
        - {stroke: [0, 0, odd(-9 9), -12], count: 2, on: t(0.4 0.7), width: 1, tip: 0.4, colour: umber with ochre 0.4, load: 1, reserve: 0.9}
draw:
  - {along: M -108 -220 R -124 -256 -120 -300, with: [{use: limb}]}
  - {along: M -50 -222 R -62 -280 -66 -340, with: [{use: limb}]}
  - {along: M -2 -270 R 4 -314 -2 -358, with: [{use: limb}]}
  - {along: M 44 -206 R 44 -270 60 -336, with: [{use: limb}]}
  - {along: M 80 -254 R 104 -280 124 -304, with: [{use: limb}]}
  - {along: M 40 -200 R 100 -214 160 -236, with: [{use: limb}]}
  - {along: M -84 -178 R -124 -192 -160 -222, with: [{use: limb}]}
  - wash: >-
      M -31 3 Q -15 -8 -16 -36 C -17 -60 -20 -80 -24 -100 C -28 -120 -44 -134 -58 -150 C -72 -164 -92 -172 -104 -196
      L -112 -226 -108 -227 -98 -198 C -88 -180 -74 -176 -62 -168 Q -62 -196 -52 -226 L -48 -225 Q -56 -196 -51 -162
      C -40 -150 -26 -142 -16 -129 Q -12 -126 -11 -132 C -7 -148 -6 -164 -12 -190 C -16 -214 -6 -250 -2 -290 H 2
      C 0 -250 -5 -220 -1 -196 Q 1 -186 4 -180 C 18 -196 44 -204 58 -222 L 84 -262 87 -260 63 -217 C 50 -196 22 -186 11 -160
      C 9 -140 7 -124 9 -112 Q 10 -106 15 -110 C 28 -118 40 -134 62 -140 C 90 -147 120 -143 142 -150 L 166 -168 168 -165 144 -145
      C 120 -136 92 -138 66 -130 C 44 -122 32 -100 18 -84 C 11 -66 12 -14 34 4 Q 0 9 -31 3 Z
    colour: umber with slate 0.35
    into: umber with ochre 0.4
    load: 1
    fade: 0.75
    toward: 90
    mingle: 0.45
    wet: 0.08
    grain: 0.8
    dry: 0.16
    rough: 2.2
    ink: 0.3
  - {line: M 24 2 R 10 -30 8 -70 16 -90 42 -118 66 -133, width: 12, belly: 0.9, brush: glaze, colour: dusk with sepia 0.5, load: 0.36, wet: 0.7, edge: 0, pencil: 0}
  - {foliage: [t(-10 -8 -14 -34), t(-14 -50 -92 -130), 5, 15], count: 4, dab: 3, loose: 0.7, colour: ochre with cream 0.4, into: stone with lime 0.4, load: 0.6, reserve: 0.55, wet: 0.3, dry: 0.3, pencil: 0}
  - {stroke: [0, 0, -2..2, -18..-8], count: 16, at: [t(2 -2 -6) + -10..10, t(-2 -104)], width: 1..2, belly: 1, bend: -0.15..0.15, colour: sepia, load: 0.3..0.7, reserve: 0, dry: 0.3, rough: 1}
  - {foliage: [t(-44 2 36), t(-146 -156 -126), 10, 7], count: 3, dab: 4, loose: 0.8, colour: pine, into: indigo, load: 0.2, reserve: 0, wet: 0.5, pencil: 0}
  - {use: tuft, count: 5, at: [t(-30 32), 5], scale: 0.8..1.3}
