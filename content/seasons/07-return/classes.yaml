cup: sweet-violet

classes:
  # The second aconite does better later, with a violet before it, than on the heels of the first.
  - id: early-risers
    judged: most
    tray:
      - . x . x
      - . x . x
      - . . . x
      - x x x x
    hand: {winter-aconite: 2, sweet-violet: 2}
    rules: {round: {path: [0, 4, 8, 9, 10, 6, 2]}}
    oakes:
      - winter-aconite x . x
      - winter-aconite x . x
      - sweet-violet . sweet-violet x
      - x x x x

  # Two unlike plants off the round make 22, and two aconites that break the run make a plain 90.
  - id: every-door
    judged: {exactly: 112}
    tray:
      - x . . x
      - x . . x
      - . x x .
      - . x x .
    hand: {winter-aconite: 2, sweet-violet: 1, snowdrop: 1}
    rules: {round: {path: [1, 5, 6, 2]}}
    oakes:
      - x winter-aconite . x
      - x sweet-violet winter-aconite x
      - . x x .
      - . x x .

  # Anything in the rich plot breaks the run, and an empty plot is stepped over.
  - id: good-ground
    judged: most
    tray:
      - x winter-aconite . x
      - . . . .
      - . snowdrop .* sweet-violet
      - x x x x
    hand: {sweet-violet: 3, snowdrop: 3}
    rules: {round: {path: [1, 5, 4, 8, 9, 10, 11, 7, 6, 2]}}
    oakes:
      - x winter-aconite snowdrop x
      - sweet-violet snowdrop sweet-violet snowdrop
      - . snowdrop sweet-violet* sweet-violet
      - x x x x

  # The violet takes the last corner, not the rich one, and the rest are spent on the run up to it.
  - id: last-corner
    judged: {finest: sweet-violet}
    tray:
      - . x x .
      - . x . .
      - .* . . x
      - x x x x
    hand: {winter-aconite: 4, sweet-violet: 1, snowdrop: 3}
    rules: {round: {path: [0, 4, 8, 9, 10, 6, 7, 3]}}
    oakes:
      - winter-aconite x x winter-aconite
      - snowdrop x winter-aconite snowdrop
      - sweet-violet* winter-aconite snowdrop x
      - x x x x

  # The violet that has no corner needs the top of the run, so even the snowdrop goes before it.
  - id: odd-violet
    judged: weakest
    tray:
      - . x x .
      - . x x .
      - . x x .
      - . . . .
    hand: {winter-aconite: 2, sweet-violet: 3, snowdrop: 1}
    rules: {round: {path: [0, 4, 8, 12, 13, 14, 15, 11, 7, 3]}}
    oakes:
      - winter-aconite x x snowdrop
      - . x x sweet-violet
      - . x x .
      - sweet-violet winter-aconite . sweet-violet

  # The aconite gives up first place, so that the round rises at every step. Violets take the latest corners.
  - id: any-other-business
    judged: most
    tray:
      - . rosemary dogwood snowdrop
      - . . . parsnip
      - . honeysuckle . .
      - foxglove . michaelmas-daisy .
    hand: {winter-aconite: 1, sweet-violet: 4, snowdrop: 4}
    rules: {round: {path: [0, 1, 5, 4, 8, 12, 13, 9, 10, 14, 15, 11, 7, 6, 2, 3]}}
    oakes:
      - winter-aconite rosemary dogwood snowdrop
      - sweet-violet snowdrop sweet-violet parsnip
      - snowdrop honeysuckle sweet-violet snowdrop
      - foxglove snowdrop michaelmas-daisy sweet-violet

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
