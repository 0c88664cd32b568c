cup: dogwood

classes:
  # Two short ties that cross are worth more than a long one in rich ground.
  - id: first-crossing
    judged: most
    tray:
      - .* x x .
      - x . . x
      - x . . x
      - osier x x osier
    hand: {dogwood: 2, travellers-joy: 2}
    rules: {withies: {ties: [[5, 10], [6, 9], [0, 3]]}}
    oakes:
      - dogwood* x x travellers-joy
      - x . dogwood x
      - x travellers-joy . x
      - osier x x osier

  # Keep the osier in hand: more withy wakes the long tie, which starves the cross.
  - id: served-first
    judged: most
    tray:
      - dogwood x . .
      - x x . .
      - . . x x
      - osier . x travellers-joy
    hand: {dogwood: 2, osier: 1, travellers-joy: 2}
    rules: {withies: {ties: [[0, 15], [2, 7], [3, 6]]}}
    oakes:
      - dogwood x dogwood dogwood
      - x x travellers-joy travellers-joy
      - osier . x x
      - osier . x travellers-joy

  # Any crossing overshoots, so slacken the long tie with two of a kind and make the other two.
  - id: vestry-shelf
    judged: {exactly: 128}
    tray:
      - travellers-joy x . x
      - x osier x .
      - . x osier x
      - x . x .
    hand: {dogwood: 2, travellers-joy: 3}
    rules: {withies: {ties: [[0, 15], [2, 8], [7, 13]]}}
    oakes:
      - travellers-joy x . x
      - x osier x dogwood
      - . x osier x
      - x travellers-joy x dogwood

  # Osiers cannot be tied, so they need the rich plots, and the ties that end there must go.
  - id: the-helpers
    judged: weakest
    tray:
      - x x x x
      - . x x .
      - . .* .* .
      - x . . x
    hand: {dogwood: 2, osier: 2, travellers-joy: 2}
    rules: {withies: {ties: [[4, 10], [7, 9], [8, 14], [11, 13]]}}
    oakes:
      - x x x x
      - dogwood x x dogwood
      - osier travellers-joy* travellers-joy* osier
      - x . . x

  # Pass over the half-made ties: one tie across both uprights, and its osier, lifts six plants.
  - id: few-words
    judged: {fewest: 300}
    tray:
      - osier dogwood travellers-joy dogwood
      - . . . .
      - . . . .
      - travellers-joy travellers-joy dogwood osier
    hand: {dogwood: 3, osier: 1, travellers-joy: 3}
    rules: {withies: {ties: [[1, 13], [2, 14], [3, 7], [8, 12], [4, 11]]}}
    oakes:
      - osier dogwood travellers-joy dogwood
      - travellers-joy . . travellers-joy
      - dogwood osier . dogwood
      - travellers-joy travellers-joy dogwood osier

  # Every crossing counts alike, so buy the cheapest in withy, and keep the nearest tie's plots for company.
  - id: herringbone
    judged: {finest: dogwood}
    tray:
      - dogwood . dogwood dogwood
      - . osier . dogwood
      - . . osier .
      - . . . travellers-joy
    hand: {dogwood: 2, osier: 1, travellers-joy: 4}
    rules: {withies: {ties: [[0, 15], [3, 12], [2, 8], [7, 13], [1, 4], [6, 9], [11, 14]]}}
    oakes:
      - dogwood osier dogwood dogwood
      - . osier dogwood dogwood
      - travellers-joy travellers-joy osier .
      - travellers-joy travellers-joy . travellers-joy

open:
  grades:
    - {plots: 5, seedlings: 4, kinds: 2}
    - {plots: 7, seedlings: 5, kinds: 3}
    - {plots: 8, seedlings: 6, kinds: 3}
  patterns:
    - species: [dogwood, travellers-joy, winter-rose]
      rules: {withies: {ties: [[4, 7], [1, 9], [2, 10]]}}
      tray: ["osier . . ?", ". ? ? .", "? . dogwood ?", "? ? ? osier"]
    - species: [dogwood, travellers-joy, rosemary]
      rules: {withies: {ties: [[0, 10], [2, 8], [1, 13]]}}
      tray: [". . . osier", "? ? ? ?", ". ? . ?", "osier travellers-joy ? ?"]
    - species: [dogwood, travellers-joy, thyme]
      rules: {withies: {ties: [[5, 15], [7, 13], [9, 11]]}}
      tray: ["? ? osier ?", "? . ? .", "? . ? dogwood", "osier . ? ."]
