cup: rosemary

classes:
  # A rose goes behind each yarrow, and one rosemary between the roses brings bees to both.
  - id: three-seedlings
    judged: most
    tray:
      - x . x x
      - . . . x
      - yarrow . yarrow x
      - x x x x
    hand: {rosemary: 1, winter-rose: 2}
    oakes:
      - x winter-rose x x
      - winter-rose . . x
      - yarrow rosemary yarrow x
      - x x x x

  # Only one of the rich plots has room for a yarrow in front and a rosemary at the side.
  - id: specimen-rose
    judged: {finest: winter-rose}
    tray:
      - x .* x x
      - x . .* .
      - x . . x
      - rosemary .* . x
    hand: {rosemary: 1, yarrow: 1, winter-rose: 1}
    oakes:
      - x .* x x
      - x . .* .
      - x . . x
      - rosemary winter-rose* yarrow x

  # Twelve are wanted, and a seedling adds ten or more unless its shade takes some away: shade both rosemaries.
  - id: sixty-five
    judged: {exactly: 65}
    tray:
      - rosemary* winter-rose x rosemary*
      - . . . .
      - x . . x
      - x x x x
    hand: {rosemary: 1, yarrow: 2, winter-rose: 1}
    oakes:
      - rosemary* winter-rose x rosemary*
      - . . . winter-rose
      - x . . x
      - x x x x

  # The Society’s rosemaries have bees to spare: find where a rose and its yarrow each stand beside one.
  - id: economy
    judged: {fewest: 100}
    tray:
      - x . . x
      - . . rosemary .
      - rosemary . . winter-rose
      - x x x x
    hand: {rosemary: 1, yarrow: 2, winter-rose: 2}
    oakes:
      - x rosemary winter-rose x
      - . . rosemary .
      - rosemary yarrow yarrow winter-rose
      - x x x x

  # Roses can do without bees and yarrows cannot, so the rosemary goes between the yarrows, in rich soil.
  - id: evenly-matched
    judged: weakest
    tray:
      - x . . x
      - . . winter-rose .
      - . .* . .*
      - x . . x
    hand: {rosemary: 1, yarrow: 2, winter-rose: 2}
    oakes:
      - x . . x
      - winter-rose rosemary winter-rose .
      - yarrow .* yarrow winter-rose*
      - x . . x

  # Spend the Society’s shade on more yarrows, which carry it back to the rich plots.
  - id: spring-border
    judged: most
    tray:
      - .* . .* x
      - . x . x
      - yarrow . yarrow x
      - . . . x
    hand: {rosemary: 2, yarrow: 2, winter-rose: 3}
    oakes:
      - yarrow* rosemary yarrow* x
      - winter-rose x winter-rose x
      - yarrow rosemary yarrow x
      - . winter-rose . x

open:
  grades:
    - {plots: 6, planted: 1, seedlings: 4, kinds: 2}
    - {plots: 8, planted: 1, seedlings: 5, kinds: 3}
    - {plots: 9, planted: 2, seedlings: 7, kinds: 3}
  patterns:
    - species: [rosemary, yarrow, winter-rose]
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
