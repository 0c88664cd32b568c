cup: foxglove

classes:
  # A rosemary loses little in the shade, and from there it brings bees to two foxgloves.
  - id: foxgloves
    judged: most
    tray:
      - x x x x
      - . . . x
      - . foxglove . x
      - x . x x
    hand: {foxglove: 2, rosemary: 1}
    oakes:
      - x x x x
      - rosemary foxglove foxglove x
      - . foxglove . x
      - x . x x

  # Three foxgloves are only one kind of company, so four different neighbours beat the rich plot.
  - id: honesty-in-company
    judged: {finest: honesty}
    tray:
      - x foxglove x x
      - foxglove .* . .
      - x foxglove . .
      - x x . x
    hand: {honesty: 1, rosemary: 1, yarrow: 1, winter-rose: 1}
    oakes:
      - x foxglove x x
      - foxglove honesty* winter-rose rosemary
      - x foxglove yarrow .
      - x x . x

  # A rosemary can work a row, so keep the thyme for the bed that runs from front to back.
  - id: the-narrow-bed
    judged: most
    tray:
      - x . . .
      - foxglove x foxglove x
      - . x .* x
      - . x foxglove x
    hand: {foxglove: 2, rosemary: 1, thyme: 1}
    oakes:
      - x foxglove thyme foxglove
      - foxglove x foxglove x
      - rosemary x .* x
      - . x foxglove x

  # Harebells help everyone but themselves: seat both by the thyme, and the foxgloves by them.
  - id: harebells
    judged: weakest
    tray:
      - x . . x
      - thyme . . .
      - . . . .
      - x x x x
    hand: {foxglove: 3, harebell: 2, forget-me-not: 1}
    oakes:
      - x . harebell x
      - thyme foxglove foxglove .
      - forget-me-not harebell foxglove .
      - x x x x

  # Factors multiply, so heap rich soil, shade, bees and harebell on one forget-me-not and keep the other.
  - id: one-good-plant
    judged: {fewest: 250}
    tray:
      - x . honesty x
      - foxglove . . .
      - . . .* .
      - x . .* x
    hand: {foxglove: 1, thyme: 1, harebell: 1, forget-me-not: 2}
    oakes:
      - x . honesty x
      - foxglove . foxglove .
      - . harebell forget-me-not* .
      - x thyme forget-me-not* x

  # The harebell gains nothing from the rich plot and must have it, since three honesties stand round it.
  - id: grand-display
    judged: most
    tray:
      - forget-me-not honesty . harebell
      - honesty .* . .
      - . honesty . .
      - thyme . . forget-me-not
    hand: {foxglove: 5, thyme: 1, harebell: 1, forget-me-not: 2}
    oakes:
      - forget-me-not honesty foxglove harebell
      - honesty forget-me-not* thyme foxglove
      - foxglove honesty forget-me-not foxglove
      - thyme harebell foxglove forget-me-not

open:
  grades:
    - {plots: 6, planted: 1, seedlings: 4, kinds: 2}
    - {plots: 8, planted: 1, seedlings: 5, kinds: 3}
    - {plots: 9, planted: 2, seedlings: 7, kinds: 3}
  patterns:
    - species: [foxglove, honesty, thyme, forget-me-not]
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
    - species: [foxglove, honesty, harebell, rosemary]
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
    - species: [foxglove, thyme, harebell, forget-me-not, winter-rose]
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
