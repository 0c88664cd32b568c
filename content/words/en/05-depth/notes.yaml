# What the diggings say. These keys share one namespace with interface.yaml.

dug-ground: in a plot that has been dug
deepest: in a plot that is dug to the bottom
solitary: with no other of its kind in its row or column
loam: in loam
chalk: in chalk
clay: in clay
depth-factor: depth ×{factor}
solitary-factor: a row and column to itself ×{factor}
loam-factor: loam ×{factor}
chalk-factor: chalk ×{factor}
clay-factor: clay ×{factor}
plot-dug: {one: It is dug 1 layer deep., other: "It is dug {count} layers deep."}
plot-loam: Roots here reach loam.
plot-chalk: Roots here reach chalk.
plot-clay: Roots here reach clay.
dug-loam: Only loam. The plot is the deeper for it.
dug-chalk: Only chalk. The plot is the deeper for it.
dug-clay: Only clay. The plot is the deeper for it.
found-one: There is something under the stone. One more is in this layer.
found-both: That is both. The next layer is open.
found-all: Everything has been found. Digging still deepens a plot.
already-dug: That plot is dug as deep as this layer goes.
no-spadeful: You have no spadeful. Harvests earn them.
sounding-touching: {one: "1 find touches this plot, at a side or a corner.", other: "{count} finds touch this plot, at a side or a corner."}
sounding-in-line: {one: 1 find is in this plot’s row or column., other: "{count} finds are in this plot’s row or column."}
sounding-distance: {one: The nearest find is 1 step from this plot., other: "The nearest find is {count} steps from this plot, going by the sides."}
ground-touching: "{count} touching"
ground-in-line: "{count} in line"
ground-distance: {one: 1 step off, other: "{count} steps off"}
ground-stone: STONE
ground-dug: dug
ground-find: FOUND
ground-crossed-out: × not here
ground-ringed: here?
plot-stone: A stone lies under it, and may hide a find.
plot-had-find: A find came up here. Soundings still count it.
plot-had-nothing: There was nothing under this stone.
plot-unsounded: No stone, and so no find. Harvest a root here to sound it.
plot-crossed-out: You have crossed it out.
plot-ringed: You have marked it as likely.
sowing-sounds: Its harvest will sound this plot, to tell how near the finds are.
sowing-strikes-stone: It cannot sound this plot, because of the stone.
spadefuls: {one: 1 spadeful in hand., other: "{count} spadefuls in hand."}
ground-layer: {one: "Layer {layer} of {layers}: 1 find is left, under a stone.", other: "Layer {layer} of {layers}: {count} finds are left, each under a stone."}
tool-ground: The ground
dig-here: Dig here
pencil-here: Pencil a mark
ask-notebook: Ask the notebook
hint-dig: The notebook says that there must be one in row {row}, column {column}.
hint-sound: "The notebook wants one more sounding: {species} in row {row}, column {column}."
hint-wait: The notebook says that this needs a root that you do not have yet.
teach-sound: "Finds lie under some of the stones. Harvest {species} where there is no stone, to sound for them and earn spadefuls."
teach-dig: Open The ground to read the soundings, and dig under the stone that they point to.

# Written on a tray at the Show
tray-depth: "{count} deep"
tray-loam: loam
tray-chalk: chalk
tray-clay: clay
