# Sixteen in line, looking in at the bedroom windows.
page: 04-storm
at: [1110, 680]
spreads: [130, 140]
draw:
  - {use: flood-goose, at: [-2, -94], scale: 0.32, stretch: [1, 1], turn: 4}
  - {use: flood-goose, at: [-17, -89], scale: 0.34, stretch: [1, 1], turn: -3}
  - {use: flood-goose, at: [-32, -82], scale: 0.37, stretch: [1, 1], turn: 5}
  - {use: flood-goose, at: [-38, -68], scale: 0.42, stretch: [1, 1], turn: -4}
  - {use: flood-goose, at: [-22, -58], scale: 0.46, stretch: [-1, 1], turn: -6}
  - {use: flood-goose, at: [-3, -52], scale: 0.48, stretch: [-1, 1], turn: -3}
  - {use: flood-goose, at: [17, -44], scale: 0.51, stretch: [-1, 1], turn: 5}
  - {use: flood-goose, at: [37, -33], scale: 0.55, stretch: [-1, 1], turn: -6}
  - {use: flood-goose, at: [52, -16], scale: 0.61, stretch: [-1, 1], turn: 3}
  - {use: flood-goose, at: [50, 10], scale: 0.71, stretch: [1, 1], turn: -3}
  - {use: flood-goose, at: [30, 32], scale: 0.79, stretch: [1, 1], turn: 4}
  - {use: flood-goose, at: [4, 50], scale: 0.86, stretch: [1, 1], turn: -5}
  - {use: flood-goose, at: [-24, 66], scale: 0.91, stretch: [1, 1], turn: 3}
  - {use: flood-goose, at: [2, 90], scale: 1, stretch: [1, 1], turn: 0}
  - {use: flood-goose, at: [-48, 96], scale: 1.03, stretch: [1, 1], turn: 5}
  - {use: flood-goose, at: [-90, 112], scale: 1.09, stretch: [1, 1], turn: -1}
