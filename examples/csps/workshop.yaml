# Finish three jobs on one machine as early as possible. Painting would rather not come last.
variables:
  - {name: cut, min: 0, max: 100}
  - {name: drill, min: 0, max: 100}
  - {name: paint, min: 0, max: 100}
constraints:
  - no_overlap:
      tasks: [{start: cut, duration: 3}, {start: drill, duration: 4}, {start: paint, duration: 2}]
  - expression: cut + 3 <= paint
  - {name: paint dries in time, expression: paint < drill, weight: 5}
minimize: max(cut + 3, drill + 4, paint + 2)
