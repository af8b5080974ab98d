# The beam drops D, and the null move cuts C. Both guesses are wrong: minimax gives 9.
tree:
  text: "[B:5, C:[null->1, 8, 9]=4, D:[9, 9]=0]"
beam_width: 2
null_move: true
