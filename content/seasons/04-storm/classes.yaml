cup: michaelmas-daisy

classes:
  # The lee is two plots long, so the teasel gives up the windward edge for the row where both daisies fit.
  - id: out-of-the-draught
    judged: most
    tray:
      - . x x x
      - . . x .
      - x . . .
      - x x x x
    hand: {teasel: 1, michaelmas-daisy: 2}
    rules: {wind: {from: left}}
    oakes:
      - . x x x
      - teasel michaelmas-daisy x michaelmas-daisy
      - x . . .
      - x x x x

  # Each reed multiplies the rest, so four in a row need no help, though each looks the poorest choice.
  - id: salvage
    judged: {fewest: 240}
    tray:
      - x . . .
      - x x . x
      - . . . .
      - x . x x
    hand: {reed: 4, teasel: 1, michaelmas-daisy: 2}
    rules: {wind: {from: right}}
    oakes:
      - x michaelmas-daisy michaelmas-daisy teasel
      - x x reed x
      - reed reed reed .
      - x . x x

  # The tray starts sixty over, and a teasel two plots downwind of a willowherb takes off just twenty.
  - id: relief-fund
    judged: {exactly: 220}
    tray:
      - willowherb willowherb willowherb willowherb
      - . . . .
      - . x . .
      - x . . x
    hand: {teasel: 3}
    rules: {wind: {from: back}}
    oakes:
      - willowherb willowherb willowherb willowherb
      - teasel teasel teasel .
      - . x . .
      - x . . x

  # Reeds in the lee still count in the row, so run it out from behind the teasel to where there is company.
  - id: one-good-reed
    judged: {finest: reed}
    tray:
      - . . x .
      - teasel . . .
      - x x x .
      - . . . x
    hand: {reed: 3, michaelmas-daisy: 1, willowherb: 1}
    rules: {wind: {from: left}}
    oakes:
      - willowherb . x .
      - teasel michaelmas-daisy . .
      - x x x .
      - reed reed reed x

  # Willowherb wants room and does not mind the lee, so it goes between the teasel and the daisy.
  - id: close-quarters
    judged: weakest
    tray:
      - . . . .
      - . x x .
      - . x x .
      - x x x .
    hand: {teasel: 2, michaelmas-daisy: 2, willowherb: 2}
    rules: {wind: {from: front}}
    oakes:
      - willowherb . . .
      - michaelmas-daisy x x willowherb
      - teasel x x michaelmas-daisy
      - x x x teasel

  # One row can serve twice: reeds to windward, then the tree, which needs no open ground, and a daisy behind it.
  - id: the-waterfront
    judged: most
    tray:
      - . x x .
      - . . . .
      - x x x harebell
      - . . . x
    hand: {crab-apple: 1, teasel: 1, michaelmas-daisy: 3, reed: 2}
    rules: {wind: {from: right}, trees: {rings: {crab-apple: 3}}}
    oakes:
      - reed x x reed
      - . michaelmas-daisy michaelmas-daisy teasel
      - x x x harebell
      - . michaelmas-daisy crab-apple x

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
