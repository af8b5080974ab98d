# Values lie between 0 and 10, so the second chance node can stop early.
tree:
  text: "[safe:chance[8, 6], risky:chance[2@2/3, 10@1/3]]"
value_bounds: {min: 0, max: 10}
