cup: honeysuckle

classes: []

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
