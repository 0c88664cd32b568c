# A few slow flakes, over everything.
page: 06-loom
shown: ground
depth: 890
at: [0, 0]
draw:
  - {oval: [0, 0, 1.6, 1.6], colour: white, into: white, load: 0.1, count: 170, at: [40..1560, 110..760], scale: 0.6..1.5, ink: 0, pencil: 0, edge: 0}
life:
  - {seconds: 13, count: 2, at: [swing(200 220), phase(580 730)], opacity: phase(0 1 1 1 0), draw: [{oval: [0, 0, 2.6, 2.6], colour: white, into: white, load: 0.1, ink: 0, pencil: 0}]}
  - {seconds: 14, count: 2, at: [swing(620 640), phase(520 670)], opacity: phase(0 1 1 1 0), draw: [{oval: [0, 0, 2.6, 2.6], colour: white, into: white, load: 0.1, ink: 0, pencil: 0}]}
  - {seconds: 15, count: 2, at: [swing(1090 1110), phase(440 590)], opacity: phase(0 1 1 1 0), draw: [{oval: [0, 0, 2.6, 2.6], colour: white, into: white, load: 0.1, ink: 0, pencil: 0}]}
  - {seconds: 16, count: 2, at: [swing(1400 1420), phase(300 450)], opacity: phase(0 1 1 1 0), draw: [{oval: [0, 0, 2.6, 2.6], colour: white, into: white, load: 0.1, ink: 0, pencil: 0}]}
