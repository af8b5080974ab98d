# Iterative deepening with a history table that starts pre-filled, and quiescence at the nodes marked !.
tree:
  text: |
    [AB->B:[BD->D:4, BE->E:[EH->H:1, EI->I:2]=6!]=5,
     AC->C:[CF->F:3, CG->G:9]=7]
limits: {depth: 2}
iterative_deepening: true
quiescence_depth: 1
move_ordering: HISTORY
history_counts: {AC: 1}
trace: true
