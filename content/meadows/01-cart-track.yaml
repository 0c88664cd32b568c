id: cart-track
oil: {to_start: 70, each_wave: 10, most_from_jar: 40}

# . ground   = road   T thicket   O stone   ~ water   E entrance   L lantern
map:
  - "..TTTTTT.........TTT...."
  - ".......T..TTTT.......TT."
  - "E======................."
  - "......=....======......."
  - ".TT...=....=....=..T...."
  - "......=....=....=..T...."
  - "...====....=....=.....L."
  - "...=.......=..===.....=."
  - "...=...O...=..=.......=."
  - "T..=.......=..=....O..=."
  - "T..=========..=.......=."
  - "T.............=========."
  - "........................"
  - "....TTTTTT.....~~~~TTT.."

# Times are in seconds. `after` counts from the start of the wave.
waves:
  - - {pest: booklouse, count: 12, every: 2.5, health: 15, bounty: 3}
  - - {pest: silverfish, count: 12, every: 2.8, health: 20, bounty: 3}
  - - {pest: snail, count: 5, every: 5, health: 60, bounty: 6}
    - {pest: booklouse, count: 10, every: 0.5, health: 11, bounty: 1, after: 26}
  - - {pest: moth, count: 3, every: 5, health: 26, bounty: 8}
    - {pest: silverfish, count: 10, every: 1.8, health: 29, bounty: 3, after: 22}
  - - {pest: booklouse, count: 16, every: 0.35, health: 18, bounty: 1}
    - {pest: booklouse, count: 16, every: 0.35, health: 18, bounty: 1, after: 18}
    - {pest: snail, count: 3, every: 4, health: 95, bounty: 6, after: 28}
  - - {pest: snail, count: 8, every: 3.5, health: 120, bounty: 6}
    - {pest: silverfish, count: 8, every: 1.2, health: 45, bounty: 3, after: 36}
  - - {pest: moth, count: 9, every: 3.5, health: 40, bounty: 5}
    - {pest: booklouse, count: 20, every: 0.35, health: 28, bounty: 1, after: 34}
  - - {pest: silverfish, count: 10, every: 0.8, health: 70, bounty: 3}
    - {pest: silverfish, count: 10, every: 0.8, health: 70, bounty: 3, after: 18}
    - {pest: silverfish, count: 8, every: 0.5, health: 70, bounty: 3, after: 40}
  - - {pest: snail, count: 1, every: 1, health: 1500, bounty: 30}
    - {pest: snail, count: 5, every: 3, health: 260, bounty: 6, after: 6}
    - {pest: booklouse, count: 24, every: 0.3, health: 45, bounty: 1, after: 36}
  - - {pest: moth, count: 12, every: 2, health: 125, bounty: 4}
    - {pest: silverfish, count: 14, every: 1.2, health: 200, bounty: 3, after: 36}
  - - {pest: snail, count: 8, every: 3, health: 520, bounty: 6}
    - {pest: booklouse, count: 24, every: 0.3, health: 190, bounty: 1, after: 20}
    - {pest: booklouse, count: 24, every: 0.3, health: 190, bounty: 1, after: 40}
  - - {pest: snail, count: 2, every: 8, health: 1900, bounty: 30}
    - {pest: booklouse, count: 30, every: 0.3, health: 250, bounty: 1, after: 18}
    - {pest: moth, count: 12, every: 1.8, health: 190, bounty: 4, after: 30}
    - {pest: silverfish, count: 16, every: 0.7, health: 360, bounty: 3, after: 48}
