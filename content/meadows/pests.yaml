# Speeds are in cells a second. Health and bounty are in each meadow's waves.
snail:
  speed: 0.9
  radius: 0.36
  shell: 6

silverfish:
  speed: 2.6
  radius: 0.28

booklouse:
  speed: 1.5
  radius: 0.2

moth:
  speed: 1.2
  radius: 0.34
  flies: true
