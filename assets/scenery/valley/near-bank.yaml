# The brow of the garden's own hill, and the lane that drops over it to the landing.
shown: ground
depth: 190
draw:
  - wash: M -80 306 R 200 300 460 316 660 312 820 300 930 306 1060 330 1250 350 1690 358 L 1690 440 H -80 Z
    colour: lime with cream 0.55
    into: sap with viridian 0.3
    load: 0.34
    fade: 1.1
    toward: 90
    reserve: 0.97
    rough: 8
    mingle: 0.4
    wet: 0.16
    dry: 0.2
    ink: 0
    pencil: 0
  - {foliage: [odd(640 1100) + -160..160, 344..376, 40..80, 3..6], count: 14, turn: 0..5, dab: 6, colour: sap or viridian, load: 0.14..0.26, reserve: 0, wet: 0.1..0.5, dry: 0.25, pencil: 0}
  - {wash: M 986 308 V 311 R 946 312 908 325 890 356 898 400 902 440 L 798 440 R 818 392 836 350 866 322 912 306 950 304 Z, colour: cream with ochre 0.4, into: ochre with rose 0.2, load: 0.4, mingle: 0.8, reserve: 0.95, rough: 4, wet: 0.1, dry: 0.16, ink: 0, pencil: 0}
  - {line: M 834 432 R 844 384 860 344 904 314 M 872 432 R 874 380 880 340, width: 2.4, belly: 1, brush: scumble, colour: sienna, dry: 0.5, load: 0.34, rough: 2}
  - {foliage: [t(790 820 852), t(334 322 312), t(24 20 14), t(15 11 7)], count: 3, dab: 5, loose: 0.6, colour: sap with lime 0.3, into: viridian with pine 0.4, load: 0.5, fade: 1.4, reserve: 0.85, wet: 0.25, pencil: 0.15}
  - {foliage: [t(826 856), t(348 326), 26, 3], count: 2, dab: 5, brush: shadow, load: 0.4, pencil: 0}
  # Hedges close over the lane where it turns in among the houses.
  - {foliage: [t(880 906 934), t(306 299 297), 17, t(7 6 5)], count: 3, dab: 4, loose: 0.5, colour: viridian with sap 0.4, into: viridian with dusk 0.3, load: 0.55, reserve: 0.8, wet: 0.25, pencil: 0.1}
  - {foliage: [t(944 966 990), t(321 315 314), t(13 16 16), t(5 8 10)], count: 3, dab: 4, loose: 0.5, colour: sap, into: viridian with pine 0.4, load: 0.55, fade: 1.3, reserve: 0.9, wet: 0.2, pencil: 0.1}
  # The apple tree's shadow reaches over the wall.
  - {foliage: [t(250 280), t(344 362), t(60 46), 9], count: 2, stretch: [2, 1], dab: 5, loose: 0.5, colour: viridian with cobalt 0.3, into: viridian, load: 0.26, reserve: 0, wet: 0.4, dry: 0.2, pencil: 0}
