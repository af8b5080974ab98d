# C beats the null window, so it is searched again.
tree:
  text: "[[3, 5], [6, 9, 7], [2, 8]]"
algorithm: PVS
trace: true
