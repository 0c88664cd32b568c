# Mist on the water, in front of all that is far.
page: 01-soil
shown: ground
depth: 48
draw:
  - {glow: [925, 440, 110, 70], colour: cobalt with cream 0.4, load: 0.24, reserve: 0.5}
  - {glow: [t(1000 1330), t(474 440), 130, t(10 16)], count: 2, colour: white, reserve: 0.6}
