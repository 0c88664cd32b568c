title: Roots
time: Late spring
epigraph: Whatever is put in the ground goes looking for water.

turn:
  offer: The bed has told all it knows for now. Whatever comes next is further down.
  dying: You cut everything to the ground, and leave the roots where they are.
  begun: The evenings have drawn out. Somewhere up the valley, a school is being rung in.

page:
  title: The upper town
  about: Noon in the yard of a brick school. A pale belfry stands over it against a blue sky, and a chalk path winds on up the hill to a walled garden.

threads:
  warm: Miss Crake’s register
  contemplative: Mr Gedge and the bell
  heavy: Up the hill

# What Lura says of how each discovery is made.
hints:
  season2.roots.picnic: Leave an empty plot between two ripe plants of the right kinds, wait a minute, and pick what comes. There’s a low creeping one to be had from your two oldest.
  season2.roots.fox: Harvest a foxglove while there’s a grown rosemary just to its left or right. Knock first, there’ll be bees in it.
  season2.roots.hens: While a cross is on its way, and something else is ready, tend the bed. The two parents get left in peace, which is more than most do.
  season2.roots.pegs: There’s a thin blue one that only comes up in a gap, with the right parent ripe on each side. Try your tallest and your coldest, and harvest the result.
  season2.roots.dog: Put an honesty in one of the middle plots, grow a different kind on each of its four sides, and harvest it. It’s at its best with people watching.
  season2.roots.handkerchief: Leave a gap between the one that looks like money and the one that smells of bread, both ripe, and pick what turns up. It’s small and blue, and it will follow you about.
  season2.roots.pump: Have all eight kinds in the bed at once. I don’t know where they’ll all put their feet.
  season2.roots.windmill: Mend six of the things that came in pencil with this season. I’ve been putting my foot through that sieve for weeks.
