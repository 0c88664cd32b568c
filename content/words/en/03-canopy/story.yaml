title: Canopy
time: July
epigraph: Plant trees first. You will wish you had.

turn:
  offer: The roots have brought up all they can reach. The rest is over your head.
  dying: You clear the bed, and for once leave room for something bigger than you.
  begun: It is going to be hot. Up in the wood, somebody has just fallen out of something.

page:
  title: The woods
  about: High in an oak on a July afternoon, looking down through six trees. Sunlight lies in patches on a stream and a winding path.

threads:
  warm: The minutes of the Society
  contemplative: Mr Dunnock’s war
  heavy: The six addresses

# What Lura says of how each discovery is made.
hints:
  season3.canopy.stump: Plant a tree, and harvest what grows round it until it puts on a ring. It likes to see other people working.
  season3.canopy.wasps: Harvest a honeysuckle that has one crown over it, and only one. It wants to be near the party, by the door.
  season3.canopy.glow-worms: Stand two trees so that their crowns meet, and harvest a wood-sorrel from the dark bit. Take a sandwich.
  season3.canopy.dormouse: Have all three trees in the bed at once. That’s a wood, legally.
  season3.canopy.sock: Pick the rowan when it’s ripe. Be quick, there’s a queue of blackbirds.
  season3.canopy.owl: Keep harvesting round a tree until its crown has spread to the corners as well. You can’t hurry it. Well, you can, that’s how.
  season3.canopy.bun-tree: Pick the hazel from a rich plot. Compost something there first, and then move the tree in. They don’t mind being moved.
  season3.canopy.helmet: Mend four of the things that came in pencil this summer. I’ve a personal interest in the hammock.
