cup: honeysuckle

classes:
  # Two young trees in line share one plot, but corner to corner they share two.
  - id: shade-lovers
    judged: most
    tray:
      - x x x x
      - x crab-apple . .
      - x . . .
      - x x . x
    hand: {hazel: 1, wood-sorrel: 2, honeysuckle: 1}
    rules: {trees: {rings: {crab-apple: 2, hazel: 2}}}
    oakes:
      - x x x x
      - x crab-apple wood-sorrel hazel
      - x honeysuckle . wood-sorrel
      - x x . x

  # Two crowns are no better than none to a honeysuckle, so leave bare the plots where they meet.
  - id: five-honeysuckles
    judged: weakest
    tray:
      - x crab-apple x .
      - x . . .
      - x . . .
      - x . x .
    hand: {rowan: 1, honeysuckle: 5}
    rules: {trees: {rings: {crab-apple: 5, rowan: 5}}}
    oakes:
      - x crab-apple x .
      - x honeysuckle honeysuckle honeysuckle
      - x honeysuckle rowan honeysuckle
      - x . x .

  # The crab-apple brings both the bees and the one crown, so forsake the rich plot under the rowan.
  - id: buttonhole
    judged: {finest: honeysuckle}
    tray:
      - rowan .* . wood-sorrel
      - x x x x
      - . . . .
      - x . . x
    hand: {crab-apple: 1, hazel: 1, honeysuckle: 1, wood-sorrel: 1}
    rules: {trees: {rings: {crab-apple: 2, hazel: 0, rowan: 2}}}
    oakes:
      - rowan honeysuckle* crab-apple wood-sorrel
      - x x x x
      - . . . .
      - x . . x

  # Two old trees side by side spoil each other, but darken all the Society’s sorrel with no other help.
  - id: picnic-place
    judged: {fewest: 160}
    tray:
      - .* wood-sorrel . .*
      - x . . x
      - . wood-sorrel wood-sorrel .
      - x . . x
    hand: {hazel: 1, rowan: 1, honeysuckle: 3}
    rules: {trees: {rings: {hazel: 5, rowan: 5}}}
    oakes:
      - rowan* wood-sorrel honeysuckle .*
      - x . . x
      - honeysuckle wood-sorrel wood-sorrel honeysuckle
      - x . hazel x

  # Keep every tree in the sun: the old two face each other over three sorrels, and the young hazel helps with the fourth.
  - id: woodland-glade
    judged: weakest
    tray:
      - x . x x
      - . . . .
      - x . . .
      - x . x x
    hand: {crab-apple: 1, hazel: 1, rowan: 1, wood-sorrel: 4}
    rules: {trees: {rings: {crab-apple: 5, hazel: 4, rowan: 5}}}
    oakes:
      - x . x x
      - crab-apple wood-sorrel wood-sorrel hazel
      - x wood-sorrel rowan wood-sorrel
      - x . x x

  # Give up the crab-apple: under both old crowns it is worth little, but its bees reach all four sorrels.
  - id: withy-wood
    judged: most
    tray:
      - . . x x
      - . . . x
      - x . . .
      - x x . .
    hand: {crab-apple: 1, hazel: 1, rowan: 1, wood-sorrel: 4}
    rules: {trees: {rings: {crab-apple: 2, hazel: 5, rowan: 5}}}
    oakes:
      - . . x x
      - crab-apple wood-sorrel hazel x
      - x wood-sorrel wood-sorrel wood-sorrel
      - x x rowan .

open:
  grades:
    - {plots: 6, planted: 0, seedlings: 4, kinds: 2}
    - {plots: 8, planted: 0, seedlings: 5, kinds: 3}
    - {plots: 9, planted: 0, seedlings: 6, kinds: 4}
  patterns:
    - species: [hazel, honeysuckle, wood-sorrel, thyme]
      rules: {trees: {rings: {crab-apple: 5, hazel: 2}}}
      tray: ["? ? ? ?", "? crab-apple . ?", "? ? ? ?", "? ? ? ?"]
    - species: [rowan, honeysuckle, wood-sorrel, crab-apple]
      rules: {trees: {rings: {crab-apple: 2, hazel: 5, rowan: 3}}}
      tray: ["? ? ? ?", "? ? ? ?", "? . hazel ?", "? ? ? ?"]
    - species: [hazel, honeysuckle, wood-sorrel, rosemary]
      rules: {trees: {rings: {rowan: 2, hazel: 6}}}
      tray: ["? ? ? ?", "? . rowan ?", "? ? ? ?", "? ? ? ?"]
