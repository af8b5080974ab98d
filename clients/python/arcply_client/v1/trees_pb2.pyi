from arcply_client.v1 import common_pb2 as _common_pb2
from arcply_client.v1 import conventions_pb2 as _conventions_pb2
from google.api import annotations_pb2 as _annotations_pb2
from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Tree(_message.Message):
    __slots__ = ("root", "text", "game")
    ROOT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    root: Node
    text: str
    game: GameTree
    def __init__(self, root: _Optional[_Union[Node, _Mapping]] = ..., text: _Optional[str] = ..., game: _Optional[_Union[GameTree, _Mapping]] = ...) -> None: ...

class Node(_message.Message):
    __slots__ = ("id", "move", "player", "value", "unknown", "probability", "unquiet", "same_as", "children", "value_exact", "null_move", "expression", "utilities")
    ID_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    UNKNOWN_FIELD_NUMBER: _ClassVar[int]
    PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    UNQUIET_FIELD_NUMBER: _ClassVar[int]
    SAME_AS_FIELD_NUMBER: _ClassVar[int]
    CHILDREN_FIELD_NUMBER: _ClassVar[int]
    VALUE_EXACT_FIELD_NUMBER: _ClassVar[int]
    NULL_MOVE_FIELD_NUMBER: _ClassVar[int]
    EXPRESSION_FIELD_NUMBER: _ClassVar[int]
    UTILITIES_FIELD_NUMBER: _ClassVar[int]
    id: str
    move: str
    player: Player.Enum
    value: float
    unknown: str
    probability: str
    unquiet: bool
    same_as: str
    children: _containers.RepeatedCompositeFieldContainer[Node]
    value_exact: str
    null_move: bool
    expression: str
    utilities: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, id: _Optional[str] = ..., move: _Optional[str] = ..., player: _Optional[_Union[Player.Enum, str]] = ..., value: _Optional[float] = ..., unknown: _Optional[str] = ..., probability: _Optional[str] = ..., unquiet: _Optional[bool] = ..., same_as: _Optional[str] = ..., children: _Optional[_Iterable[_Union[Node, _Mapping]]] = ..., value_exact: _Optional[str] = ..., null_move: _Optional[bool] = ..., expression: _Optional[str] = ..., utilities: _Optional[_Iterable[str]] = ...) -> None: ...

class Player(_message.Message):
    __slots__ = ()
    class Enum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        UNSPECIFIED: _ClassVar[Player.Enum]
        MAX: _ClassVar[Player.Enum]
        MIN: _ClassVar[Player.Enum]
        CHANCE: _ClassVar[Player.Enum]
    UNSPECIFIED: Player.Enum
    MAX: Player.Enum
    MIN: Player.Enum
    CHANCE: Player.Enum
    def __init__(self) -> None: ...

class GameTree(_message.Message):
    __slots__ = ("game", "rules", "position", "moves", "merge_symmetric", "evaluation", "win_value", "record", "move_order")
    GAME_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    MERGE_SYMMETRIC_FIELD_NUMBER: _ClassVar[int]
    EVALUATION_FIELD_NUMBER: _ClassVar[int]
    WIN_VALUE_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    MOVE_ORDER_FIELD_NUMBER: _ClassVar[int]
    game: str
    rules: _struct_pb2.Struct
    position: str
    moves: _containers.RepeatedScalarFieldContainer[str]
    merge_symmetric: bool
    evaluation: str
    win_value: str
    record: str
    move_order: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, game: _Optional[str] = ..., rules: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., position: _Optional[str] = ..., moves: _Optional[_Iterable[str]] = ..., merge_symmetric: _Optional[bool] = ..., evaluation: _Optional[str] = ..., win_value: _Optional[str] = ..., record: _Optional[str] = ..., move_order: _Optional[_Iterable[str]] = ...) -> None: ...

class TreeAlgorithm(_message.Message):
    __slots__ = ()
    class Enum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        UNSPECIFIED: _ClassVar[TreeAlgorithm.Enum]
        ALPHA_BETA: _ClassVar[TreeAlgorithm.Enum]
        MINIMAX: _ClassVar[TreeAlgorithm.Enum]
        PVS: _ClassVar[TreeAlgorithm.Enum]
        MTDF: _ClassVar[TreeAlgorithm.Enum]
        MAXN: _ClassVar[TreeAlgorithm.Enum]
    UNSPECIFIED: TreeAlgorithm.Enum
    ALPHA_BETA: TreeAlgorithm.Enum
    MINIMAX: TreeAlgorithm.Enum
    PVS: TreeAlgorithm.Enum
    MTDF: TreeAlgorithm.Enum
    MAXN: TreeAlgorithm.Enum
    def __init__(self) -> None: ...

class MoveOrdering(_message.Message):
    __slots__ = ()
    class Enum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        UNSPECIFIED: _ClassVar[MoveOrdering.Enum]
        AS_GIVEN: _ClassVar[MoveOrdering.Enum]
        HISTORY: _ClassVar[MoveOrdering.Enum]
        PREVIOUS_ITERATION: _ClassVar[MoveOrdering.Enum]
        STATIC_VALUES: _ClassVar[MoveOrdering.Enum]
        PERFECT: _ClassVar[MoveOrdering.Enum]
    UNSPECIFIED: MoveOrdering.Enum
    AS_GIVEN: MoveOrdering.Enum
    HISTORY: MoveOrdering.Enum
    PREVIOUS_ITERATION: MoveOrdering.Enum
    STATIC_VALUES: MoveOrdering.Enum
    PERFECT: MoveOrdering.Enum
    def __init__(self) -> None: ...

class ValueRange(_message.Message):
    __slots__ = ("min", "max")
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    min: float
    max: float
    def __init__(self, min: _Optional[float] = ..., max: _Optional[float] = ...) -> None: ...

class SolveTreeRequest(_message.Message):
    __slots__ = ("tree", "algorithm", "limits", "iterative_deepening", "start_depth", "quiescence_depth", "move_ordering", "history_counts", "ordering_depth", "transposition_table", "value_bounds", "conventions", "trace", "no_cache", "beam_width", "null_move", "first_guess", "return_tree", "return_positions", "max_sum", "value_only")
    class HistoryCountsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    TREE_FIELD_NUMBER: _ClassVar[int]
    ALGORITHM_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    ITERATIVE_DEEPENING_FIELD_NUMBER: _ClassVar[int]
    START_DEPTH_FIELD_NUMBER: _ClassVar[int]
    QUIESCENCE_DEPTH_FIELD_NUMBER: _ClassVar[int]
    MOVE_ORDERING_FIELD_NUMBER: _ClassVar[int]
    HISTORY_COUNTS_FIELD_NUMBER: _ClassVar[int]
    ORDERING_DEPTH_FIELD_NUMBER: _ClassVar[int]
    TRANSPOSITION_TABLE_FIELD_NUMBER: _ClassVar[int]
    VALUE_BOUNDS_FIELD_NUMBER: _ClassVar[int]
    CONVENTIONS_FIELD_NUMBER: _ClassVar[int]
    TRACE_FIELD_NUMBER: _ClassVar[int]
    NO_CACHE_FIELD_NUMBER: _ClassVar[int]
    BEAM_WIDTH_FIELD_NUMBER: _ClassVar[int]
    NULL_MOVE_FIELD_NUMBER: _ClassVar[int]
    FIRST_GUESS_FIELD_NUMBER: _ClassVar[int]
    RETURN_TREE_FIELD_NUMBER: _ClassVar[int]
    RETURN_POSITIONS_FIELD_NUMBER: _ClassVar[int]
    MAX_SUM_FIELD_NUMBER: _ClassVar[int]
    VALUE_ONLY_FIELD_NUMBER: _ClassVar[int]
    tree: Tree
    algorithm: TreeAlgorithm.Enum
    limits: _common_pb2.Limits
    iterative_deepening: bool
    start_depth: int
    quiescence_depth: int
    move_ordering: MoveOrdering.Enum
    history_counts: _containers.ScalarMap[str, int]
    ordering_depth: int
    transposition_table: bool
    value_bounds: ValueRange
    conventions: _conventions_pb2.Conventions
    trace: bool
    no_cache: bool
    beam_width: int
    null_move: bool
    first_guess: float
    return_tree: bool
    return_positions: bool
    max_sum: float
    value_only: bool
    def __init__(self, tree: _Optional[_Union[Tree, _Mapping]] = ..., algorithm: _Optional[_Union[TreeAlgorithm.Enum, str]] = ..., limits: _Optional[_Union[_common_pb2.Limits, _Mapping]] = ..., iterative_deepening: _Optional[bool] = ..., start_depth: _Optional[int] = ..., quiescence_depth: _Optional[int] = ..., move_ordering: _Optional[_Union[MoveOrdering.Enum, str]] = ..., history_counts: _Optional[_Mapping[str, int]] = ..., ordering_depth: _Optional[int] = ..., transposition_table: _Optional[bool] = ..., value_bounds: _Optional[_Union[ValueRange, _Mapping]] = ..., conventions: _Optional[_Union[_conventions_pb2.Conventions, _Mapping]] = ..., trace: _Optional[bool] = ..., no_cache: _Optional[bool] = ..., beam_width: _Optional[int] = ..., null_move: _Optional[bool] = ..., first_guess: _Optional[float] = ..., return_tree: _Optional[bool] = ..., return_positions: _Optional[bool] = ..., max_sum: _Optional[float] = ..., value_only: _Optional[bool] = ...) -> None: ...

class SolveTreeResponse(_message.Message):
    __slots__ = ("value", "value_exact", "best_move", "principal_variation", "visited", "evaluated", "pruned", "node_values", "node_results", "child_order", "history_counts", "complete", "trace", "trace_truncated", "stats", "iterations", "conventions", "may_differ_from_minimax", "tree", "unknowns", "utilities", "node_utilities", "notes", "visited_positions")
    class NodeValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: float
        def __init__(self, key: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...
    class NodeResultsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: NodeResult
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[NodeResult, _Mapping]] = ...) -> None: ...
    class ChildOrderEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _struct_pb2.ListValue
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_struct_pb2.ListValue, _Mapping]] = ...) -> None: ...
    class HistoryCountsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class NodeUtilitiesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    VALUE_FIELD_NUMBER: _ClassVar[int]
    VALUE_EXACT_FIELD_NUMBER: _ClassVar[int]
    BEST_MOVE_FIELD_NUMBER: _ClassVar[int]
    PRINCIPAL_VARIATION_FIELD_NUMBER: _ClassVar[int]
    VISITED_FIELD_NUMBER: _ClassVar[int]
    EVALUATED_FIELD_NUMBER: _ClassVar[int]
    PRUNED_FIELD_NUMBER: _ClassVar[int]
    NODE_VALUES_FIELD_NUMBER: _ClassVar[int]
    NODE_RESULTS_FIELD_NUMBER: _ClassVar[int]
    CHILD_ORDER_FIELD_NUMBER: _ClassVar[int]
    HISTORY_COUNTS_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    TRACE_FIELD_NUMBER: _ClassVar[int]
    TRACE_TRUNCATED_FIELD_NUMBER: _ClassVar[int]
    STATS_FIELD_NUMBER: _ClassVar[int]
    ITERATIONS_FIELD_NUMBER: _ClassVar[int]
    CONVENTIONS_FIELD_NUMBER: _ClassVar[int]
    MAY_DIFFER_FROM_MINIMAX_FIELD_NUMBER: _ClassVar[int]
    TREE_FIELD_NUMBER: _ClassVar[int]
    UNKNOWNS_FIELD_NUMBER: _ClassVar[int]
    UTILITIES_FIELD_NUMBER: _ClassVar[int]
    NODE_UTILITIES_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    VISITED_POSITIONS_FIELD_NUMBER: _ClassVar[int]
    value: float
    value_exact: str
    best_move: str
    principal_variation: _containers.RepeatedScalarFieldContainer[str]
    visited: _containers.RepeatedScalarFieldContainer[str]
    evaluated: _containers.RepeatedScalarFieldContainer[str]
    pruned: _containers.RepeatedScalarFieldContainer[str]
    node_values: _containers.ScalarMap[str, float]
    node_results: _containers.MessageMap[str, NodeResult]
    child_order: _containers.MessageMap[str, _struct_pb2.ListValue]
    history_counts: _containers.ScalarMap[str, int]
    complete: bool
    trace: _containers.RepeatedCompositeFieldContainer[TreeStep]
    trace_truncated: bool
    stats: _common_pb2.Stats
    iterations: _containers.RepeatedCompositeFieldContainer[Iteration]
    conventions: _conventions_pb2.Conventions
    may_differ_from_minimax: bool
    tree: Tree
    unknowns: _containers.RepeatedScalarFieldContainer[str]
    utilities: _containers.RepeatedScalarFieldContainer[float]
    node_utilities: _containers.ScalarMap[str, str]
    notes: _containers.RepeatedScalarFieldContainer[str]
    visited_positions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, value: _Optional[float] = ..., value_exact: _Optional[str] = ..., best_move: _Optional[str] = ..., principal_variation: _Optional[_Iterable[str]] = ..., visited: _Optional[_Iterable[str]] = ..., evaluated: _Optional[_Iterable[str]] = ..., pruned: _Optional[_Iterable[str]] = ..., node_values: _Optional[_Mapping[str, float]] = ..., node_results: _Optional[_Mapping[str, NodeResult]] = ..., child_order: _Optional[_Mapping[str, _struct_pb2.ListValue]] = ..., history_counts: _Optional[_Mapping[str, int]] = ..., complete: _Optional[bool] = ..., trace: _Optional[_Iterable[_Union[TreeStep, _Mapping]]] = ..., trace_truncated: _Optional[bool] = ..., stats: _Optional[_Union[_common_pb2.Stats, _Mapping]] = ..., iterations: _Optional[_Iterable[_Union[Iteration, _Mapping]]] = ..., conventions: _Optional[_Union[_conventions_pb2.Conventions, _Mapping]] = ..., may_differ_from_minimax: _Optional[bool] = ..., tree: _Optional[_Union[Tree, _Mapping]] = ..., unknowns: _Optional[_Iterable[str]] = ..., utilities: _Optional[_Iterable[float]] = ..., node_utilities: _Optional[_Mapping[str, str]] = ..., notes: _Optional[_Iterable[str]] = ..., visited_positions: _Optional[_Iterable[str]] = ...) -> None: ...

class Iteration(_message.Message):
    __slots__ = ("depth", "value", "value_exact", "best_move", "principal_variation", "visited", "evaluated", "pruned", "child_order")
    class ChildOrderEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _struct_pb2.ListValue
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_struct_pb2.ListValue, _Mapping]] = ...) -> None: ...
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    VALUE_EXACT_FIELD_NUMBER: _ClassVar[int]
    BEST_MOVE_FIELD_NUMBER: _ClassVar[int]
    PRINCIPAL_VARIATION_FIELD_NUMBER: _ClassVar[int]
    VISITED_FIELD_NUMBER: _ClassVar[int]
    EVALUATED_FIELD_NUMBER: _ClassVar[int]
    PRUNED_FIELD_NUMBER: _ClassVar[int]
    CHILD_ORDER_FIELD_NUMBER: _ClassVar[int]
    depth: int
    value: float
    value_exact: str
    best_move: str
    principal_variation: _containers.RepeatedScalarFieldContainer[str]
    visited: _containers.RepeatedScalarFieldContainer[str]
    evaluated: _containers.RepeatedScalarFieldContainer[str]
    pruned: _containers.RepeatedScalarFieldContainer[str]
    child_order: _containers.MessageMap[str, _struct_pb2.ListValue]
    def __init__(self, depth: _Optional[int] = ..., value: _Optional[float] = ..., value_exact: _Optional[str] = ..., best_move: _Optional[str] = ..., principal_variation: _Optional[_Iterable[str]] = ..., visited: _Optional[_Iterable[str]] = ..., evaluated: _Optional[_Iterable[str]] = ..., pruned: _Optional[_Iterable[str]] = ..., child_order: _Optional[_Mapping[str, _struct_pb2.ListValue]] = ...) -> None: ...

class NodeResult(_message.Message):
    __slots__ = ("value_exact", "bound", "history_move", "history_count")
    VALUE_EXACT_FIELD_NUMBER: _ClassVar[int]
    BOUND_FIELD_NUMBER: _ClassVar[int]
    HISTORY_MOVE_FIELD_NUMBER: _ClassVar[int]
    HISTORY_COUNT_FIELD_NUMBER: _ClassVar[int]
    value_exact: str
    bound: Bound.Enum
    history_move: str
    history_count: int
    def __init__(self, value_exact: _Optional[str] = ..., bound: _Optional[_Union[Bound.Enum, str]] = ..., history_move: _Optional[str] = ..., history_count: _Optional[int] = ...) -> None: ...

class Bound(_message.Message):
    __slots__ = ()
    class Enum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        UNSPECIFIED: _ClassVar[Bound.Enum]
        EXACT: _ClassVar[Bound.Enum]
        LOWER: _ClassVar[Bound.Enum]
        UPPER: _ClassVar[Bound.Enum]
    UNSPECIFIED: Bound.Enum
    EXACT: Bound.Enum
    LOWER: Bound.Enum
    UPPER: Bound.Enum
    def __init__(self) -> None: ...

class TreeStep(_message.Message):
    __slots__ = ("node", "alpha", "beta", "why", "start", "enter", "expand", "evaluate", "update", "cutoff", "table_hit", "returned")
    class Start(_message.Message):
        __slots__ = ("depth",)
        DEPTH_FIELD_NUMBER: _ClassVar[int]
        depth: int
        def __init__(self, depth: _Optional[int] = ...) -> None: ...
    class Enter(_message.Message):
        __slots__ = ("ply", "player", "depth_left", "quiescence_left")
        PLY_FIELD_NUMBER: _ClassVar[int]
        PLAYER_FIELD_NUMBER: _ClassVar[int]
        DEPTH_LEFT_FIELD_NUMBER: _ClassVar[int]
        QUIESCENCE_LEFT_FIELD_NUMBER: _ClassVar[int]
        ply: int
        player: str
        depth_left: int
        quiescence_left: int
        def __init__(self, ply: _Optional[int] = ..., player: _Optional[str] = ..., depth_left: _Optional[int] = ..., quiescence_left: _Optional[int] = ...) -> None: ...
    class Expand(_message.Message):
        __slots__ = ("children", "history_counts")
        class HistoryCountsEntry(_message.Message):
            __slots__ = ("key", "value")
            KEY_FIELD_NUMBER: _ClassVar[int]
            VALUE_FIELD_NUMBER: _ClassVar[int]
            key: str
            value: int
            def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
        CHILDREN_FIELD_NUMBER: _ClassVar[int]
        HISTORY_COUNTS_FIELD_NUMBER: _ClassVar[int]
        children: _containers.RepeatedScalarFieldContainer[str]
        history_counts: _containers.ScalarMap[str, int]
        def __init__(self, children: _Optional[_Iterable[str]] = ..., history_counts: _Optional[_Mapping[str, int]] = ...) -> None: ...
    class Evaluate(_message.Message):
        __slots__ = ("value_exact",)
        VALUE_EXACT_FIELD_NUMBER: _ClassVar[int]
        value_exact: str
        def __init__(self, value_exact: _Optional[str] = ...) -> None: ...
    class Update(_message.Message):
        __slots__ = ("child", "child_value_exact", "value_exact", "best_move")
        CHILD_FIELD_NUMBER: _ClassVar[int]
        CHILD_VALUE_EXACT_FIELD_NUMBER: _ClassVar[int]
        VALUE_EXACT_FIELD_NUMBER: _ClassVar[int]
        BEST_MOVE_FIELD_NUMBER: _ClassVar[int]
        child: str
        child_value_exact: str
        value_exact: str
        best_move: str
        def __init__(self, child: _Optional[str] = ..., child_value_exact: _Optional[str] = ..., value_exact: _Optional[str] = ..., best_move: _Optional[str] = ...) -> None: ...
    class Cutoff(_message.Message):
        __slots__ = ("skipped", "forward")
        SKIPPED_FIELD_NUMBER: _ClassVar[int]
        FORWARD_FIELD_NUMBER: _ClassVar[int]
        skipped: _containers.RepeatedScalarFieldContainer[str]
        forward: bool
        def __init__(self, skipped: _Optional[_Iterable[str]] = ..., forward: _Optional[bool] = ...) -> None: ...
    NODE_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    WHY_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    ENTER_FIELD_NUMBER: _ClassVar[int]
    EXPAND_FIELD_NUMBER: _ClassVar[int]
    EVALUATE_FIELD_NUMBER: _ClassVar[int]
    UPDATE_FIELD_NUMBER: _ClassVar[int]
    CUTOFF_FIELD_NUMBER: _ClassVar[int]
    TABLE_HIT_FIELD_NUMBER: _ClassVar[int]
    RETURNED_FIELD_NUMBER: _ClassVar[int]
    node: str
    alpha: str
    beta: str
    why: str
    start: TreeStep.Start
    enter: TreeStep.Enter
    expand: TreeStep.Expand
    evaluate: TreeStep.Evaluate
    update: TreeStep.Update
    cutoff: TreeStep.Cutoff
    table_hit: NodeResult
    returned: NodeResult
    def __init__(self, node: _Optional[str] = ..., alpha: _Optional[str] = ..., beta: _Optional[str] = ..., why: _Optional[str] = ..., start: _Optional[_Union[TreeStep.Start, _Mapping]] = ..., enter: _Optional[_Union[TreeStep.Enter, _Mapping]] = ..., expand: _Optional[_Union[TreeStep.Expand, _Mapping]] = ..., evaluate: _Optional[_Union[TreeStep.Evaluate, _Mapping]] = ..., update: _Optional[_Union[TreeStep.Update, _Mapping]] = ..., cutoff: _Optional[_Union[TreeStep.Cutoff, _Mapping]] = ..., table_hit: _Optional[_Union[NodeResult, _Mapping]] = ..., returned: _Optional[_Union[NodeResult, _Mapping]] = ...) -> None: ...

class SolveUnknownRequest(_message.Message):
    __slots__ = ("tree", "solve_for", "ranges", "conventions", "chosen_node", "pruned_node", "nothing_pruned", "limits", "no_cache", "joint", "integers")
    class RangesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: ValueRange
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[ValueRange, _Mapping]] = ...) -> None: ...
    TREE_FIELD_NUMBER: _ClassVar[int]
    SOLVE_FOR_FIELD_NUMBER: _ClassVar[int]
    RANGES_FIELD_NUMBER: _ClassVar[int]
    CONVENTIONS_FIELD_NUMBER: _ClassVar[int]
    CHOSEN_NODE_FIELD_NUMBER: _ClassVar[int]
    PRUNED_NODE_FIELD_NUMBER: _ClassVar[int]
    NOTHING_PRUNED_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    NO_CACHE_FIELD_NUMBER: _ClassVar[int]
    JOINT_FIELD_NUMBER: _ClassVar[int]
    INTEGERS_FIELD_NUMBER: _ClassVar[int]
    tree: Tree
    solve_for: str
    ranges: _containers.MessageMap[str, ValueRange]
    conventions: _conventions_pb2.Conventions
    chosen_node: str
    pruned_node: str
    nothing_pruned: bool
    limits: _common_pb2.Limits
    no_cache: bool
    joint: bool
    integers: bool
    def __init__(self, tree: _Optional[_Union[Tree, _Mapping]] = ..., solve_for: _Optional[str] = ..., ranges: _Optional[_Mapping[str, ValueRange]] = ..., conventions: _Optional[_Union[_conventions_pb2.Conventions, _Mapping]] = ..., chosen_node: _Optional[str] = ..., pruned_node: _Optional[str] = ..., nothing_pruned: _Optional[bool] = ..., limits: _Optional[_Union[_common_pb2.Limits, _Mapping]] = ..., no_cache: _Optional[bool] = ..., joint: _Optional[bool] = ..., integers: _Optional[bool] = ...) -> None: ...

class SolveUnknownResponse(_message.Message):
    __slots__ = ("intervals", "notation", "complete", "conventions", "stats", "condition", "root_value")
    INTERVALS_FIELD_NUMBER: _ClassVar[int]
    NOTATION_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    CONVENTIONS_FIELD_NUMBER: _ClassVar[int]
    STATS_FIELD_NUMBER: _ClassVar[int]
    CONDITION_FIELD_NUMBER: _ClassVar[int]
    ROOT_VALUE_FIELD_NUMBER: _ClassVar[int]
    intervals: _containers.RepeatedCompositeFieldContainer[Interval]
    notation: str
    complete: bool
    conventions: _conventions_pb2.Conventions
    stats: _common_pb2.Stats
    condition: str
    root_value: str
    def __init__(self, intervals: _Optional[_Iterable[_Union[Interval, _Mapping]]] = ..., notation: _Optional[str] = ..., complete: _Optional[bool] = ..., conventions: _Optional[_Union[_conventions_pb2.Conventions, _Mapping]] = ..., stats: _Optional[_Union[_common_pb2.Stats, _Mapping]] = ..., condition: _Optional[str] = ..., root_value: _Optional[str] = ...) -> None: ...

class Interval(_message.Message):
    __slots__ = ("min", "min_exact", "min_closed", "max", "max_exact", "max_closed")
    MIN_FIELD_NUMBER: _ClassVar[int]
    MIN_EXACT_FIELD_NUMBER: _ClassVar[int]
    MIN_CLOSED_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    MAX_EXACT_FIELD_NUMBER: _ClassVar[int]
    MAX_CLOSED_FIELD_NUMBER: _ClassVar[int]
    min: float
    min_exact: str
    min_closed: bool
    max: float
    max_exact: str
    max_closed: bool
    def __init__(self, min: _Optional[float] = ..., min_exact: _Optional[str] = ..., min_closed: _Optional[bool] = ..., max: _Optional[float] = ..., max_exact: _Optional[str] = ..., max_closed: _Optional[bool] = ...) -> None: ...

class FindBestResponseRequest(_message.Message):
    __slots__ = ("tree", "opponent_moves", "conventions", "limits", "no_cache", "random_opponent", "policy")
    class OpponentMovesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class PolicyEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    TREE_FIELD_NUMBER: _ClassVar[int]
    OPPONENT_MOVES_FIELD_NUMBER: _ClassVar[int]
    CONVENTIONS_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    NO_CACHE_FIELD_NUMBER: _ClassVar[int]
    RANDOM_OPPONENT_FIELD_NUMBER: _ClassVar[int]
    POLICY_FIELD_NUMBER: _ClassVar[int]
    tree: Tree
    opponent_moves: _containers.ScalarMap[str, str]
    conventions: _conventions_pb2.Conventions
    limits: _common_pb2.Limits
    no_cache: bool
    random_opponent: bool
    policy: _containers.ScalarMap[str, str]
    def __init__(self, tree: _Optional[_Union[Tree, _Mapping]] = ..., opponent_moves: _Optional[_Mapping[str, str]] = ..., conventions: _Optional[_Union[_conventions_pb2.Conventions, _Mapping]] = ..., limits: _Optional[_Union[_common_pb2.Limits, _Mapping]] = ..., no_cache: _Optional[bool] = ..., random_opponent: _Optional[bool] = ..., policy: _Optional[_Mapping[str, str]] = ...) -> None: ...

class FindBestResponseResponse(_message.Message):
    __slots__ = ("best_move", "value", "value_exact", "minimax_move", "minimax_value", "minimax_value_exact", "minimax_value_against_opponent", "minimax_value_against_opponent_exact", "principal_variation", "complete", "conventions", "stats", "policy_value", "policy_value_exact")
    BEST_MOVE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    VALUE_EXACT_FIELD_NUMBER: _ClassVar[int]
    MINIMAX_MOVE_FIELD_NUMBER: _ClassVar[int]
    MINIMAX_VALUE_FIELD_NUMBER: _ClassVar[int]
    MINIMAX_VALUE_EXACT_FIELD_NUMBER: _ClassVar[int]
    MINIMAX_VALUE_AGAINST_OPPONENT_FIELD_NUMBER: _ClassVar[int]
    MINIMAX_VALUE_AGAINST_OPPONENT_EXACT_FIELD_NUMBER: _ClassVar[int]
    PRINCIPAL_VARIATION_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    CONVENTIONS_FIELD_NUMBER: _ClassVar[int]
    STATS_FIELD_NUMBER: _ClassVar[int]
    POLICY_VALUE_FIELD_NUMBER: _ClassVar[int]
    POLICY_VALUE_EXACT_FIELD_NUMBER: _ClassVar[int]
    best_move: str
    value: float
    value_exact: str
    minimax_move: str
    minimax_value: float
    minimax_value_exact: str
    minimax_value_against_opponent: float
    minimax_value_against_opponent_exact: str
    principal_variation: _containers.RepeatedScalarFieldContainer[str]
    complete: bool
    conventions: _conventions_pb2.Conventions
    stats: _common_pb2.Stats
    policy_value: float
    policy_value_exact: str
    def __init__(self, best_move: _Optional[str] = ..., value: _Optional[float] = ..., value_exact: _Optional[str] = ..., minimax_move: _Optional[str] = ..., minimax_value: _Optional[float] = ..., minimax_value_exact: _Optional[str] = ..., minimax_value_against_opponent: _Optional[float] = ..., minimax_value_against_opponent_exact: _Optional[str] = ..., principal_variation: _Optional[_Iterable[str]] = ..., complete: _Optional[bool] = ..., conventions: _Optional[_Union[_conventions_pb2.Conventions, _Mapping]] = ..., stats: _Optional[_Union[_common_pb2.Stats, _Mapping]] = ..., policy_value: _Optional[float] = ..., policy_value_exact: _Optional[str] = ...) -> None: ...

class OpponentGets(_message.Message):
    __slots__ = ()
    class Enum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        UNSPECIFIED: _ClassVar[OpponentGets.Enum]
        NEGATIVE: _ClassVar[OpponentGets.Enum]
        COMPLEMENT: _ClassVar[OpponentGets.Enum]
        SAME: _ClassVar[OpponentGets.Enum]
    UNSPECIFIED: OpponentGets.Enum
    NEGATIVE: OpponentGets.Enum
    COMPLEMENT: OpponentGets.Enum
    SAME: OpponentGets.Enum
    def __init__(self) -> None: ...

class MctsCount(_message.Message):
    __slots__ = ("total", "visits")
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    VISITS_FIELD_NUMBER: _ClassVar[int]
    total: float
    visits: int
    def __init__(self, total: _Optional[float] = ..., visits: _Optional[int] = ...) -> None: ...

class RunMctsRequest(_message.Message):
    __slots__ = ("branching", "tree", "playouts", "exploration", "log_factor", "opponent_gets", "counts", "limits", "trace", "no_cache")
    class CountsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: MctsCount
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[MctsCount, _Mapping]] = ...) -> None: ...
    BRANCHING_FIELD_NUMBER: _ClassVar[int]
    TREE_FIELD_NUMBER: _ClassVar[int]
    PLAYOUTS_FIELD_NUMBER: _ClassVar[int]
    EXPLORATION_FIELD_NUMBER: _ClassVar[int]
    LOG_FACTOR_FIELD_NUMBER: _ClassVar[int]
    OPPONENT_GETS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    TRACE_FIELD_NUMBER: _ClassVar[int]
    NO_CACHE_FIELD_NUMBER: _ClassVar[int]
    branching: _containers.RepeatedScalarFieldContainer[int]
    tree: Tree
    playouts: _containers.RepeatedScalarFieldContainer[float]
    exploration: float
    log_factor: float
    opponent_gets: OpponentGets.Enum
    counts: _containers.MessageMap[str, MctsCount]
    limits: _common_pb2.Limits
    trace: bool
    no_cache: bool
    def __init__(self, branching: _Optional[_Iterable[int]] = ..., tree: _Optional[_Union[Tree, _Mapping]] = ..., playouts: _Optional[_Iterable[float]] = ..., exploration: _Optional[float] = ..., log_factor: _Optional[float] = ..., opponent_gets: _Optional[_Union[OpponentGets.Enum, str]] = ..., counts: _Optional[_Mapping[str, MctsCount]] = ..., limits: _Optional[_Union[_common_pb2.Limits, _Mapping]] = ..., trace: _Optional[bool] = ..., no_cache: _Optional[bool] = ...) -> None: ...

class MctsSelection(_message.Message):
    __slots__ = ("node", "children", "scores", "chosen")
    NODE_FIELD_NUMBER: _ClassVar[int]
    CHILDREN_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    CHOSEN_FIELD_NUMBER: _ClassVar[int]
    node: str
    children: _containers.RepeatedScalarFieldContainer[str]
    scores: _containers.RepeatedScalarFieldContainer[float]
    chosen: str
    def __init__(self, node: _Optional[str] = ..., children: _Optional[_Iterable[str]] = ..., scores: _Optional[_Iterable[float]] = ..., chosen: _Optional[str] = ...) -> None: ...

class RunMctsResponse(_message.Message):
    __slots__ = ("best_move", "iterations", "counts", "complete", "trace", "trace_truncated", "stats")
    class Round(_message.Message):
        __slots__ = ("selections", "node", "result")
        SELECTIONS_FIELD_NUMBER: _ClassVar[int]
        NODE_FIELD_NUMBER: _ClassVar[int]
        RESULT_FIELD_NUMBER: _ClassVar[int]
        selections: _containers.RepeatedCompositeFieldContainer[MctsSelection]
        node: str
        result: float
        def __init__(self, selections: _Optional[_Iterable[_Union[MctsSelection, _Mapping]]] = ..., node: _Optional[str] = ..., result: _Optional[float] = ...) -> None: ...
    class CountsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: MctsCount
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[MctsCount, _Mapping]] = ...) -> None: ...
    BEST_MOVE_FIELD_NUMBER: _ClassVar[int]
    ITERATIONS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    TRACE_FIELD_NUMBER: _ClassVar[int]
    TRACE_TRUNCATED_FIELD_NUMBER: _ClassVar[int]
    STATS_FIELD_NUMBER: _ClassVar[int]
    best_move: str
    iterations: _containers.RepeatedCompositeFieldContainer[RunMctsResponse.Round]
    counts: _containers.MessageMap[str, MctsCount]
    complete: bool
    trace: _containers.RepeatedCompositeFieldContainer[MctsStep]
    trace_truncated: bool
    stats: _common_pb2.Stats
    def __init__(self, best_move: _Optional[str] = ..., iterations: _Optional[_Iterable[_Union[RunMctsResponse.Round, _Mapping]]] = ..., counts: _Optional[_Mapping[str, MctsCount]] = ..., complete: _Optional[bool] = ..., trace: _Optional[_Iterable[_Union[MctsStep, _Mapping]]] = ..., trace_truncated: _Optional[bool] = ..., stats: _Optional[_Union[_common_pb2.Stats, _Mapping]] = ...) -> None: ...

class MctsStep(_message.Message):
    __slots__ = ("why", "iteration", "select", "add", "back_up")
    class Add(_message.Message):
        __slots__ = ("node",)
        NODE_FIELD_NUMBER: _ClassVar[int]
        node: str
        def __init__(self, node: _Optional[str] = ...) -> None: ...
    class BackUp(_message.Message):
        __slots__ = ("path", "counts")
        PATH_FIELD_NUMBER: _ClassVar[int]
        COUNTS_FIELD_NUMBER: _ClassVar[int]
        path: _containers.RepeatedScalarFieldContainer[str]
        counts: _containers.RepeatedCompositeFieldContainer[MctsCount]
        def __init__(self, path: _Optional[_Iterable[str]] = ..., counts: _Optional[_Iterable[_Union[MctsCount, _Mapping]]] = ...) -> None: ...
    WHY_FIELD_NUMBER: _ClassVar[int]
    ITERATION_FIELD_NUMBER: _ClassVar[int]
    SELECT_FIELD_NUMBER: _ClassVar[int]
    ADD_FIELD_NUMBER: _ClassVar[int]
    BACK_UP_FIELD_NUMBER: _ClassVar[int]
    why: str
    iteration: int
    select: MctsSelection
    add: MctsStep.Add
    back_up: MctsStep.BackUp
    def __init__(self, why: _Optional[str] = ..., iteration: _Optional[int] = ..., select: _Optional[_Union[MctsSelection, _Mapping]] = ..., add: _Optional[_Union[MctsStep.Add, _Mapping]] = ..., back_up: _Optional[_Union[MctsStep.BackUp, _Mapping]] = ...) -> None: ...

class EditTreeRequest(_message.Message):
    __slots__ = ("text", "node", "set_value", "add_child", "remove", "set_probability", "several_players")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    NODE_FIELD_NUMBER: _ClassVar[int]
    SET_VALUE_FIELD_NUMBER: _ClassVar[int]
    ADD_CHILD_FIELD_NUMBER: _ClassVar[int]
    REMOVE_FIELD_NUMBER: _ClassVar[int]
    SET_PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    SEVERAL_PLAYERS_FIELD_NUMBER: _ClassVar[int]
    text: str
    node: str
    set_value: str
    add_child: bool
    remove: bool
    set_probability: str
    several_players: bool
    def __init__(self, text: _Optional[str] = ..., node: _Optional[str] = ..., set_value: _Optional[str] = ..., add_child: _Optional[bool] = ..., remove: _Optional[bool] = ..., set_probability: _Optional[str] = ..., several_players: _Optional[bool] = ...) -> None: ...

class EditTreeResponse(_message.Message):
    __slots__ = ("text",)
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...
