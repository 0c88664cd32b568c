# Named settings. A node's own settings win over its brush's.

# Tints what is beneath it.
glaze: {reserve: 0, load: 0.35, edge: 0.8}
# A cast shadow. The light is from the upper left, so it falls to the right.
shadow: {colour: shadow with slate 0.25, into: shadow with cerulean 0.3, reserve: 0, load: 0.6, fade: 0.6, toward: 0, wet: 0.25, grain: 0.6, shade: 0}
# The deepest note: a doorway, the gap under a sill.
dark: {colour: sepia with indigo 0.4, into: indigo, load: 1.4, fade: 0.8, ink: 0, shade: 0}
# Paint lifted back towards paper, for a highlight.
lift: {colour: white, into: white, reserve: 0.75, ink: 0, pencil: 0, dry: 0.3, shade: 0}
# Colour dropped into a wet wash.
drop: {reserve: 0, load: 0.35, wet: 0.8, edge: 0.2, shade: 0}
# The side of a nearly dry brush, for texture.
scumble: {reserve: 0, load: 0.35, dry: 0.7, edge: 0, shade: 0}
# A fine line for detail.
pen: {colour: sepia, into: sepia, load: 0.9, reserve: 0, pencil: 0.7, width: 0.7, belly: 0.4, edge: 0, dry: 0.1}

plaster: {colour: cream, into: ochre with rose 0.3, load: 0.55, fade: 0.7, mingle: 0.4, grain: 0.6}
wood: {colour: ochre with umber 0.3..0.6, into: umber with shadow 0..0.5, load: 0.7, grain: 0.6, dry: 0.12, ink: 0.45}
metal: {colour: stone with cerulean 0.4, into: slate with indigo 0.3, load: 0.55, fade: 1.3, toward: 0, grain: 0.7, ink: 0.55}
clay: {colour: sienna with rose 0.35, into: brick with sienna 0.5, load: 0.6, fade: 1.3, toward: 0, grain: 0.6, ink: 0.5}
stone: {colour: stone or ochre with stone 0.4 or stone with sienna 0.3 or stone with olive 0.3, into: stone with shadow 0.2..0.6, load: 0.18..0.5, fade: 1.4, grain: 0.75, edge: 0.8, dry: 0..0.25, ink: 0.25..0.55}
