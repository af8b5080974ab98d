edges:
  - {source: S, target: A, cost: 1}
  - {source: A, target: G, cost: 3}
  - {source: S, target: G, cost: 5}
goals: [G]
heuristic: {S: 4, A: 1}
