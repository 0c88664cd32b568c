# What the trees say. These keys share one namespace with interface.yaml.

sunny: in full sun
dappled: under one crown
deep: under two crowns or more
rings-factor: rings ×{factor}
sun-factor: full sun ×{factor}
dappled-factor: dappled light ×{factor}
deep-factor: deep shade ×{factor}
plot-dappled: The light is dappled, under one crown.
plot-deep: It is in deep shade, where crowns meet.
tree-rings: {one: It has 1 ring., other: "It has {count} rings."}
tree-next-ring: {one: It gains another when you next harvest a plot near it., other: "It gains another after {count} harvests near it."}
tree-no-crown: With its first ring, its crown will cover its four sides.
tree-covers-sides: Its crown covers its four sides, and its corners too from {count} rings.
tree-covers-all: Its crown covers all eight plots round it.
tree-ringed: "{species} has put on a ring."
tree-crowned: "{species} has its first ring, and a crown over its four sides."
tree-spread: "{species} has spread over all eight plots round it."
news-light: "Plots in dappled light: {dappled}. In deep shade: {deep}."
teach-tree: "{species} is a tree, and there is only one. Plant it near the middle, and sow round it."
teach-ring: {one: "{species} will put on a ring after one more harvest round it.", other: "{species} will put on a ring after {count} more harvests round it."}
teach-dappled: "{species} thrives under one crown. Sow it in the dappled plots beside a tree."
teach-deep: "{species} thrives where two crowns meet. Stand two trees a plot apart, and sow it between."
tray-tree-sides:
  one: "{species}, 1 ring, shades its four sides."
  other: "{species}, {count} rings, shades its four sides."
tray-tree-all-round: "{species}, {count} rings, shades all round."
