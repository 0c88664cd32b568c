# Mist on the water, in front of all that is far.
page: 01-soil
shown: ground
depth: 48
draw:
  - {glow: [930, 452, 120, 50], colour: cobalt with cream 0.4, load: 0.2, reserve: 0.34}
  - {glow: [t(1000 1330 1480), t(474 440 420), 130, t(10 16 40)], count: 3, colour: white, reserve: 0.6}
