# A test that is right nine times in ten, for an illness that one in a hundred has.
problem:
  variables:
    - {name: Ill, values: [0, 1]}
    - {name: Positive, values: [0, 1]}
weights:
  - {when: not Ill, weight: 99}
  - {when: Positive == Ill, weight: 9}
event: Ill
given: Positive
