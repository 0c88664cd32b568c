# Rain walks down the valley in veils, and the shaft of sun crosses in front of it.
shown: ground
from: 04-storm
until: 05-depth
depth: 205
parts:
  veil:
    - {glow: [0, 70, 56, 130], turn: 18, colour: slate with dusk 0.4, load: 0.8, reserve: 0.75}
    - {stroke: [0, 0, -48, 150], count: 16, at: [t(-24 66) + -4..4, -20..20], scale: 0.7..1.2, width: 4..14, belly: 1, colour: indigo with slate 0.5, load: 0.08..0.18, reserve: 0, wet: 0.8, edge: 0, grain: 0.2, pencil: 0}
    - {stroke: [0, 0, -32, 100], count: 9, at: [-50..50, 30..100], width: 1..2.4, belly: 1, brush: lift, reserve: 0.25, dry: 0.1}
draw:
  - {use: veil, count: 4, at: [t(830 1150 1250 1380), t(50 46 60 70)], scale: t(0.75 0.7 1 1.25)}
  - {use: veil, at: [70, 140]}
  - {glow: [0, 0, 330, t(34 52 70)], count: 3, at: [t(470 600 720), t(100 166 232)], turn: 27, colour: cream with gamboge 0.35, load: 0.55, reserve: t(0.55 0.25 0.25)}
  - {stroke: [t(240 280 320 370), t(30 32 36 44), t(480 560 640 800), t(200 210 220 230)], count: 4, width: t(8 14 8 10), tip: 3, belly: 0.6, colour: cream with white 0.3, into: cream, load: 0.45, reserve: 0.3, wet: 0.8, edge: 0, grain: 0.1, pencil: 0}
  # Lifted at both ends, or so dark a wash would be a frame.
  - {glow: [t(-70 -70 1680 1680), t(110 320 170 340), 110, 130], count: 4, colour: white, reserve: 0.9}
