# For which x does MAX gamble, whatever y is?
tree:
  text: "[sure:40, gamble:chance[x, y, 36]]"
solve_for: x
ranges: {y: {min: 0}}
chosen_node: gamble
