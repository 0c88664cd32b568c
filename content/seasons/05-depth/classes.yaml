cup: comfrey

classes:
  # The comfrey gives up its chalk to stand on the loam, and lends that to both deep parsnips.
  - id: long-roots
    judged: most
    tray:
      - . x x x
      - x . . .
      - x . . x
      - x . x x
    hand: {comfrey: 1, parsnip: 2}
    rules: {diggings: {depth: [[2, 0, 0, 0], [0, 1, 4, 1], [0, 4, 0, 0], [0, 1, 0, 0]]}}
    oakes:
      - . x x x
      - x . parsnip comfrey
      - x parsnip . x
      - x . x x

  # All the clay is in line with the Society's bryony, so stand clear of it and have a comfrey bring the clay over.
  - id: single-bryony
    judged: {finest: bryony}
    tray:
      - x x x bryony
      - x x . .
      - . . . .
      - . bryony x .
    hand: {bryony: 1, comfrey: 1, parsnip: 1, thyme: 1}
    rules: {diggings: {depth: [[0, 0, 0, 0], [0, 0, 0, 1], [1, 0, 0, 2], [3, 0, 0, 1]]}}
    oakes:
      - x x x bryony
      - x x . comfrey
      - . . thyme bryony
      - . bryony x parsnip

  # Lone plants and crowded pairs all make twenties, so the odd ten needs one bare bryony crowding two on clay.
  - id: coal-fund
    judged: {exactly: 130}
    tray:
      - . . x x
      - . x . x
      - x . x .
      - . x . .
    hand: {bryony: 4}
    rules: {diggings: {depth: [[1, 2, 0, 0], [0, 0, 4, 0], [0, 0, 0, 2], [1, 0, 0, 1]]}}
    oakes:
      - . bryony x x
      - bryony x bryony x
      - x . x bryony
      - . x . .

  # The comfrey that lends loam to the Society's parsnip needs a second comfrey beside it, to lend it chalk.
  - id: nothing-left-out
    judged: weakest
    tray:
      - x . . x
      - . . . .
      - . parsnip . .
      - x . . x
    hand: {parsnip: 4, comfrey: 2}
    rules: {diggings: {depth: [[0, 2, 3, 0], [2, 1, 4, 4], [1, 2, 3, 1], [0, 1, 1, 0]]}}
    oakes:
      - x parsnip . x
      - parsnip . . parsnip
      - comfrey parsnip parsnip .
      - x comfrey . x

  # The deepest plot has both chalk and clay, so one comfrey there feeds the Society's comfrey and both bryony at once.
  - id: short-measure
    judged: {fewest: 210}
    tray:
      - x x . .
      - x comfrey . .
      - . . comfrey x
      - . . x x
    hand: {parsnip: 2, comfrey: 2, bryony: 2}
    rules: {diggings: {depth: [[0, 0, 1, 3], [0, 0, 4, 0], [0, 0, 0, 0], [3, 0, 0, 0]]}}
    oakes:
      - x x comfrey parsnip
      - x comfrey bryony .
      - . . comfrey x
      - bryony comfrey x x

  # Three bryony on the three clay plots leave no line for the fourth, so all the clay goes to comfrey and all four stand beside it.
  - id: round-the-hole
    judged: most
    tray:
      - . . . .
      - . x x .
      - . x x .
      - . . . .
    hand: {bryony: 4, comfrey: 3}
    rules: {diggings: {depth: [[0, 2, 1, 2], [1, 0, 0, 1], [0, 0, 0, 2], [3, 1, 0, 1]]}}
    oakes:
      - . bryony comfrey .
      - bryony x x comfrey
      - . x x bryony
      - bryony comfrey . .

open:
  grades:
    - {plots: 6, planted: 1, seedlings: 4, kinds: 2}
    - {plots: 8, planted: 1, seedlings: 5, kinds: 3}
    - {plots: 9, planted: 1, seedlings: 6, kinds: 3}
  patterns:
    - species: [parsnip, comfrey, bryony]
      rules: {diggings: {depth: [[1, 2, 1, 0], [0, 1, 1, 2], [1, 0, 2, 2], [3, 1, 0, 1]]}}
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
    - species: [parsnip, comfrey, bryony]
      rules: {diggings: {depth: [[0, 2, 0, 1], [2, 0, 4, 0], [0, 1, 0, 2], [1, 0, 3, 0]]}}
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
    - species: [parsnip, comfrey, bryony]
      rules: {diggings: {depth: [[3, 0, 1, 1], [1, 1, 0, 0], [0, 2, 1, 3], [4, 0, 0, 2]]}}
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
