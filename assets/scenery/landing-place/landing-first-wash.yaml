# The first wash on the page is the lamplight, laid up to the edges of the glass.
page: 01-soil
shown: always
depth: 114
draw:
  - {wash: M 315 692 L 313 446 598 441 600 646 Z, colour: gamboge, into: amber with gamboge 0.4, toward: 170, mingle: 0.4, load: 0.16, fade: 2, reserve: 0, wet: 0.2, dry: 0.1, edge: 0.9, rough: 4}
  - {wash: M 632 463 V 438 L 712 430 V 454 Z, colour: gamboge, load: 0.3, reserve: 0, rough: 2}
