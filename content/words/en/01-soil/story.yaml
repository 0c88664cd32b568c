title: Soil
time: Early spring
epigraph: The last gardener left a notebook and one rosemary.

page:
  title: The landing
  about: From the lane, at a cold rose and violet dawn. A blue bakery stands on the left with its window lit, and the cobbles run down past it to the river, with hills beyond.

threads:
  warm: Odile’s bakery
  contemplative: Abel’s ferry log
  heavy: The winter notebook

# What Lura says of how each discovery is made.
hints:
  season1.soil.signpost: Sow all sixteen plots, so there’s something in every one. Seeds are free, and I don’t say that about much.
  season1.soil.willow: Let a plant get past being a sprout, then compost it. It feels rude the first time.
  season1.soil.cottage: Grow something else with a rosemary just to its left or right, and harvest it while the rosemary’s up and grown. Bees only work sideways, don’t ask me.
  season1.soil.ivy: Put a winter-rose in the plot just behind a yarrow, on the wall side, and harvest it while the yarrow’s tall. Some people do better at the back.
  season1.soil.washing: Harvest a plant that has both the other kinds grown up next to it. They needn’t get on.
  season1.soil.marrow: Compost a grown plant, then sow that same plot and harvest what comes up. Stand well back.
  season1.soil.pillar-box: Spend your pigment on the things still in pencil, until you’ve mended half of them. I’ve a soft spot for anyone who keeps up with their painting.
  season1.soil.geese: Fill the bed and sit on your hands until all sixteen are ready, then tend the lot at once. I’d like to hear the noise.
