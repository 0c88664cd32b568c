threads:
  - tone: warm
    fragments:
      - season6.loom.pram
      - season6.loom.bath
      - season6.loom.stool
      - season6.loom.tray
      - season6.loom.packets
      - season6.loom.blanket
      - season6.loom.offcuts
      - season6.loom.pan
  - tone: contemplative
    fragments:
      - season6.loom.cobbler
      - season6.loom.egg
      - season6.loom.mill
      - season6.loom.vestry
      - season6.loom.school
      - season6.loom.nine
      - season6.loom.station
      - season6.loom.bakery
  - tone: heavy
    fragments:
      - season6.loom.cup
      - season6.loom.towel
      - season6.loom.ribbon
      - season6.loom.tracks
      - season6.loom.chair
      - season6.loom.door
      - season6.loom.gate
      - season6.loom.lamp

discoveries:
  - fragment: season6.loom.bench
    deed: rule
  - fragment: season6.loom.fence
    deed: rule
  - fragment: season6.loom.lantern
    deed: company
    species: osier
  - fragment: season6.loom.slide
    deed: rule
  - fragment: season6.loom.snow-dog
    deed: rich
    species: travellers-joy
  - fragment: season6.loom.snowmen
    deed: rule
  - fragment: season6.loom.wire
    deed: mend
  - fragment: season6.loom.line
    deed: rule
    species: dogwood
