# The drawing in assets/scenery that each fragment paints back.
fragments:
  - id: season2.roots.school-bell
    paints: school-bell
  - id: season2.roots.globe
    paints: school-globe
  - id: season2.roots.maypole
    paints: maypole
  - id: season2.roots.see-saw
    paints: see-saw
  - id: season2.roots.blackboard
    paints: blackboard
  - id: season2.roots.kite
    paints: roof-kite
  - id: season2.roots.chestnut
    paints: conker-tree
  - id: season2.roots.bell-rope
    paints: bell-rope
  - id: season2.roots.weathercock
    paints: weathercock
  - id: season2.roots.clock
    paints: chapel-clock
  - id: season2.roots.jackdaw
    paints: jackdaws
  - id: season2.roots.yew
    paints: yew-tree
  - id: season2.roots.lamb
    paints: stone-lamb
  - id: season2.roots.lychgate
    paints: lychgate
  - id: season2.roots.maud
    paints: great-bell
  - id: season2.roots.steps
    paints: hill-steps
  - id: season2.roots.scraper
    paints: boot-scraper
  - id: season2.roots.bath-chair
    paints: bath-chair
  - id: season2.roots.umbrella
    paints: umbrella
  - id: season2.roots.sledge
    paints: sledge
  - id: season2.roots.mounds
    paints: little-mounds
  - id: season2.roots.hawthorn
    paints: hawthorn
  - id: season2.roots.picnic
    paints: picnic
  - id: season2.roots.pegs
    paints: coat-pegs
  - id: season2.roots.handkerchief
    paints: handkerchief
  - id: season2.roots.fox
    paints: fox
  - id: season2.roots.dog
    paints: small-dog
  - id: season2.roots.hens
    paints: hens
  - id: season2.roots.pump
    paints: town-pump
  - id: season2.roots.windmill
    paints: windmill
  - id: season2.roots.potato
    paints: potato-desk
  - id: season2.roots.stile
    paints: stile
