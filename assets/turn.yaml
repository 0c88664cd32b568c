# What every turn of the season is made of. Each season's own part is in seasons/.

# The old colour drains to here, and the new wells up from it.
heart: [790, 660]

# Petals sweep the bed, go once round the garden, and leave over the river.
wind: M 330 640 R 700 660 1080 600 1290 420 1170 210 820 110 480 150 370 320 600 440 1000 380 1380 190 1840 -110

parts:
  # A root along a spine: a dark stain, and the light that runs in it.
  root:
    - {trace: 13, tip: 0.3, colour: indigo, load: 0.4, reserve: 0, wet: 0.7}
    - {trace: 5.2, tip: 0.3, colour: amber, into: gamboge, load: 1.15, reserve: 1, rough: 1.6}
    - {trace: 1.7, tip: 0.3, colour: white, into: cream, load: 0.4, reserve: 0.9}
  hairs:
    - count: 4
      on: t(0.2 0.88)
      stem: t(44 22) * 0.6..1.2
      lean: odd(-1 1) * 25..55
      curl: odd(1 -1) * 20..110
      with:
        - {trace: 2.4, tip: 0.25, colour: gamboge, into: cream, load: 1, reserve: 1}
        - {count: 2, on: t(0.35 0.7), stem: 8..19, lean: odd(-45 45), curl: -80..80, with: [{trace: 1.3, tip: 0.4, colour: cream, load: 0.7, reserve: 1}]}
  winding:
    - one_of:
        - {along: M 0 0 R 7 -18 -4 -40 6 -62 -3 -86, with: [{use: root}, {use: hairs}]}
        - {along: M 0 0 R -6 -22 6 -38 14 -58 6 -80, with: [{use: root}, {use: hairs}]}
        - {along: M 0 0 R 3 -16 -10 -34 -8 -56 -20 -76, with: [{use: root}, {use: hairs}]}

# What is left in each plot while the colour is gone. The origin is where the plant stood.
roots:
  - draw:
      - {glow: [0, 16, 120, 60], colour: indigo, into: dusk, load: 0.6}
      - {glow: [0, 4, 56, 30], colour: amber with gamboge 0.5, into: amber, load: 0.7, reserve: 0.6}
      - {stretch: [1, 0.66], with: [{use: winding, count: 5, turn: t(98 262) + -14..14, scale: t(1.05 0.8 0.9 0.8 1.05) * 0.8..1.15}]}
      - {glow: [0, 0, 15, 10], colour: white, into: gamboge, load: 0.5, reserve: 1}

# The great roots that join the plots to the heart, which is their origin.
taproots:
  - draw:
      - {along: M 0 0 R -40 -22 -70 -70 -130 -92 -190 -128, with: [{use: root}, {use: hairs}]}
      - {along: M 0 0 R 22 -34 14 -76 48 -104 150 -126, with: [{use: root}, {use: hairs}]}
      - {along: M 0 0 R 60 -14 130 -44 230 -50 300 -92 350 -124, with: [{use: root}, {use: hairs}]}
      - {along: M 0 0 R 70 22 150 12 220 36 310 34, with: [{use: root}, {use: hairs}]}
      - {along: M 0 0 R 36 44 100 70 170 118 272 142, with: [{use: root}, {use: hairs}]}
      - {along: M 0 0 R -14 46 -52 78 -84 122 -146 146, with: [{use: root}, {use: hairs}]}
      - {along: M 0 0 R -70 26 -150 40 -230 96 -350 140, with: [{use: root}, {use: hairs}]}
      - {along: M 0 0 R -60 -4 -130 -22 -200 4 -296 32, with: [{use: root}, {use: hairs}]}
      - {glow: [0, 0, 70, 44], colour: gamboge, into: amber, load: 0.8, reserve: 0.9}
      - {glow: [0, 0, 30, 19], colour: white, into: gamboge, load: 0.4, reserve: 1}
