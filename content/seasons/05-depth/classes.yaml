cup: comfrey

classes: []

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
