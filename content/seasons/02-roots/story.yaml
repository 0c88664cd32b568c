title: Roots
time: Late spring
epigraph: Whatever is put in the ground goes looking for water.

turn:
  offer: The bed has told all it knows for now. Whatever comes next is further down.
  dying: You cut everything to the ground, and leave the roots where they are.
  begun: The evenings have drawn out. Somewhere up the valley, a school is being rung in.

threads:
  - tone: warm
    title: Miss Crake’s register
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
    title: Mr Gedge and the bell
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
    title: Up the hill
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
    hint: Leave an empty plot between two ripe plants of the right kinds, wait a minute, and pick what comes. There’s a low creeping one to be had from your two oldest.
  - fragment: season2.roots.fox
    deed: bees
    species: foxglove
    hint: Harvest a foxglove while there’s a grown rosemary just to its left or right. Knock first, there’ll be bees in it.
  - fragment: season2.roots.hens
    deed: spare
    hint: While a cross is on its way, and something else is ready, tend the bed. The two parents get left in peace, which is more than most do.
  - fragment: season2.roots.pegs
    deed: harvest
    species: harebell
    hint: There’s a thin blue one that only comes up in a gap, with the right parent ripe on each side. Try your tallest and your coldest, and harvest the result.
  - fragment: season2.roots.dog
    deed: crowd
    species: honesty
    hint: Put an honesty in one of the middle plots, grow a different kind on each of its four sides, and harvest it. It’s at its best with people watching.
  - fragment: season2.roots.handkerchief
    deed: harvest
    species: forget-me-not
    hint: Leave a gap between the one that looks like money and the one that smells of bread, both ripe, and pick what turns up. It’s small and blue, and it will follow you about.
  - fragment: season2.roots.pump
    deed: every-species
    hint: Have all eight kinds in the bed at once. I don’t know where they’ll all put their feet.
  - fragment: season2.roots.windmill
    deed: mend
    hint: Mend six of the things that came in pencil with this season. I’ve been putting my foot through that sieve for weeks.
