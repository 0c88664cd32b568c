title: Soil
time: Early spring
epigraph: The last gardener left a notebook and one rosemary.

threads:
  - tone: warm
    title: Odile’s bakery
    fragments:
      - season1.soil.low-shelf
      - season1.soil.chimney
      - season1.soil.cat
      - season1.soil.sign
      - season1.soil.flour-sacks
      - season1.soil.awning
      - season1.soil.bicycle
      - season1.soil.cake
  - tone: contemplative
    title: Abel’s ferry log
    fragments:
      - season1.soil.half-fare
      - season1.soil.goat
      - season1.soil.rope
      - season1.soil.hut
      - season1.soil.tin
      - season1.soil.lifebuoy
      - season1.soil.jetty
      - season1.soil.skiff
  - tone: heavy
    title: The winter notebook
    fragments:
      - season1.soil.spades
      - season1.soil.pears
      - season1.soil.scarecrow
      - season1.soil.ladder
      - season1.soil.swing
      - season1.soil.trough
      - season1.soil.mittens
      - season1.soil.lantern

discoveries:
  - fragment: season1.soil.signpost
    deed: full-bed
    hint: Sow all sixteen plots, so there’s something in every one. Seeds are free, and I don’t say that about much.
  - fragment: season1.soil.willow
    deed: compost
    hint: Let a plant get past being a sprout, then compost it. It feels rude the first time.
  - fragment: season1.soil.cottage
    deed: bees
    hint: Grow something else with a rosemary just to its left or right, and harvest it while the rosemary’s up and grown. Bees only work sideways, don’t ask me.
  - fragment: season1.soil.ivy
    deed: shade
    hint: Put a winter-rose in the plot just behind a yarrow, on the wall side, and harvest it while the yarrow’s tall. Some people do better at the back.
  - fragment: season1.soil.washing
    deed: company
    hint: Harvest a plant that has both the other kinds grown up next to it. They needn’t get on.
  - fragment: season1.soil.marrow
    deed: rich
    hint: Compost a grown plant, then sow that same plot and harvest what comes up. Stand well back.
  - fragment: season1.soil.pillar-box
    deed: mend
    hint: Spend your pigment on the things still in pencil, until you’ve mended half of them. I’ve a soft spot for anyone who keeps up with their painting.
  - fragment: season1.soil.geese
    deed: full-tend
    hint: Fill the bed and sit on your hands until all sixteen are ready, then tend the lot at once. I’d like to hear the noise.
