threads:
  - tone: warm
    fragments:
      - season4.storm.sandbags
      - season4.storm.bedroom
      - season4.storm.trough
      - season4.storm.hut
      - season4.storm.skiff
      - season4.storm.thatch
      - season4.storm.throw
      - season4.storm.first-light
  - tone: contemplative
    fragments:
      - season4.storm.tapp-window
      - season4.storm.wilfred-window
      - season4.storm.sexton-window
      - season4.storm.crake-window
      - season4.storm.odile-window
      - season4.storm.pell-window
      - season4.storm.abel-window
      - season4.storm.gedge-window
  - tone: heavy
    fragments:
      - season4.storm.street-lamp
      - season4.storm.trays
      - season4.storm.gauge
      - season4.storm.stool
      - season4.storm.barrels
      - season4.storm.till
      - season4.storm.hill-light
      - season4.storm.withies

discoveries:
  - fragment: season4.storm.man-in-tree
    deed: rule
  - fragment: season4.storm.washing
    deed: rule
    species: michaelmas-daisy
  - fragment: season4.storm.pillar-box
    deed: mend
  - fragment: season4.storm.marrow
    deed: rich
    species: willowherb
  - fragment: season4.storm.geese
    deed: rule
    species: reed
  - fragment: season4.storm.piano
    deed: bees
    species: teasel
  - fragment: season4.storm.heron
    deed: company
    species: reed
  - fragment: season4.storm.moon
    deed: rule
