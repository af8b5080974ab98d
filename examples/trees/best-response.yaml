# MIN always takes its last move.
tree:
  text: "[[3, 4], [1, 10]]"
opponent_moves: {B: E, C: G}
