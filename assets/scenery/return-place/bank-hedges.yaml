# The two hedges, going down to the water, with snowdrops under the nearer.
page: 07-return
shown: ground
at: [0, 0]
depth: 110
draw:
  - {use: bank-hedge, at: [714, 622], scale: 0.45}
  - {use: bank-hedge, at: [732, 636], scale: 0.55}
  - {use: bank-hedge, at: [756, 650], scale: 0.65}
  - {use: bank-hedge, at: [788, 664], scale: 0.72}
  - {use: bank-hedge, at: [826, 678], scale: 0.85}
  - {use: bank-hedge, at: [870, 690], scale: 0.9}
  - {use: bank-hedge, at: [920, 698]}
  - {use: bank-hedge, at: [972, 700], scale: 0.85}
  - {use: bank-hedge, at: [604, 630], scale: 0.5}
  - {use: bank-hedge, at: [598, 648], scale: 0.6}
  - {use: bank-hedge, at: [598, 668], scale: 0.7}
  - {use: bank-hedge, at: [604, 692], scale: 0.8}
  - {use: bank-hedge, at: [618, 718], scale: 0.95}
  - {use: bank-hedge, at: [636, 748], scale: 1.1}
  - {use: bank-hedge, at: [656, 780], scale: 1.25}
  - {use: bank-hedge, at: [672, 816], scale: 1.45}
  - {use: bank-snowdrop, at: [t(630 750) + -6..6, 822..846], scale: 0.8..1.15, count: 14, turn: -14..14}
  - {use: bank-tuft, at: [t(610 750), 838..854], scale: 1..1.4, count: 6}
