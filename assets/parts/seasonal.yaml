# Parts of the land that a season may draw in its own way, under `parts` in its file.

# What a spur of the apple tree bears.
apple-spur:
  - {oval: [-13..13, -8..8, 1.8..3.8, 1.6..3], count: 6, colour: white, into: rose, load: 0.4..0.9, edge: 0.8, ink: 0, pencil: 0}
