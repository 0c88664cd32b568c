# In lines, rather wobbly. Only from a ladder is it a word.
page: 07-return
at: [490, 786]
depth: 132
draw:
  - {oval: [0, -4, 90, 22], ink: 0, colour: sap, load: 0.3, reserve: 0, wet: 0.95, pencil: 0}
  - {use: bank-tuft, at: [t(-76 76), -8..16], scale: 0.55, count: 10}
  - {along: M -80 14 L -58 -12 Q -22 -12 -64 0 Q -24 8 -80 14, with: [{petal: [-2..2, -1..1, -3..3, -13..-9], every: 9, upright: true, width: 6.5, colour: violet or cobalt with plum 0.4 or violet with rose 0.4 or gamboge or white, into: violet, load: 0.85, ink: 0, pencil: 0.4}]}
  - {along: M -14 -12 Q -42 14 -16 14 Q 4 12 16 -12, with: [{petal: [-2..2, -1..1, -3..3, -13..-9], every: 9, upright: true, width: 6.5, colour: violet or cobalt with plum 0.4 or violet with rose 0.4 or gamboge or white, into: violet, load: 0.85, ink: 0, pencil: 0.4}]}
  - {along: M 16 14 L 38 -12 44 4 76 -12 64 14, with: [{petal: [-2..2, -1..1, -3..3, -13..-9], every: 9, upright: true, width: 6.5, colour: violet or cobalt with plum 0.4 or violet with rose 0.4 or gamboge or white, into: violet, load: 0.85, ink: 0, pencil: 0.4}]}
  - {petal: [0, 0, -3..3, -12], count: 9, at: [-90..84, -16..30], width: 6.5, colour: gamboge or violet, load: 0.9, ink: 0}
