# The skep, and the first bees out.
page: 07-return
at: [164, 756]
depth: 131
parts:
  bee:
    - {oval: [0, -3, 2, 2.4], ink: 0, colour: white, load: 0.1}
    - {oval: [0, 0, 3.4, 2.3], ink: 0.5, colour: gamboge, into: amber, load: 1.3}
    - {stroke: [0, -2, 0, 2], width: 1.5, pencil: 0, colour: sepia, load: 1.4}
draw:
  - {oval: [36, 0, 50, 6], ink: 0, colour: dusk, into: violet, load: 0.55, reserve: 0, wet: 0.35, rough: 2, pencil: 0}
  - {line: M -20 -18 L -25 0 M 20 -18 L 25 0, width: 5, colour: umber, into: sepia, load: 1}
  - {box: [-34, -23, 68, 7], ink: 0, rough: 0.5, colour: umber, into: sepia, load: 0.9}
  - {wash: M -29 -23 Q -32 -76 0 -78 Q 32 -76 29 -23 Z, ink: 0.35, colour: honey, into: sienna, load: 0.9, rough: 0.7, shade: 9, toward: 0}
  - {line: M -28 -33 Q 0 -28 28 -33 M -27 -44 Q 0 -39 27 -44 M -24 -55 Q 0 -50 24 -55 M -18 -66 Q 0 -62 18 -66, width: 1.6, colour: umber, load: 0.8, dry: 0.25}
  - {wash: M -8 -23 Q -2 -38 5 -23 Z, ink: 0.15, colour: sepia with indigo 0.5, into: indigo, load: 1.3}
  - {use: bee, at: [t(-44 52), -96..-70], count: 3}
  - {use: bank-tuft, at: [t(-26 26), 2], count: 3}
life:
  - seconds: 5
    count: 2
    at: [swing(20 70), wave(-50 -92)]
    draw:
      - {use: bee, at: [0, 0]}
