id: water-meadow
oil: {to_start: 140, each_wave: 18, most_from_jar: 80}

# . ground   = road   T thicket   O stone   ~ water   E entrance   L lantern
map:
  - "TTT....TTTTTTTT....TTTTT"
  - "T........TT..........TTT"
  - "E......................T"
  - "..............O........."
  - "...~~..................."
  - "~~~~~~.................."
  - "~~~~~~~...............L."
  - "~~~~~..................."
  - "..~~......O............."
  - "..................~~...."
  - ".................~~~~..T"
  - "E...............~~~~~~~~"
  - "T.......~~~...~~~~~~~~~~"
  - "TTT..~~~~~~~~~~~~~~~~~~~"

# Times are in seconds. `after` counts from the start of the wave.
waves:
  - - {pest: booklouse, count: 14, every: 1.8, health: 15, bounty: 3}
  - - {pest: silverfish, count: 14, every: 1.8, health: 20, bounty: 3}
  - - {pest: snail, count: 8, every: 3, health: 65, bounty: 6}
  - - {pest: moth, count: 10, every: 2.2, health: 28, bounty: 4}
    - {pest: booklouse, count: 16, every: 0.3, health: 15, bounty: 1, after: 20}
  - - {pest: booklouse, count: 22, every: 0.25, health: 21, bounty: 1}
    - {pest: booklouse, count: 22, every: 0.25, health: 21, bounty: 1, after: 14}
    - {pest: silverfish, count: 6, every: 1, health: 40, bounty: 3, after: 26}
  - - {pest: snail, count: 10, every: 2, health: 150, bounty: 6}
    - {pest: silverfish, count: 10, every: 1, health: 55, bounty: 3, after: 24}
  - - {pest: moth, count: 16, every: 1.8, health: 55, bounty: 4}
  - - {pest: snail, count: 2, every: 1, health: 980, bounty: 25}
    - {pest: booklouse, count: 30, every: 0.25, health: 45, bounty: 1, after: 22}
  - - {pest: silverfish, count: 12, every: 0.5, health: 115, bounty: 3}
    - {pest: silverfish, count: 12, every: 0.5, health: 115, bounty: 3, after: 14}
    - {pest: moth, count: 8, every: 1.5, health: 75, bounty: 4, after: 24}
  - - {pest: snail, count: 16, every: 1.2, health: 390, bounty: 6}
    - {pest: booklouse, count: 24, every: 0.25, health: 70, bounty: 1, after: 26}
  - - {pest: moth, count: 12, every: 1.2, health: 105, bounty: 4}
    - {pest: moth, count: 10, every: 1, health: 105, bounty: 4, after: 24}
  - - {pest: booklouse, count: 32, every: 0.2, health: 110, bounty: 1}
    - {pest: booklouse, count: 32, every: 0.2, health: 110, bounty: 1, after: 14}
    - {pest: booklouse, count: 32, every: 0.2, health: 110, bounty: 1, after: 28}
  - - {pest: snail, count: 14, every: 1.2, health: 710, bounty: 6}
    - {pest: silverfish, count: 20, every: 0.7, health: 260, bounty: 3, after: 24}
  - - {pest: moth, count: 14, every: 1.2, health: 160, bounty: 4}
    - {pest: silverfish, count: 14, every: 0.6, health: 310, bounty: 3, after: 14}
    - {pest: booklouse, count: 30, every: 0.2, health: 155, bounty: 1, after: 28}
  - - {pest: snail, count: 4, every: 5, health: 3100, bounty: 30}
    - {pest: booklouse, count: 40, every: 0.2, health: 185, bounty: 1, after: 18}
    - {pest: moth, count: 14, every: 1.2, health: 185, bounty: 4, after: 30}
    - {pest: silverfish, count: 20, every: 0.6, health: 370, bounty: 3, after: 42}
