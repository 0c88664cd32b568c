# The river is out over the meadows. It starts as bare silver, and the `flood-` pieces deepen it.
shown: ground
from: 04-storm
until: 05-depth
depth: 166
draw:
  - {wash: M -80 214 R 200 206 460 208 720 214 860 204 L 1000 260 1260 352 V 400 H -80 Z, colour: indigo with viridian 0.35, into: slate with olive 0.45, load: 0.95, fade: 0.8, toward: 0, rough: 6, wet: 0.5, edge: 0, grain: 0.3, ink: 0, pencil: 0}
  - {foliage: [t(420 480 770 810 850), t(214 218 222 262 276), 40, t(7 6 6 14 12)], count: 5, dab: 5, loose: 0.6, colour: sienna with slate 0.5, into: dusk with viridian 0.4, load: 0.7, reserve: 0.85, wet: 0.4, pencil: 0}
  - {wash: M 1180 170 R 1100 163 1000 164 984 172 924 176 926 187 880 194 866 206 892 216 872 230 904 248 960 266 1040 286 1130 326 L 1200 380 H 1690 V 230 R 1480 214 1350 198 1320 184 1260 174 Z, colour: cerulean with stone 0.5, into: slate with cerulean 0.5, load: 0.5, fade: 1.45, toward: 35, rough: 4, wet: 0.2, edge: 0.3, dry: 0.05, grain: 0.3, ink: 0, pencil: 0}
  - {glow: [1020, 190, 150, 22], colour: cream, load: 0.4, reserve: 0.8}
  - {stroke: [-60..-20, 0, 20..70, 0], count: 22, at: [t(980 1260) + -90..90, t(180 320)], width: t(2 5), belly: 1, colour: slate with cobalt 0.3, load: 0.25, reserve: 0, dry: 0.2, pencil: 0}
  - {wash: M 1240 290 R 1340 250 1400 214 1690 226 1690 380 1240 380 Z, colour: slate, into: indigo, load: 0.35, fade: 2.4, toward: 0, reserve: 0, wet: 0.8, rough: 14, pencil: 0}
  - {foliage: [t(1000 1340) + -70..70, t(226 340), 30..80, 1..2], count: 16, dab: 6, brush: lift, reserve: 0.75, dry: 0.35}
  # Spits of meadow break the shore.
  - {stroke: [t(860 850 900 1200 1290), t(199 222 181 176 196), t(950 910 1010 1330 1400), t(197 226 178 183 204)], count: 5, width: t(6 7 5 6 8), belly: 1, colour: slate with pine 0.35, into: dusk with slate 0.5, load: 0.85, reserve: 0.9, rough: 3, wet: 0.2, pencil: 0}
  - {stroke: [t(800 830), t(212 240), t(880 900), t(211 242)], count: 2, width: 4, belly: 1, colour: cerulean with stone 0.5, load: 0.5, reserve: 0.95, rough: 2, pencil: 0}
