problem:
  variables:
    - {name: WA, values: &colours [red, green, blue]}
    - {name: NT, values: *colours}
    - {name: Q, values: *colours}
    - {name: NSW, values: *colours}
    - {name: V, values: *colours}
    - {name: SA, values: *colours}
    - {name: T, values: *colours}
  constraints:
    - all_different: {variables: [WA, NT, SA]}
    - all_different: {variables: [Q, NSW, SA]}
    - all_different: {variables: [V, NSW, SA]}
    - expression: NT != Q
inference: FORWARD_CHECKING
variable_order: MRV_DEGREE
value_order: LCV
