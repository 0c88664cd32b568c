threads:
  - tone: warm
    fragments:
      - season2.roots.school-bell
      - season2.roots.globe
      - season2.roots.maypole
      - season2.roots.see-saw
      - season2.roots.blackboard
      - season2.roots.kite
      - season2.roots.chestnut
      - season2.roots.potato
  - tone: contemplative
    fragments:
      - season2.roots.bell-rope
      - season2.roots.weathercock
      - season2.roots.clock
      - season2.roots.jackdaw
      - season2.roots.yew
      - season2.roots.lamb
      - season2.roots.lychgate
      - season2.roots.maud
  - tone: heavy
    fragments:
      - season2.roots.steps
      - season2.roots.scraper
      - season2.roots.bath-chair
      - season2.roots.umbrella
      - season2.roots.sledge
      - season2.roots.stile
      - season2.roots.mounds
      - season2.roots.hawthorn

discoveries:
  - fragment: season2.roots.picnic
    deed: harvest
    species: thyme
  - fragment: season2.roots.fox
    deed: bees
    species: foxglove
  - fragment: season2.roots.hens
    deed: spare
  - fragment: season2.roots.pegs
    deed: harvest
    species: harebell
  - fragment: season2.roots.dog
    deed: crowd
    species: honesty
  - fragment: season2.roots.handkerchief
    deed: harvest
    species: forget-me-not
  - fragment: season2.roots.pump
    deed: every-species
  - fragment: season2.roots.windmill
    deed: mend
