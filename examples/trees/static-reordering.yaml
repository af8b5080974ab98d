# Reorder by the static values at depth 1, then search the whole tree.
tree:
  text: "[B:[3, 5]=2, C:[8, 6]=7, D:[4, 9]=5]"
move_ordering: STATIC_VALUES
ordering_depth: 1
