threads:
  - tone: warm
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
  - fragment: season1.soil.willow
    deed: compost
  - fragment: season1.soil.cottage
    deed: bees
  - fragment: season1.soil.ivy
    deed: shade
  - fragment: season1.soil.washing
    deed: company
  - fragment: season1.soil.marrow
    deed: rich
  - fragment: season1.soil.pillar-box
    deed: mend
  - fragment: season1.soil.geese
    deed: full-tend
