cup: foxglove

classes: []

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
