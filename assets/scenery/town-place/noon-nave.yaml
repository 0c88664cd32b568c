# The nave and the churchyard trees, kept low in tone so that the tower tells even without its yew.
page: 02-roots
shown: ground
at: [0, 0]
depth: 500
draw:
  - {foliage: [t(800 880 1090), t(430 400 500), t(56 64 44), t(60 74 76)], count: 3, dab: 12, loose: 0.55, colour: sap with viridian 0.6, into: bottle with cobalt 0.5, load: 0.6, fade: 1.6, wet: 0.4, reserve: 0.9, pencil: 0.25}
  - {wash: M 790 630 V 500 H 930 V 630 Z, colour: dusk with violet 0.5, into: honey with violet 0.6, toward: 90, load: 0.95, fade: 0.8, wet: 0.25, ink: 0}
  - {wash: M 780 508 L 806 450 930 436 V 504 Z, colour: violet with terracotta 0.4, into: dusk, load: 0.8, wet: 0.25, dry: 0.12, ink: 0}
  - {use: town-lancet, count: 2, at: [t(866 900), 575], scale: 2}
