cup: dogwood

classes: []

open:
  grades:
    - {plots: 5, planted: 0, seedlings: 4, kinds: 2}
    - {plots: 7, planted: 0, seedlings: 6, kinds: 3}
    - {plots: 8, planted: 0, seedlings: 7, kinds: 4}
  patterns:
    - species: [dogwood, travellers-joy, osier, rosemary]
      rules: {withies: {ties: [[4, 7], [1, 9], [2, 10]]}}
      tray: ["osier . . ?", ". ? ? .", "? . dogwood ?", "? ? ? osier"]
    - species: [dogwood, travellers-joy, osier, winter-rose]
      rules: {withies: {ties: [[0, 10], [2, 8], [1, 13]]}}
      tray: [". . . osier", "? ? ? ?", ". ? . ?", "osier travellers-joy ? ?"]
    - species: [dogwood, travellers-joy, osier, thyme]
      rules: {withies: {ties: [[5, 15], [7, 13], [9, 11]]}}
      tray: ["? ? osier ?", "? . ? .", "? . ? dogwood", "osier . ? ."]
