title: Loom
time: January
epigraph: One rod is a stick. It takes two to hold anything.

turn:
  offer: You have come to the bottom, and it held. Now there is the rest of it to have back.
  dying: You put the spade away, and go and cut withies.
  begun: It has snowed in the night. One line of footprints comes up the hill, and one goes down.

page:
  title: The lanes
  about: The town from above at dusk, deep in snow. Coloured doors spill lamplight into blue lanes, and one line of footprints goes to every one of them.

threads:
  warm: My days with him
  contemplative: The lanes
  heavy: The other half

# What Lura says of how each discovery is made.
hints:
  season6.loom.bench: Tie a warm plant to a heavy one. You’ll want an osier in the bed first, for something to tie with.
  season6.loom.fence: Make one tie cross another. It’s the only way some people ever meet.
  season6.loom.lantern: Harvest an osier with two other kinds next to it. It does all the work and never gets tied to anyone.
  season6.loom.slide: Make a tie that’s four lengths or more. Nearly corner to corner, and don’t look down.
  season6.loom.snow-dog: Harvest a traveller’s-joy from a rich plot. It’s old, and it’s come a long way.
  season6.loom.snowmen: Get one tie across three others. That’s weaving, that is. Before that it’s just string.
  season6.loom.wire: Mend four of the things that came in pencil with the snow. If you can find them.
  season6.loom.line: Harvest a dogwood that has a heavy plant exactly opposite, across the middle of the bed. They needn’t be speaking.
