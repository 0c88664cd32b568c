title: Return
time: February
epigraph: Snowdrops are best moved in the green, and given away.

turn:
  offer: It is all woven in. There is a drip from the shed roof, and a pair of shoes on the step.
  dying: You pot up everything that will move. It comes to a hundred and twelve.
  begun: The snow is going off the south side of things. There is no hurry.

page:
  title: The far bank
  about: From Mrs Arden’s step in the thaw, looking back over the river at the whole town. The landing, the belfry, the wood and the lanes are all there, small, with the garden on top.

threads:
  warm: The round
  contemplative: Mrs Arden
  heavy: Lura

# What Lura says of how each discovery is made.
hints:
  season7.return.catkins: Draw a round, from the back row to the back row, and tend it when a couple are ready. It needn’t be long. Mine started as six trees.
  season7.return.floes: Harvest an aconite from the very first plot of the round. It likes to get it over with.
  season7.return.spawn: Harvest a violet from where the round turns. They’re always just round a corner.
  season7.return.lambs: Harvest a snowdrop from the last plot of the round. Somebody has to be.
  season7.return.rooks: Make the round go to all sixteen. You don’t leave a door out because it’s awkward.
  season7.return.crocuses: Lay it out so the mood changes eight times running. That’s about one street.
  season7.return.bees: Harvest a violet that the bees have been at. They’ll be glad of the work.
  season7.return.geese: Mend four of the last things that are in pencil. Then I don’t know what we’ll do with ourselves.
