# Wound out against the rain, with the pole left at the corner.
page: 01-soil
at: [466, 428]
depth: 600
spreads: [230, 130]
draw:
  - stretch: [0.9, 1]
    with:
      - {line: M -189 72 L -160 25 M 129 58 L 169 19, brush: pen, width: 2.4, load: 1.3}
      - {wash: M -192 -21 L 131 -19 Q 148 4 170 18 L -159 23 Q -177 7 -192 -21 Z, colour: shadow with cobalt 0.4, into: shadow with cream 0.5, load: 0.55, fade: 0.6, toward: 90, ink: 0.4}
      - {wash: M -192 -21 L -163 -20 Q -148 8 -129 24 L -159 23 Q -177 7 -192 -21 Z, colour: dusk with shadow 0.3, into: cobalt with cerulean 0.4, load: 0.6..0.85, wet: 0.15, edge: 0.3, dry: 0.12, ink: 0, pencil: 0.4}
      - {wash: M -159 23 L -129 24 -129 37 Q -143 52 -159 37 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
      - {wash: M -129 24 L -101 24 -100 37 Q -114 52 -129 37 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
      - {wash: M -135 -19 L -107 -19 Q -92 8 -73 23 L -101 24 Q -120 8 -135 -19 Z, colour: dusk with shadow 0.3, into: cobalt with cerulean 0.4, load: 0.6..0.85, wet: 0.15, edge: 0.3, dry: 0.12, ink: 0, pencil: 0.4}
      - {wash: M -101 24 L -73 23 -72 36 Q -86 51 -100 37 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
      - {wash: M -73 23 L -45 22 -45 35 Q -58 50 -72 36 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
      - {wash: M -81 -19 L -55 -20 Q -40 6 -19 21 L -45 22 Q -66 7 -81 -19 Z, colour: dusk with shadow 0.3, into: cobalt with cerulean 0.4, load: 0.6..0.85, wet: 0.15, edge: 0.3, dry: 0.12, ink: 0, pencil: 0.4}
      - {wash: M -45 22 L -19 21 -19 34 Q -31 48 -45 35 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
      - {wash: M -19 21 L 7 20 7 32 Q -6 47 -19 34 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
      - {wash: M -30 -21 L -5 -21 Q 11 5 32 19 L 7 20 Q -14 5 -30 -21 Z, colour: dusk with shadow 0.3, into: cobalt with cerulean 0.4, load: 0.6..0.85, wet: 0.15, edge: 0.3, dry: 0.12, ink: 0, pencil: 0.4}
      - {wash: M 7 20 L 32 19 32 31 Q 20 45 7 32 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
      - {wash: M 32 19 L 56 19 56 31 Q 44 44 32 31 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
      - {wash: M 19 -20 L 43 -20 Q 59 5 80 19 L 56 19 Q 35 5 19 -20 Z, colour: dusk with shadow 0.3, into: cobalt with cerulean 0.4, load: 0.6..0.85, wet: 0.15, edge: 0.3, dry: 0.12, ink: 0, pencil: 0.4}
      - {wash: M 56 19 L 80 19 80 31 Q 68 44 56 31 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
      - {wash: M 80 19 L 104 19 103 31 Q 92 44 80 31 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
      - {wash: M 66 -19 L 88 -18 Q 104 5 126 19 L 104 19 Q 82 5 66 -19 Z, colour: dusk with shadow 0.3, into: cobalt with cerulean 0.4, load: 0.6..0.85, wet: 0.15, edge: 0.3, dry: 0.12, ink: 0, pencil: 0.4}
      - {wash: M 104 19 L 126 19 126 30 Q 115 43 103 31 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
      - {wash: M 126 19 L 149 19 148 30 Q 137 43 126 30 Z, colour: cream with shadow 0.3, into: gamboge with cream 0.5, load: 0.5, toward: 90, ink: 0.3}
      - {wash: M 110 -18 L 131 -19 Q 148 4 170 18 L 149 19 Q 126 5 110 -18 Z, colour: dusk with shadow 0.3, into: cobalt with cerulean 0.4, load: 0.6..0.85, wet: 0.15, edge: 0.3, dry: 0.12, ink: 0, pencil: 0.4}
      - {wash: M 149 19 L 170 18 170 29 Q 159 42 148 30 Z, colour: dusk, into: cobalt, load: 0.9, toward: 90, ink: 0.3}
      - {wash: M -190 -20 L 131 -19 168 18 -159 23 Z, colour: violet with dusk 0.3, load: 0.36, fade: 0.3, toward: 90, reserve: 0, wet: 0.2}
      - {line: M -222 350 L -212 92 q 10 -10 0 -14, width: 3.6, tip: 0.7, brush: wood, load: 0.9, reserve: 1, pencil: 0.9}
