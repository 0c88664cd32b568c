title: Storm
time: October
epigraph: Tie in what you can, and stand behind something.

turn:
  offer: The leaves have said all that they are going to. The glass is dropping.
  dying: You cut down whatever would blow over. The trees will have to take their chance with you.
  begun: The gate bangs. Down in the valley, the river has started to talk in its sleep.

page:
  title: The river in flood
  about: Night and rain, nearly all indigo. The lane is a river, the houses stand in it to their sills with lamps upstairs, and one small blue boat is out.

threads:
  warm: The night of the flood
  contemplative: That day, by the clock
  heavy: The inquest

# What Lura says of how each discovery is made.
hints:
  season4.storm.man-in-tree: Keep harvesting until the wind goes round a quarter. It’ll bring something with it, it generally does.
  season4.storm.washing: Harvest a daisy that has something tall on two sides of it. They like to be between people.
  season4.storm.pillar-box: Mend four of the things that came in pencil this autumn. Start with the boots, I would.
  season4.storm.marrow: Harvest a willowherb from a rich plot. It’s never been offered anything before, it usually gets railways.
  season4.storm.geese: Sow reeds right across the bed, four in a line, and harvest one while the rest are up.
  season4.storm.piano: Harvest a teasel that the bees have been at. I don’t know how they sit down.
  season4.storm.heron: Harvest a reed with two other kinds next to it. It won’t speak to them.
  season4.storm.moon: Stay out until the wind has been all the way round and come back to where it started. Then it’s seen everything.
