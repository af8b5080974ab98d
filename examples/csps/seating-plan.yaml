# Six seats round a table.
problem:
  variables:
    - {name: Host, values: [1]}
    - {name: Speaker, min: 1, max: 6}
    - {name: Dean, min: 1, max: 6}
    - {name: Critic, min: 1, max: 6}
    - {name: Student, min: 1, max: 6}
    - {name: Visitor, min: 1, max: 6}
  constraints:
    - all_different: {variables: [Host, Speaker, Dean, Critic, Student, Visitor]}
    - expression: abs(Speaker - Host) in (1, 5)
    - expression: abs(Critic - Speaker) == 3
    - expression: abs(Student - Dean) not in (1, 5)
    - expression: abs(Visitor - Speaker) in (1, 5)
max_solutions: 10
