cup: sweet-violet

classes: []

open:
  grades:
    - {plots: 6, planted: 0, seedlings: 4, kinds: 2}
    - {plots: 7, planted: 0, seedlings: 6, kinds: 3}
    - {plots: 8, planted: 0, seedlings: 7, kinds: 4}
  patterns:
    - species: [winter-aconite, sweet-violet, snowdrop, thyme]
      rules: {round: {path: [1, 5, 9, 10, 6, 2]}}
      tray: ["? . . ?", "? . . ?", "? . . ?", "? ? ? ?"]
    - species: [winter-aconite, sweet-violet, snowdrop, rosemary]
      rules: {round: {path: [0, 4, 5, 9, 10, 6, 7, 3]}}
      tray: [". ? ? .", "? . . ?", "? . . ?", "? ? ? ?"]
    - species: [winter-aconite, sweet-violet, snowdrop, yarrow]
      rules: {round: {path: [3, 7, 6, 10, 9, 8, 4, 5, 1]}}
      tray: ["? . ? .", "? . . .", "? ? . ?", "? ? ? ?"]
