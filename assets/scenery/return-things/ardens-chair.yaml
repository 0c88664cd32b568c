# Her wing chair, drawn up to the window.
page: 07-return
at: [1334, 514]
depth: 210
spreads: [150, 170]
draw:
  - {wash: M -44 0 L -46 -120 Q -30 -126 -22 -136 Q 0 -148 22 -136 Q 30 -126 46 -120 L 44 0 Z, ink: 0.35, colour: sap with bottle 0.4, into: bottle, load: 0.95, rough: 0.7, shade: 9}
  - {oval: [0, 0, 2, 2], ink: 0, colour: bottle, load: 1.3, count: 7, at: [t(-28 28), odd(-104 -80)]}
  - {wash: M -42 -122 Q -68 -128 -64 -96 Q -62 -74 -50 -62 L -52 -30 -38 -30 Z, ink: 0.35, colour: lime with sap 0.6, into: bottle, load: 0.85, rough: 0.7, shade: 3, stretch: [1, 1]}
  - {wash: M -58 0 V -20 Q -70 -38 -52 -42 Q -34 -40 -36 -22 V 0 Z, ink: 0.35, colour: lime with sap 0.6, into: bottle, load: 0.9, rough: 0.7, shade: 3, stretch: [1, 1]}
  - {wash: M -42 -122 Q -68 -128 -64 -96 Q -62 -74 -50 -62 L -52 -30 -38 -30 Z, ink: 0.35, colour: lime with sap 0.6, into: bottle, load: 0.85, rough: 0.7, shade: 3, stretch: [-1, 1]}
  - {wash: M -58 0 V -20 Q -70 -38 -52 -42 Q -34 -40 -36 -22 V 0 Z, ink: 0.35, colour: lime with sap 0.6, into: bottle, load: 0.9, rough: 0.7, shade: 3, stretch: [-1, 1]}
  - {wash: M -20 -137 Q 0 -147 20 -137 L 20 -120 13 -116 7 -120 0 -115 -7 -120 -13 -116 -20 -120 Z, ink: 0.15, colour: cream, load: 0.5, rough: 0.8}
  - {oval: [0, 0, 1.4, 1.4], ink: 0, colour: sap, load: 1, count: 5, at: [t(-14 14), -126]}
