# Wound out against the rain, with the pole left by the window.
page: 01-soil
at: [490, 422]
depth: 700
spreads: [230, 130]
draw:
  - {line: M -198 75 L -167 27 M 130 57 L 169 17, brush: pen, width: 2.4, load: 1.3}
  - {wash: M -197 -20 L 131 -21 Q 148 2 171 16 L -166 25 Q -184 9 -197 -20 Z, colour: shadow with cobalt 0.4, into: white, load: 0.3, toward: 90, ink: 0.4}
  - {wash: M -197 -20 L -167 -20 Q -153 8 -135 25 L -166 25 Q -184 9 -197 -20 Z, colour: cobalt with dusk 0.4, into: cobalt with cerulean 0.4, load: 0.75..0.95, dry: 0.12, ink: 0, pencil: 0.4}
  - {wash: M -166 25 L -135 25 -135 38 Q -150 54 -166 39 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
  - {wash: M -135 25 L -105 24 -105 37 Q -120 53 -135 38 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
  - {wash: M -138 -20 L -110 -20 Q -95 7 -75 23 L -105 24 Q -124 8 -138 -20 Z, colour: cobalt with dusk 0.4, into: cobalt with cerulean 0.4, load: 0.75..0.95, dry: 0.12, ink: 0, pencil: 0.4}
  - {wash: M -105 24 L -75 23 -75 36 Q -90 51 -105 37 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
  - {wash: M -75 23 L -47 22 -47 35 Q -61 50 -75 36 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
  - {wash: M -82 -20 L -56 -20 Q -40 6 -20 21 L -47 22 Q -67 7 -82 -20 Z, colour: cobalt with dusk 0.4, into: cobalt with cerulean 0.4, load: 0.75..0.95, dry: 0.12, ink: 0, pencil: 0.4}
  - {wash: M -47 22 L -20 21 -20 34 Q -33 49 -47 35 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
  - {wash: M -20 21 L 7 20 7 33 Q -7 48 -20 34 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
  - {wash: M -30 -20 L -5 -20 Q 11 5 32 20 L 7 20 Q -14 6 -30 -20 Z, colour: cobalt with dusk 0.4, into: cobalt with cerulean 0.4, load: 0.75..0.95, dry: 0.12, ink: 0, pencil: 0.4}
  - {wash: M 7 20 L 32 20 32 32 Q 19 46 7 33 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
  - {wash: M 32 20 L 57 19 57 31 Q 45 45 32 32 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
  - {wash: M 19 -21 L 43 -21 Q 59 4 81 18 L 57 19 Q 35 5 19 -21 Z, colour: cobalt with dusk 0.4, into: cobalt with cerulean 0.4, load: 0.75..0.95, dry: 0.12, ink: 0, pencil: 0.4}
  - {wash: M 57 19 L 81 18 81 30 Q 69 44 57 31 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
  - {wash: M 81 18 L 104 18 104 29 Q 93 43 81 30 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
  - {wash: M 66 -21 L 88 -21 Q 105 3 127 17 L 104 18 Q 82 4 66 -21 Z, colour: cobalt with dusk 0.4, into: cobalt with cerulean 0.4, load: 0.75..0.95, dry: 0.12, ink: 0, pencil: 0.4}
  - {wash: M 104 18 L 127 17 127 29 Q 116 42 104 29 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
  - {wash: M 127 17 L 149 16 149 28 Q 138 41 127 29 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
  - {wash: M 110 -21 L 131 -21 Q 148 2 171 16 L 149 16 Q 126 3 110 -21 Z, colour: cobalt with dusk 0.4, into: cobalt with cerulean 0.4, load: 0.75..0.95, dry: 0.12, ink: 0, pencil: 0.4}
  - {wash: M 149 16 L 171 16 171 27 Q 160 40 149 28 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
  - {line: M -230 370 L -228 77 q 10 -10 0 -14, width: 3.4, tip: 0.7, brush: wood, load: 0.9, reserve: 1, pencil: 0.9}
