"""The m,n,k-game, of which gomoku is one."""
