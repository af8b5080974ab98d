# Q is the same position as P, so MTD(f)'s table answers for it.
tree:
  text: "[[P:[4, 6], 7], [9, Q:*P]]"
algorithm: MTDF
trace: true
