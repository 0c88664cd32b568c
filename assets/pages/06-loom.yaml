# The lanes at dusk, from Hester's hill. A door is 150 high in her yard and 35 by the river.
valley: [[780, 250], [935, 335]]
palette:
  snowblue: "7f96d2"
  frost: "b4c4ec"
  heather: "a08cc4"
  apricot: "fbb680"
  celadon: "9fcdb8"
  soot: "40364a"
  holly: "2f5458"
parts:
  lanes-shadow:
    - {wash: M -34 -2 R 0 -6 50 0 104 12 70 16 10 9 -30 4 Z, colour: snowblue, into: heather, load: 0.6, reserve: 0, pencil: 0, toward: 0, fade: 0.5, wet: 0.3, rough: 2}
  lanes-drift:
    - {wash: M -54 4 R -40 -4 -22 -2 -4 -5 20 -1 40 -4 56 4 10 8 Z, colour: white, into: frost, load: 0.3, wet: 0.35, ink: 0, edge: 0.1, pencil: 0.3}
  lanes-pane:
    - {box: [-7, -9, 14, 17], colour: soot, into: indigo, load: 1.1, ink: 0}
    - {line: M 0 -9 V 8 M -7 -1 H 7, colour: frost, into: frost, load: 0.8, width: 0.9, reserve: 0.9, pencil: 0.4}
    - {line: M -10 9 H 10, colour: white, into: white, load: 0.1, width: 3.4, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  lanes-lit:
    - {glow: [0, 0, 19, 19], colour: amber, into: amber, load: 0.6, reserve: 0.45}
    - {box: [-7, -9, 14, 17], colour: gamboge, into: amber, load: 0.85, ink: 0}
    - {line: M 0 -9 V 8 M -7 -1 H 7, colour: sepia, into: sepia, load: 1.1, width: 1, reserve: 0.9}
    - {line: M -10 9 H 10, colour: white, into: white, load: 0.1, width: 3.4, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  lanes-spill:
    - {glow: [4, 20, 80, 42], colour: gamboge with apricot 0.4, into: gamboge with apricot 0.4, load: 0.45, reserve: 0.75}
    - {glow: [0, -24, 44, 46], colour: amber, into: amber, load: 0.8, reserve: 0.5}
    - {wash: M -14 0 H 15 L 58 42 Q 10 60 -42 44 Z, colour: gamboge with amber 0.25, into: cream, load: 0.95, toward: 90, fade: 0.35, wet: 0.4, reserve: 0.85, ink: 0, edge: 0.2, pencil: 0, dry: 0.08}
    - {box: [-17, -49, 34, 49], colour: cream, into: cream, load: 0.6}
    - {box: [-14, -46, 28, 46], colour: gamboge with white 0.3, into: amber, load: 0.85, ink: 0}
  lanes-door:
    - {wash: M -15 -46 L 6 -43 6 4 -15 0 Z, load: 1.2, rough: 0.3}
    - {wash: M -11 -40 L 2 -38 2 -25 -11 -26 Z M -11 -17 L 2 -15 2 -3 -11 -5 Z, colour: indigo, into: indigo, load: 0.3, reserve: 0, pencil: 0}
    - {oval: [3, -20, 1.5, 1.5], colour: gamboge, into: gamboge, load: 0.9}
    - {line: M -21 -49 Q 0 -55 21 -49, colour: white, into: white, load: 0.1, width: 6, reserve: 1, belly: 0.7, pencil: 0, ink: 0}
  lanes-fir:
    - {wash: M -6 0 L 20 -3 74 16 14 8 Z, colour: snowblue, into: snowblue, load: 0.45, reserve: 0, pencil: 0, wet: 0.3}
    - {wash: M 0 -72 L 7 -52 4 -52 14 -33 9 -33 20 -15 15 -14 24 -2 Q 0 4 -22 -2 L -13 -15 -18 -15 -8 -34 -12 -33 -3 -53 -6 -52 Z, rough: 2, ink: 0, dry: 0.1, pencil: 0.5}
    - {line: M 1 -3 Q -4 2 -10 3, colour: white, into: frost, load: 0.3, width: 3.6, reserve: 0.9, count: 5, at: [-2..5, t(-54 -10)], scale: t(0.55 1.5), belly: 0.9, pencil: 0}
  lanes-twig:
    - {line: M 0 0 Q 3 -20 -1 -44, width: 1.5, tip: 0.2}
    - {count: 4, at: [1, t(-8 -32) + -3..3], turn: odd(-50 20) + -14..14, scale: t(1.1 0.6) * 0.7..1.2, with: [{line: M 0 0 Q 7 -9 5 -24, width: 0.8, tip: 0.3}, {line: M 4 -8 Q 11 -11 14 -20 M 5 -13 Q 0 -17 -2 -24, width: 0.45, tip: 0.4}]}
  lanes-tree:
    - {wash: M 0 0 L 60 12 90 12 84 24 56 16 Z, colour: snowblue, into: snowblue, load: 0.35, reserve: 0, pencil: 0, wet: 0.4}
    - {foliage: [0, -58, 32, 28], colour: heather, into: snowblue, load: 0.25, pencil: 0, reserve: 0, wet: 0.6, dab: 4, dry: 0.4}
    - {line: M 0 0 Q -2 -20 1 -46, width: 4.5, tip: 0.4, pencil: 0.5}
    - {use: lanes-twig, count: 6, at: [0, -42..-26], turn: t(-58 58) + -8..8, scale: 0.8..1.1, pencil: 0.25}
  lanes-child:
    - {line: M -2 -12 L -8 0 M 2 -12 L 9 -1, colour: soot, into: soot, load: 1.1, width: 2.6, reserve: 0.9}
    - {wash: M -3 -26 H 4 L 8 -11 H -8 Z, load: 1.2}
    - {line: M -13 -27 Q 0 -21 13 -25, width: 2.6, load: 1.2}
    - {oval: [1, -30, 4, 4], colour: rose with ochre 0.6, into: rose with ochre 0.6, load: 0.8}
    - {wash: M -4 -30 Q -4 -40 5 -33 Z, load: 1.3}
    - {line: M 3 -26 Q -5 -24 -12 -19, colour: cream, into: cream, load: 1.1, width: 2, reserve: 0.9}
  lanes-lantern:
    - {line: M -6 -27 Q 0 -42 6 -27, colour: soot, into: soot, load: 1.1, width: 1.3, reserve: 0.9}
    - {wash: M -7 -23 H 7 Q 11 -12 7 -3 H -7 Q -11 -12 -7 -23 Z, colour: gamboge, into: gamboge, load: 0.3, ink: 0.7}
    - {oval: [0, -12, 4, 7], colour: white, into: white, load: 0.1, ink: 0, wet: 0.3}
    - {wash: M -9 -22 L -3 -30 H 3 L 9 -22 Z M -8 -4 H 8 L 10 0 H -10 Z, colour: soot, into: soot, load: 1.2}
pools:
  - {at: [800, 450], radii: [1000, 600], pencil: true}
  - {at: [760, 680], radii: [170, 70], after: 1}
  - {at: [1000, 470], radii: [260, 50], after: 3}
  - {at: [500, 720], radii: [330, 70], after: 4}
  - {at: [760, 370], radii: [300, 90], after: 5}
  - {at: [480, 90], radii: [380, 46], after: 6}
  - {at: [1220, 540], radii: [240, 110], after: 7}
  - {at: [200, 600], radii: [190, 210], after: 8}
  - {at: [900, 200], radii: [460, 70], after: 9}
  - {at: [1280, 330], radii: [260, 110], after: 11}
  - {at: [700, 810], radii: [520, 70], after: 12}
  - {at: [400, 340], radii: [300, 170], after: 14}
  - {at: [800, 470], radii: [660, 350], after: 16}
  - {at: [800, 450], radii: [800, 440], after: 22}
  - {at: [800, 450], radii: [1300, 800], after: 28}
