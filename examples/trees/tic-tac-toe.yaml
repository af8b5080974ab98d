# Two plies from the empty board, with symmetric positions merged.
tree:
  game: {game: tictactoe, merge_symmetric: true}
limits: {depth: 2}
