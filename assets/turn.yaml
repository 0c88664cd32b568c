# What every turn of the season is made of. Each season's own part is in seasons/.

# The old colour drains to here, and the new wells up from it.
heart: [790, 660]

# Petals go once round the garden, and leave over the river.
wind: M 420 560 R 760 560 1100 500 1270 350 1130 190 800 130 520 190 470 330 720 400 1080 300 1420 120 1820 -120

parts:
  thread:
    - {trace: 1.5, tip: 0.25, colour: gamboge with cream 0.4, into: white, load: 0.7, reserve: 1, pencil: 0}

# What is left in each plot while the colour is gone. The origin is where the plant stood.
roots:
  - draw:
      - {glow: [0, 6, 96, 44], colour: amber with gamboge 0.5, into: sienna, load: 0.75, reserve: 0.55}
      - stretch: [1, 0.52]
        with:
          - count: 7
            stem: 70..125
            lean: t(62 298) + -14..14
            curl: -70..70
            with:
              - {trace: 7, tip: 0.2, colour: sienna, into: amber, load: 0.55, reserve: 0, wet: 0.5}
              - {trace: 3.6, tip: 0.2, colour: gamboge, into: cream, load: 0.8, reserve: 1, rough: 1}
              - count: 4
                on: t(0.25 0.85)
                stem: t(52 24) * 0.7..1.2
                lean: odd(-1 1) * 30..60
                curl: -70..70
                with:
                  - {use: thread}
                  - {count: 2, on: t(0.35 0.7), stem: 9..20, lean: odd(-45 45), curl: -60..60, with: [{use: thread}]}
      - {glow: [0, 0, 20, 11], colour: white, into: gamboge, load: 0.5, reserve: 1}
