# The bare pole, so that the children have something to dance round before it is dressed.
page: 02-roots
shown: ground
at: [1340, 776]
depth: 770
draw:
  - {line: M 0 0 L 110 5, width: 7, tip: 0.4, brush: shadow, colour: bottle with violet 0.6, rough: 2, pencil: 0}
  - {line: M 0 0 L 2 -262, width: 9, tip: 0.65, colour: white, into: cream, load: 0.3, reserve: 1, ink: 0.2, pencil: 1}
  - {line: M 3 0 L 4 -250, width: 3, colour: violet, load: 0.55, reserve: 0, dry: 0.2, pencil: 0}
  - {use: tuft, count: 2, at: [t(-6 8), 3], scale: 0.7}
