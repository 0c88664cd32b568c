id: cart-track
name: The Cart Track
note: One old road, in no hurry. They keep to it, and you plant the verges.
page:
  title: Second class
  body: |
    Lura found you at first light, asleep against the lantern post. She says they have always been about. They had the labels off Odile’s jam, and the middle of a sermon, which nobody reported.

    A snail was going home along the wall, rosemary blue, with a yellow patch where you had been generous. It had the corner of an envelope in its mouth and seemed to have forgotten what for.

    “That’s got a stamp on,” she said, and took it off him, and delivered it.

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
  - - {pest: booklouse, count: 10, every: 2, health: 15, bounty: 3}
  - - {pest: silverfish, count: 10, every: 2, health: 20, bounty: 3}
  - - {pest: snail, count: 5, every: 4, health: 65, bounty: 6}
    - {pest: booklouse, count: 10, every: 0.5, health: 12, bounty: 1, after: 18}
  - - {pest: moth, count: 8, every: 2.5, health: 32, bounty: 4}
    - {pest: silverfish, count: 6, every: 1.5, health: 29, bounty: 3, after: 16}
  - - {pest: booklouse, count: 16, every: 0.35, health: 18, bounty: 1}
    - {pest: booklouse, count: 16, every: 0.35, health: 18, bounty: 1, after: 14}
    - {pest: snail, count: 3, every: 4, health: 95, bounty: 6, after: 20}
  - - {pest: snail, count: 8, every: 3, health: 120, bounty: 6}
    - {pest: silverfish, count: 8, every: 1.2, health: 45, bounty: 3, after: 24}
  - - {pest: moth, count: 12, every: 2, health: 55, bounty: 4}
    - {pest: booklouse, count: 20, every: 0.35, health: 28, bounty: 1, after: 18}
  - - {pest: silverfish, count: 10, every: 0.8, health: 65, bounty: 3}
    - {pest: silverfish, count: 10, every: 0.8, health: 65, bounty: 3, after: 14}
    - {pest: silverfish, count: 6, every: 0.5, health: 65, bounty: 3, after: 28}
  - - {pest: snail, count: 1, every: 1, health: 1300, bounty: 30}
    - {pest: snail, count: 5, every: 3, health: 220, bounty: 6, after: 5}
    - {pest: booklouse, count: 24, every: 0.3, health: 40, bounty: 1, after: 22}
  - - {pest: moth, count: 12, every: 1.5, health: 95, bounty: 4}
    - {pest: silverfish, count: 14, every: 1, health: 100, bounty: 3, after: 18}
  - - {pest: snail, count: 8, every: 2.5, health: 320, bounty: 6}
    - {pest: booklouse, count: 24, every: 0.3, health: 60, bounty: 1, after: 12}
    - {pest: booklouse, count: 24, every: 0.3, health: 60, bounty: 1, after: 30}
  - - {pest: snail, count: 2, every: 8, health: 1600, bounty: 30}
    - {pest: booklouse, count: 30, every: 0.3, health: 70, bounty: 1, after: 14}
    - {pest: moth, count: 12, every: 1.5, health: 130, bounty: 4, after: 22}
    - {pest: silverfish, count: 14, every: 0.8, health: 145, bounty: 3, after: 34}
