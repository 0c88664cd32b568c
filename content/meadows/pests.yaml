# Speeds are in cells a second. Health and bounty are in each meadow's waves.
snail:
  name: Snail
  note: Slow, and takes a great deal of painting. Light dabs run off the shell.
  inspection: "[[icon:paint]] {painted} of {health} [[icon:speed]] speed {speed} [[icon:shell]] sheds {shell} a hit [[icon:oil]] {bounty} oil"
  speed: 0.9
  radius: 0.36
  shell: 6

silverfish:
  name: Silverfish
  note: Past you before you have wet the brush, unless something slows it.
  inspection: "[[icon:paint]] {painted} of {health} [[icon:speed]] speed {speed} [[icon:oil]] {bounty} oil"
  speed: 2.6
  radius: 0.28

booklouse:
  name: Booklouse
  note: Very small, and has brought everyone. One splash does for several.
  inspection: "[[icon:paint]] {painted} of {health} [[icon:speed]] speed {speed} [[icon:oil]] {bounty} oil"
  speed: 1.5
  radius: 0.2

moth:
  name: Moth
  note: Flies straight at the lantern, over everything you have arranged.
  inspection: "[[icon:paint]] {painted} of {health} [[icon:wing]] speed {speed} [[icon:oil]] {bounty} oil"
  speed: 1.2
  radius: 0.34
  flies: true
