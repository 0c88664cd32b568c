# On the sill of the big window.
page: 02-roots
at: [572, 617]
scale: 0.9
depth: 695
spreads: [170, 150]
draw:
  - {wash: M -12 1 Q -3 -3 -2 -10 H 2 Q 3 -3 12 1 Z, colour: gamboge, into: amber with sienna 0.4, load: 1, toward: 0}
  - {oval: [-1, -35, 21, 21], colour: cerulean with white 0.3, into: azure, load: 0.55, fade: 1.5, toward: 30, shade: 4, ink: 0.25, rough: 0.3}
  - colour: meadow
    into: rose
    load: 0.95
    ink: 0
    pencil: 0.6
    with:
      - {wash: M -17 -45 R -10 -53 -2 -52 -6 -46 -11 -41 -16 -39 Z}
      - {wash: M 4 -52 R 12 -50 18 -41 17 -33 12 -41 5 -44 Z}
      - {wash: M -10 -23 R -2 -24 8 -22 5 -16 -4 -16 Z}
  - {line: M -15 -28 L -14 -37 -10.5 -31 -7 -37 -6 -28 M -4 -28 L -0.5 -37 3 -28 M -2.5 -31 H 2 M 4 -37 H 12 M 8 -37 V -28, width: 1.4, colour: '#7d459c', load: 0.9, reserve: 0.5, rough: 0.3}
  - {line: M 9 -59 C 32 -46 26 -4 -10 -11, width: 2.2, colour: gamboge, into: amber, load: 1.1, reserve: 1, pencil: 0.9}
