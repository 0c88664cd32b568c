id: drying-green
oil: {to_start: 110, each_wave: 14, most_from_jar: 60}

# . ground   = road   T thicket   O stone   ~ water   E entrance   L lantern
map:
  - "TTTTTTTTTT....TTTTTTTTTT"
  - "TTTT.TT.........TT...TTT"
  - "TT....T..........T....TT"
  - "T..........O...........T"
  - "......O................."
  - "........................"
  - "E......................."
  - "......................L."
  - "........................"
  - ".................O......"
  - "T..........O...........T"
  - "TT....T...............TT"
  - "TTT..TT....T.....T...TTT"
  - "TTTTTTTTTTTTT..TTTTTTTTT"

# Times are in seconds. `after` counts from the start of the wave.
waves:
  - - {pest: booklouse, count: 14, every: 2, health: 15, bounty: 3}
  - - {pest: snail, count: 6, every: 4.5, health: 55, bounty: 6}
  - - {pest: silverfish, count: 14, every: 2, health: 24, bounty: 3}
  - - {pest: booklouse, count: 18, every: 0.35, health: 15, bounty: 1}
    - {pest: booklouse, count: 18, every: 0.35, health: 15, bounty: 1, after: 14}
    - {pest: snail, count: 3, every: 4, health: 85, bounty: 6, after: 22}
  - - {pest: moth, count: 11, every: 2.6, health: 35, bounty: 4}
    - {pest: silverfish, count: 8, every: 1.2, health: 40, bounty: 3, after: 28}
  - - {pest: snail, count: 9, every: 2.8, health: 145, bounty: 6}
    - {pest: booklouse, count: 16, every: 0.3, health: 26, bounty: 1, after: 30}
  - - {pest: silverfish, count: 10, every: 0.7, health: 70, bounty: 3}
    - {pest: silverfish, count: 10, every: 0.7, health: 70, bounty: 3, after: 16}
    - {pest: moth, count: 6, every: 2, health: 55, bounty: 4, after: 28}
  - - {pest: snail, count: 1, every: 1, health: 1400, bounty: 30}
    - {pest: booklouse, count: 20, every: 0.3, health: 45, bounty: 1, after: 12}
    - {pest: booklouse, count: 20, every: 0.3, health: 45, bounty: 1, after: 32}
  - - {pest: moth, count: 10, every: 1.5, health: 80, bounty: 4}
    - {pest: moth, count: 10, every: 1.5, health: 80, bounty: 4, after: 28}
  - - {pest: snail, count: 10, every: 2.4, health: 410, bounty: 6}
    - {pest: silverfish, count: 14, every: 0.9, health: 150, bounty: 3, after: 30}
  - - {pest: booklouse, count: 26, every: 0.25, health: 190, bounty: 1}
    - {pest: booklouse, count: 26, every: 0.25, health: 190, bounty: 1, after: 16}
    - {pest: booklouse, count: 26, every: 0.25, health: 190, bounty: 1, after: 32}
  - - {pest: silverfish, count: 20, every: 0.9, health: 360, bounty: 3}
    - {pest: moth, count: 12, every: 1.5, health: 190, bounty: 4, after: 26}
  - - {pest: snail, count: 3, every: 7, health: 2300, bounty: 30}
    - {pest: booklouse, count: 30, every: 0.3, health: 300, bounty: 1, after: 18}
    - {pest: moth, count: 12, every: 1.4, health: 220, bounty: 4, after: 30}
    - {pest: silverfish, count: 16, every: 0.7, health: 440, bounty: 3, after: 44}
