# Five lectures in three slots.
problem:
  variables:
    - {name: Search, min: 1, max: 3}
    - {name: Games, min: 1, max: 3}
    - {name: Logic, min: 1, max: 3}
    - {name: Planning, min: 1, max: 3}
    - {name: Learning, min: 1, max: 3}
  constraints:
    - {name: games build on search, expression: Search < Games}
    - {name: planning needs both, expression: "Planning > max(Search, Logic)"}
    - {name: one lecturer, all_different: {variables: [Games, Planning, Learning]}}
    - {name: no early start, expression: Logic ≠ 1}
inference: SINGLETON
conventions: {preset: MIT_6034}
