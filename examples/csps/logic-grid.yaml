logic_grid:
  categories:
    - {name: house, items: [north, middle, south]}
    - {name: pet, items: [cat, dog, fish]}
    - {name: drink, items: [tea, milk, juice]}
  same:
    - items: [dog, tea]
  different:
    - items: [north, cat, tea]
    - items: [south, dog, milk]
