threads:
  - tone: warm
    fragments:
      - season3.canopy.door
      - season3.canopy.rope
      - season3.canopy.tin
      - season3.canopy.telescope
      - season3.canopy.dam
      - season3.canopy.bat
      - season3.canopy.glass
      - season3.canopy.flag
  - tone: contemplative
    fragments:
      - season3.canopy.notice
      - season3.canopy.boots
      - season3.canopy.bridge
      - season3.canopy.pit
      - season3.canopy.spaniel
      - season3.canopy.raspberries
      - season3.canopy.badgers
      - season3.canopy.hat
  - tone: heavy
    fragments:
      - season3.canopy.post-office
      - season3.canopy.frog
      - season3.canopy.stamps
      - season3.canopy.basket
      - season3.canopy.penknife
      - season3.canopy.complaints
      - season3.canopy.satchel
      - season3.canopy.oak-letter

discoveries:
  - fragment: season3.canopy.stump
    deed: rule
  - fragment: season3.canopy.wasps
    deed: rule
    species: honeysuckle
  - fragment: season3.canopy.glow-worms
    deed: rule
    species: wood-sorrel
  - fragment: season3.canopy.dormouse
    deed: rule
  - fragment: season3.canopy.sock
    deed: harvest
    species: rowan
  - fragment: season3.canopy.owl
    deed: rule
  - fragment: season3.canopy.bun-tree
    deed: rich
    species: hazel
  - fragment: season3.canopy.helmet
    deed: mend
