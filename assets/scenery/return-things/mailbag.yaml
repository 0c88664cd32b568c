# A sack for under, slumped at the back of the heap.
page: 07-return
at: [1330, 766]
depth: 301
draw:
  - {oval: [14, 0, 56, 6], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {wash: M -46 0 Q -58 -40 -30 -70 L -10 -88 -22 -106 -4 -102 12 -110 8 -88 Q 46 -70 50 -30 Q 58 -4 44 2 Z, ink: 0.35, colour: cream with ochre 0.6, into: umber with violet 0.5, load: 0.75, rough: 1.6, shade: 12, toward: 10, grain: 0.9}
  - {line: M -12 -88 L 10 -87 20 -70, width: 3, colour: sepia, load: 1}
  - {line: M -6 -82 Q -22 -64 -26 -46 M 4 -82 Q 16 -62 14 -50, width: 1.6, colour: umber, load: 0.6, belly: 1}
  - {line: M -46 -34 Q 0 -22 49 -36, width: 8, colour: dusk, load: 0.6, reserve: 0, dry: 0.3}
