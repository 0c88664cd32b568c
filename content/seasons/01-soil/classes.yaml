cup: rosemary

classes:
  - id: first-steps
    judged: most
    tray:
      - x x x x
      - x . . .
      - x . . x
      - x x x x
    hand: {rosemary: 1, yarrow: 1, winter-rose: 2}

open:
  grades:
    - {plots: 6, planted: 1, seedlings: 4, kinds: 2}
    - {plots: 8, planted: 1, seedlings: 5, kinds: 3}
    - {plots: 9, planted: 2, seedlings: 7, kinds: 3}
  patterns:
    - species: [rosemary, yarrow, winter-rose]
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
