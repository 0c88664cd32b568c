# The drawing in assets/scenery that each fragment paints back.
fragments:
  - id: season4.storm.sandbags
    paints: sandbags
  - id: season4.storm.bedroom
    paints: odiles-bedroom
  - id: season4.storm.trough
    paints: dough-trough
  - id: season4.storm.hut
    paints: drowned-hut
  - id: season4.storm.skiff
    paints: skiff-afloat
  - id: season4.storm.thatch
    paints: tapps-roof
  - id: season4.storm.throw
    paints: the-throw
  - id: season4.storm.first-light
    paints: first-light
  - id: season4.storm.tapp-window
    paints: tapp-window
  - id: season4.storm.wilfred-window
    paints: wilfred-window
  - id: season4.storm.sexton-window
    paints: sexton-window
  - id: season4.storm.crake-window
    paints: crake-window
  - id: season4.storm.odile-window
    paints: odile-window
  - id: season4.storm.pell-window
    paints: pell-window
  - id: season4.storm.abel-window
    paints: abel-window
  - id: season4.storm.gedge-window
    paints: gedge-window
  - id: season4.storm.street-lamp
    paints: street-lamp
  - id: season4.storm.trays
    paints: bread-trays
  - id: season4.storm.gauge
    paints: depth-post
  - id: season4.storm.stool
    paints: dunces-stool
  - id: season4.storm.barrels
    paints: barrels
  - id: season4.storm.till
    paints: till-drawer
  - id: season4.storm.hill-light
    paints: hill-light
  - id: season4.storm.withies
    paints: withies
  - id: season4.storm.man-in-tree
    paints: man-in-tree
  - id: season4.storm.washing
    paints: flying-washing
  - id: season4.storm.pillar-box
    paints: drowned-pillar-box
  - id: season4.storm.marrow
    paints: floating-marrow
  - id: season4.storm.geese
    paints: swimming-geese
  - id: season4.storm.piano
    paints: floating-piano
  - id: season4.storm.heron
    paints: heron
  - id: season4.storm.moon
    paints: moon
