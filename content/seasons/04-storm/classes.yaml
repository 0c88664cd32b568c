cup: michaelmas-daisy

classes: []

open:
  grades:
    - {plots: 6, planted: 1, seedlings: 4, kinds: 2}
    - {plots: 8, planted: 1, seedlings: 5, kinds: 3}
    - {plots: 9, planted: 2, seedlings: 7, kinds: 3}
  patterns:
    - species: [teasel, michaelmas-daisy, reed, willowherb]
      rules: {wind: {from: back}}
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
    - species: [teasel, michaelmas-daisy, reed, willowherb]
      rules: {wind: {from: right}}
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
    - species: [teasel, michaelmas-daisy, reed, willowherb]
      rules: {wind: {from: front}}
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
    - species: [teasel, michaelmas-daisy, reed, willowherb]
      rules: {wind: {from: left}}
      tray: ["? ? ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]
