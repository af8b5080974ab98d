"""OpenSpiel's checkers takes a multiple jump one hop at a time. This joins the hops into our moves."""


def square(name):
    """OpenSpiel's first player starts at the bottom, on a1, which is our square 4."""
    return 4 * (int(name[1]) - 1) + 4 - "abcdefgh".index(name[0]) // 2


def whole_moves(state, route=()):
    """The state after each whole move, by its squares."""
    moves = {}
    for action in state.legal_actions():
        text, after = state.action_to_string(action), state.child(action)
        squares = (*(route or [square(text[:2])]), square(text[2:]))
        if not after.is_terminal() and after.current_player() == state.current_player():
            moves |= whole_moves(after, squares)
        else:
            moves["-".join(map(str, squares))] = after
    return moves
