id: drying-green
name: The Drying Green
note: No road at all. They take the shortest way, and your planting decides what that is.
page:
  title: Washday
  body: |
    Four stone posts and no line. You had been ducking it all night anyway.

    By morning the moths had settled in a row on nothing, at the height of your raised arms, to dry their new colours. You went along underneath with the lantern. Large, large, middling, large, the way a wash goes out. At the far end the row dipped, where somebody once tied the line lower so as to be helped, and there all the small ones were sitting together.

    You had two pegs in your mouth. You have kept them.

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
  - - {pest: booklouse, count: 12, every: 2, health: 15, bounty: 3}
  - - {pest: snail, count: 6, every: 4, health: 55, bounty: 6}
  - - {pest: silverfish, count: 14, every: 1.8, health: 24, bounty: 3}
  - - {pest: booklouse, count: 18, every: 0.35, health: 15, bounty: 1}
    - {pest: booklouse, count: 18, every: 0.35, health: 15, bounty: 1, after: 12}
    - {pest: snail, count: 3, every: 4, health: 85, bounty: 6, after: 18}
  - - {pest: moth, count: 12, every: 2.2, health: 40, bounty: 4}
    - {pest: silverfish, count: 6, every: 1.2, health: 40, bounty: 3, after: 22}
  - - {pest: snail, count: 9, every: 2.6, health: 140, bounty: 6}
    - {pest: booklouse, count: 16, every: 0.3, health: 25, bounty: 1, after: 24}
  - - {pest: silverfish, count: 10, every: 0.7, health: 65, bounty: 3}
    - {pest: silverfish, count: 10, every: 0.7, health: 65, bounty: 3, after: 14}
    - {pest: moth, count: 6, every: 2, health: 60, bounty: 4, after: 22}
  - - {pest: snail, count: 1, every: 1, health: 1300, bounty: 30}
    - {pest: booklouse, count: 20, every: 0.3, health: 40, bounty: 1, after: 10}
    - {pest: booklouse, count: 20, every: 0.3, health: 40, bounty: 1, after: 26}
  - - {pest: moth, count: 10, every: 1.5, health: 85, bounty: 4}
    - {pest: moth, count: 10, every: 1.5, health: 85, bounty: 4, after: 22}
  - - {pest: snail, count: 10, every: 2, health: 320, bounty: 6}
    - {pest: silverfish, count: 14, every: 0.9, health: 120, bounty: 3, after: 24}
  - - {pest: booklouse, count: 26, every: 0.25, health: 70, bounty: 1}
    - {pest: booklouse, count: 26, every: 0.25, health: 70, bounty: 1, after: 14}
    - {pest: booklouse, count: 26, every: 0.25, health: 70, bounty: 1, after: 28}
  - - {pest: silverfish, count: 20, every: 0.9, health: 170, bounty: 3}
    - {pest: moth, count: 12, every: 1.5, health: 135, bounty: 4, after: 18}
  - - {pest: snail, count: 3, every: 7, health: 2200, bounty: 30}
    - {pest: booklouse, count: 30, every: 0.3, health: 100, bounty: 1, after: 16}
    - {pest: moth, count: 12, every: 1.4, health: 155, bounty: 4, after: 24}
    - {pest: silverfish, count: 16, every: 0.7, health: 200, bounty: 3, after: 36}
