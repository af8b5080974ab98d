from arcply_client.v1 import common_pb2 as _common_pb2
from google.api import annotations_pb2 as _annotations_pb2
from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ListGamesRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListGamesResponse(_message.Message):
    __slots__ = ("games", "engines")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    ENGINES_FIELD_NUMBER: _ClassVar[int]
    games: _containers.RepeatedCompositeFieldContainer[GameInfo]
    engines: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, games: _Optional[_Iterable[_Union[GameInfo, _Mapping]]] = ..., engines: _Optional[_Iterable[str]] = ...) -> None: ...

class GameInfo(_message.Message):
    __slots__ = ("name", "description", "rules", "position_notation", "move_notation", "score_meaning", "start_position")
    NAME_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    POSITION_NOTATION_FIELD_NUMBER: _ClassVar[int]
    MOVE_NOTATION_FIELD_NUMBER: _ClassVar[int]
    SCORE_MEANING_FIELD_NUMBER: _ClassVar[int]
    START_POSITION_FIELD_NUMBER: _ClassVar[int]
    name: str
    description: str
    rules: _containers.RepeatedCompositeFieldContainer[RuleInfo]
    position_notation: str
    move_notation: str
    score_meaning: str
    start_position: str
    def __init__(self, name: _Optional[str] = ..., description: _Optional[str] = ..., rules: _Optional[_Iterable[_Union[RuleInfo, _Mapping]]] = ..., position_notation: _Optional[str] = ..., move_notation: _Optional[str] = ..., score_meaning: _Optional[str] = ..., start_position: _Optional[str] = ...) -> None: ...

class RuleInfo(_message.Message):
    __slots__ = ("name", "description", "default_value", "min", "max")
    NAME_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    DEFAULT_VALUE_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    name: str
    description: str
    default_value: _struct_pb2.Value
    min: int
    max: int
    def __init__(self, name: _Optional[str] = ..., description: _Optional[str] = ..., default_value: _Optional[_Union[_struct_pb2.Value, _Mapping]] = ..., min: _Optional[int] = ..., max: _Optional[int] = ...) -> None: ...

class DescribePositionRequest(_message.Message):
    __slots__ = ("game", "rules", "position", "moves", "record", "return_view")
    GAME_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    RETURN_VIEW_FIELD_NUMBER: _ClassVar[int]
    game: str
    rules: _struct_pb2.Struct
    position: str
    moves: _containers.RepeatedScalarFieldContainer[str]
    record: str
    return_view: bool
    def __init__(self, game: _Optional[str] = ..., rules: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., position: _Optional[str] = ..., moves: _Optional[_Iterable[str]] = ..., record: _Optional[str] = ..., return_view: _Optional[bool] = ...) -> None: ...

class DescribePositionResponse(_message.Message):
    __slots__ = ("position", "legal_moves", "finished", "mover", "outcome", "board", "chances", "start", "moves", "view", "score", "result")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    MOVER_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    CHANCES_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    position: str
    legal_moves: _containers.RepeatedScalarFieldContainer[str]
    finished: bool
    mover: str
    outcome: Outcome.Enum
    board: str
    chances: _containers.RepeatedScalarFieldContainer[float]
    start: str
    moves: _containers.RepeatedScalarFieldContainer[str]
    view: GameView
    score: float
    result: str
    def __init__(self, position: _Optional[str] = ..., legal_moves: _Optional[_Iterable[str]] = ..., finished: _Optional[bool] = ..., mover: _Optional[str] = ..., outcome: _Optional[_Union[Outcome.Enum, str]] = ..., board: _Optional[str] = ..., chances: _Optional[_Iterable[float]] = ..., start: _Optional[str] = ..., moves: _Optional[_Iterable[str]] = ..., view: _Optional[_Union[GameView, _Mapping]] = ..., score: _Optional[float] = ..., result: _Optional[str] = ...) -> None: ...

class GameView(_message.Message):
    __slots__ = ("sides", "side_to_move", "rows", "near_side", "drops", "legal", "played", "tallies", "checked_cell", "winning_cells", "ending", "first_move_number")
    SIDES_FIELD_NUMBER: _ClassVar[int]
    SIDE_TO_MOVE_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    NEAR_SIDE_FIELD_NUMBER: _ClassVar[int]
    DROPS_FIELD_NUMBER: _ClassVar[int]
    LEGAL_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    TALLIES_FIELD_NUMBER: _ClassVar[int]
    CHECKED_CELL_FIELD_NUMBER: _ClassVar[int]
    WINNING_CELLS_FIELD_NUMBER: _ClassVar[int]
    ENDING_FIELD_NUMBER: _ClassVar[int]
    FIRST_MOVE_NUMBER_FIELD_NUMBER: _ClassVar[int]
    sides: _containers.RepeatedScalarFieldContainer[str]
    side_to_move: int
    rows: _containers.RepeatedCompositeFieldContainer[BoardRow]
    near_side: int
    drops: bool
    legal: _containers.RepeatedCompositeFieldContainer[ShownMove]
    played: _containers.RepeatedCompositeFieldContainer[ShownMove]
    tallies: _containers.RepeatedCompositeFieldContainer[Tally]
    checked_cell: str
    winning_cells: _containers.RepeatedScalarFieldContainer[str]
    ending: str
    first_move_number: int
    def __init__(self, sides: _Optional[_Iterable[str]] = ..., side_to_move: _Optional[int] = ..., rows: _Optional[_Iterable[_Union[BoardRow, _Mapping]]] = ..., near_side: _Optional[int] = ..., drops: _Optional[bool] = ..., legal: _Optional[_Iterable[_Union[ShownMove, _Mapping]]] = ..., played: _Optional[_Iterable[_Union[ShownMove, _Mapping]]] = ..., tallies: _Optional[_Iterable[_Union[Tally, _Mapping]]] = ..., checked_cell: _Optional[str] = ..., winning_cells: _Optional[_Iterable[str]] = ..., ending: _Optional[str] = ..., first_move_number: _Optional[int] = ...) -> None: ...

class BoardRow(_message.Message):
    __slots__ = ("cells",)
    CELLS_FIELD_NUMBER: _ClassVar[int]
    cells: _containers.RepeatedCompositeFieldContainer[Cell]
    def __init__(self, cells: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ...) -> None: ...

class Cell(_message.Message):
    __slots__ = ("name", "piece", "side", "count", "shaded")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PIECE_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    SHADED_FIELD_NUMBER: _ClassVar[int]
    name: str
    piece: str
    side: int
    count: int
    shaded: bool
    def __init__(self, name: _Optional[str] = ..., piece: _Optional[str] = ..., side: _Optional[int] = ..., count: _Optional[int] = ..., shaded: _Optional[bool] = ...) -> None: ...

class ShownMove(_message.Message):
    __slots__ = ("move", "label", "side", "by_chance", "cells", "captured_cells", "choice", "remark", "die")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    BY_CHANCE_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    CAPTURED_CELLS_FIELD_NUMBER: _ClassVar[int]
    CHOICE_FIELD_NUMBER: _ClassVar[int]
    REMARK_FIELD_NUMBER: _ClassVar[int]
    DIE_FIELD_NUMBER: _ClassVar[int]
    move: str
    label: str
    side: int
    by_chance: bool
    cells: _containers.RepeatedScalarFieldContainer[str]
    captured_cells: _containers.RepeatedScalarFieldContainer[str]
    choice: str
    remark: str
    die: int
    def __init__(self, move: _Optional[str] = ..., label: _Optional[str] = ..., side: _Optional[int] = ..., by_chance: _Optional[bool] = ..., cells: _Optional[_Iterable[str]] = ..., captured_cells: _Optional[_Iterable[str]] = ..., choice: _Optional[str] = ..., remark: _Optional[str] = ..., die: _Optional[int] = ...) -> None: ...

class Tally(_message.Message):
    __slots__ = ("label", "value", "side")
    LABEL_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    label: str
    value: int
    side: int
    def __init__(self, label: _Optional[str] = ..., value: _Optional[int] = ..., side: _Optional[int] = ...) -> None: ...

class Outcome(_message.Message):
    __slots__ = ()
    class Enum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        UNSPECIFIED: _ClassVar[Outcome.Enum]
        WIN: _ClassVar[Outcome.Enum]
        DRAW: _ClassVar[Outcome.Enum]
        LOSS: _ClassVar[Outcome.Enum]
        UNKNOWN: _ClassVar[Outcome.Enum]
    UNSPECIFIED: Outcome.Enum
    WIN: Outcome.Enum
    DRAW: Outcome.Enum
    LOSS: Outcome.Enum
    UNKNOWN: Outcome.Enum
    def __init__(self) -> None: ...

class EngineAlgorithm(_message.Message):
    __slots__ = ()
    class Enum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        UNSPECIFIED: _ClassVar[EngineAlgorithm.Enum]
        ALPHA_BETA: _ClassVar[EngineAlgorithm.Enum]
        PVS: _ClassVar[EngineAlgorithm.Enum]
        MTDF: _ClassVar[EngineAlgorithm.Enum]
        MCTS: _ClassVar[EngineAlgorithm.Enum]
    UNSPECIFIED: EngineAlgorithm.Enum
    ALPHA_BETA: EngineAlgorithm.Enum
    PVS: EngineAlgorithm.Enum
    MTDF: EngineAlgorithm.Enum
    MCTS: EngineAlgorithm.Enum
    def __init__(self) -> None: ...

class SearchOptions(_message.Message):
    __slots__ = ("algorithm", "transposition_table", "history", "quiescence", "null_move", "reductions", "iterative_deepening", "threads")
    ALGORITHM_FIELD_NUMBER: _ClassVar[int]
    TRANSPOSITION_TABLE_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    QUIESCENCE_FIELD_NUMBER: _ClassVar[int]
    NULL_MOVE_FIELD_NUMBER: _ClassVar[int]
    REDUCTIONS_FIELD_NUMBER: _ClassVar[int]
    ITERATIVE_DEEPENING_FIELD_NUMBER: _ClassVar[int]
    THREADS_FIELD_NUMBER: _ClassVar[int]
    algorithm: EngineAlgorithm.Enum
    transposition_table: bool
    history: bool
    quiescence: bool
    null_move: bool
    reductions: bool
    iterative_deepening: bool
    threads: int
    def __init__(self, algorithm: _Optional[_Union[EngineAlgorithm.Enum, str]] = ..., transposition_table: _Optional[bool] = ..., history: _Optional[bool] = ..., quiescence: _Optional[bool] = ..., null_move: _Optional[bool] = ..., reductions: _Optional[bool] = ..., iterative_deepening: _Optional[bool] = ..., threads: _Optional[int] = ...) -> None: ...

class Clock(_message.Message):
    __slots__ = ("remaining_ms", "increment_ms", "moves_to_go")
    REMAINING_MS_FIELD_NUMBER: _ClassVar[int]
    INCREMENT_MS_FIELD_NUMBER: _ClassVar[int]
    MOVES_TO_GO_FIELD_NUMBER: _ClassVar[int]
    remaining_ms: int
    increment_ms: int
    moves_to_go: int
    def __init__(self, remaining_ms: _Optional[int] = ..., increment_ms: _Optional[int] = ..., moves_to_go: _Optional[int] = ...) -> None: ...

class FindBestMoveRequest(_message.Message):
    __slots__ = ("game", "rules", "position", "moves", "limits", "max_lines", "search", "no_cache", "clock", "strength", "seed", "record", "engine", "explain")
    GAME_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    MAX_LINES_FIELD_NUMBER: _ClassVar[int]
    SEARCH_FIELD_NUMBER: _ClassVar[int]
    NO_CACHE_FIELD_NUMBER: _ClassVar[int]
    CLOCK_FIELD_NUMBER: _ClassVar[int]
    STRENGTH_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    ENGINE_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    game: str
    rules: _struct_pb2.Struct
    position: str
    moves: _containers.RepeatedScalarFieldContainer[str]
    limits: _common_pb2.Limits
    max_lines: int
    search: SearchOptions
    no_cache: bool
    clock: Clock
    strength: int
    seed: str
    record: str
    engine: str
    explain: bool
    def __init__(self, game: _Optional[str] = ..., rules: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., position: _Optional[str] = ..., moves: _Optional[_Iterable[str]] = ..., limits: _Optional[_Union[_common_pb2.Limits, _Mapping]] = ..., max_lines: _Optional[int] = ..., search: _Optional[_Union[SearchOptions, _Mapping]] = ..., no_cache: _Optional[bool] = ..., clock: _Optional[_Union[Clock, _Mapping]] = ..., strength: _Optional[int] = ..., seed: _Optional[str] = ..., record: _Optional[str] = ..., engine: _Optional[str] = ..., explain: _Optional[bool] = ...) -> None: ...

class FindBestMoveResponse(_message.Message):
    __slots__ = ("best_move", "score", "proven", "outcome", "depth", "principal_variation", "lines", "mate_in", "stats")
    BEST_MOVE_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    PROVEN_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    PRINCIPAL_VARIATION_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    MATE_IN_FIELD_NUMBER: _ClassVar[int]
    STATS_FIELD_NUMBER: _ClassVar[int]
    best_move: str
    score: float
    proven: bool
    outcome: Outcome.Enum
    depth: int
    principal_variation: _containers.RepeatedScalarFieldContainer[str]
    lines: _containers.RepeatedCompositeFieldContainer[Line]
    mate_in: int
    stats: _common_pb2.Stats
    def __init__(self, best_move: _Optional[str] = ..., score: _Optional[float] = ..., proven: _Optional[bool] = ..., outcome: _Optional[_Union[Outcome.Enum, str]] = ..., depth: _Optional[int] = ..., principal_variation: _Optional[_Iterable[str]] = ..., lines: _Optional[_Iterable[_Union[Line, _Mapping]]] = ..., mate_in: _Optional[int] = ..., stats: _Optional[_Union[_common_pb2.Stats, _Mapping]] = ...) -> None: ...

class Line(_message.Message):
    __slots__ = ("move", "score", "proven", "outcome", "principal_variation", "mate_in", "in_words", "winning_chance")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    PROVEN_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    PRINCIPAL_VARIATION_FIELD_NUMBER: _ClassVar[int]
    MATE_IN_FIELD_NUMBER: _ClassVar[int]
    IN_WORDS_FIELD_NUMBER: _ClassVar[int]
    WINNING_CHANCE_FIELD_NUMBER: _ClassVar[int]
    move: str
    score: float
    proven: bool
    outcome: Outcome.Enum
    principal_variation: _containers.RepeatedScalarFieldContainer[str]
    mate_in: int
    in_words: str
    winning_chance: float
    def __init__(self, move: _Optional[str] = ..., score: _Optional[float] = ..., proven: _Optional[bool] = ..., outcome: _Optional[_Union[Outcome.Enum, str]] = ..., principal_variation: _Optional[_Iterable[str]] = ..., mate_in: _Optional[int] = ..., in_words: _Optional[str] = ..., winning_chance: _Optional[float] = ...) -> None: ...

class FindBestMovesRequest(_message.Message):
    __slots__ = ("requests",)
    REQUESTS_FIELD_NUMBER: _ClassVar[int]
    requests: _containers.RepeatedCompositeFieldContainer[FindBestMoveRequest]
    def __init__(self, requests: _Optional[_Iterable[_Union[FindBestMoveRequest, _Mapping]]] = ...) -> None: ...

class FindBestMovesResponse(_message.Message):
    __slots__ = ("responses",)
    RESPONSES_FIELD_NUMBER: _ClassVar[int]
    responses: _containers.RepeatedCompositeFieldContainer[FindBestMoveResponse]
    def __init__(self, responses: _Optional[_Iterable[_Union[FindBestMoveResponse, _Mapping]]] = ...) -> None: ...

class AnalyzePositionRequest(_message.Message):
    __slots__ = ("game", "rules", "position", "moves", "limits", "max_lines", "search", "no_cache", "clock", "strength", "seed", "record", "engine", "explain")
    GAME_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    MAX_LINES_FIELD_NUMBER: _ClassVar[int]
    SEARCH_FIELD_NUMBER: _ClassVar[int]
    NO_CACHE_FIELD_NUMBER: _ClassVar[int]
    CLOCK_FIELD_NUMBER: _ClassVar[int]
    STRENGTH_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    ENGINE_FIELD_NUMBER: _ClassVar[int]
    EXPLAIN_FIELD_NUMBER: _ClassVar[int]
    game: str
    rules: _struct_pb2.Struct
    position: str
    moves: _containers.RepeatedScalarFieldContainer[str]
    limits: _common_pb2.Limits
    max_lines: int
    search: SearchOptions
    no_cache: bool
    clock: Clock
    strength: int
    seed: str
    record: str
    engine: str
    explain: bool
    def __init__(self, game: _Optional[str] = ..., rules: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., position: _Optional[str] = ..., moves: _Optional[_Iterable[str]] = ..., limits: _Optional[_Union[_common_pb2.Limits, _Mapping]] = ..., max_lines: _Optional[int] = ..., search: _Optional[_Union[SearchOptions, _Mapping]] = ..., no_cache: _Optional[bool] = ..., clock: _Optional[_Union[Clock, _Mapping]] = ..., strength: _Optional[int] = ..., seed: _Optional[str] = ..., record: _Optional[str] = ..., engine: _Optional[str] = ..., explain: _Optional[bool] = ...) -> None: ...

class AnalyzePositionResponse(_message.Message):
    __slots__ = ("best_move", "score", "proven", "outcome", "depth", "principal_variation", "lines", "mate_in", "stats", "final")
    BEST_MOVE_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    PROVEN_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    PRINCIPAL_VARIATION_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    MATE_IN_FIELD_NUMBER: _ClassVar[int]
    STATS_FIELD_NUMBER: _ClassVar[int]
    FINAL_FIELD_NUMBER: _ClassVar[int]
    best_move: str
    score: float
    proven: bool
    outcome: Outcome.Enum
    depth: int
    principal_variation: _containers.RepeatedScalarFieldContainer[str]
    lines: _containers.RepeatedCompositeFieldContainer[Line]
    mate_in: int
    stats: _common_pb2.Stats
    final: bool
    def __init__(self, best_move: _Optional[str] = ..., score: _Optional[float] = ..., proven: _Optional[bool] = ..., outcome: _Optional[_Union[Outcome.Enum, str]] = ..., depth: _Optional[int] = ..., principal_variation: _Optional[_Iterable[str]] = ..., lines: _Optional[_Iterable[_Union[Line, _Mapping]]] = ..., mate_in: _Optional[int] = ..., stats: _Optional[_Union[_common_pb2.Stats, _Mapping]] = ..., final: _Optional[bool] = ...) -> None: ...

class ReviewGameRequest(_message.Message):
    __slots__ = ("game", "rules", "position", "moves", "limits", "search", "no_cache", "seed", "record", "engine")
    GAME_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    SEARCH_FIELD_NUMBER: _ClassVar[int]
    NO_CACHE_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    ENGINE_FIELD_NUMBER: _ClassVar[int]
    game: str
    rules: _struct_pb2.Struct
    position: str
    moves: _containers.RepeatedScalarFieldContainer[str]
    limits: _common_pb2.Limits
    search: SearchOptions
    no_cache: bool
    seed: str
    record: str
    engine: str
    def __init__(self, game: _Optional[str] = ..., rules: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., position: _Optional[str] = ..., moves: _Optional[_Iterable[str]] = ..., limits: _Optional[_Union[_common_pb2.Limits, _Mapping]] = ..., search: _Optional[_Union[SearchOptions, _Mapping]] = ..., no_cache: _Optional[bool] = ..., seed: _Optional[str] = ..., record: _Optional[str] = ..., engine: _Optional[str] = ...) -> None: ...

class ReviewGameResponse(_message.Message):
    __slots__ = ("moves", "complete", "stats")
    MOVES_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    STATS_FIELD_NUMBER: _ClassVar[int]
    moves: _containers.RepeatedCompositeFieldContainer[ReviewedMove]
    complete: bool
    stats: _common_pb2.Stats
    def __init__(self, moves: _Optional[_Iterable[_Union[ReviewedMove, _Mapping]]] = ..., complete: _Optional[bool] = ..., stats: _Optional[_Union[_common_pb2.Stats, _Mapping]] = ...) -> None: ...

class ReviewedMove(_message.Message):
    __slots__ = ("move", "best_move", "score", "best_score", "verdict", "mover", "principal_variation", "proven")
    MOVE_FIELD_NUMBER: _ClassVar[int]
    BEST_MOVE_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    BEST_SCORE_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    MOVER_FIELD_NUMBER: _ClassVar[int]
    PRINCIPAL_VARIATION_FIELD_NUMBER: _ClassVar[int]
    PROVEN_FIELD_NUMBER: _ClassVar[int]
    move: str
    best_move: str
    score: float
    best_score: float
    verdict: MoveVerdict.Enum
    mover: str
    principal_variation: _containers.RepeatedScalarFieldContainer[str]
    proven: bool
    def __init__(self, move: _Optional[str] = ..., best_move: _Optional[str] = ..., score: _Optional[float] = ..., best_score: _Optional[float] = ..., verdict: _Optional[_Union[MoveVerdict.Enum, str]] = ..., mover: _Optional[str] = ..., principal_variation: _Optional[_Iterable[str]] = ..., proven: _Optional[bool] = ...) -> None: ...

class MoveVerdict(_message.Message):
    __slots__ = ()
    class Enum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        UNSPECIFIED: _ClassVar[MoveVerdict.Enum]
        BEST: _ClassVar[MoveVerdict.Enum]
        GOOD: _ClassVar[MoveVerdict.Enum]
        INACCURACY: _ClassVar[MoveVerdict.Enum]
        MISTAKE: _ClassVar[MoveVerdict.Enum]
        BLUNDER: _ClassVar[MoveVerdict.Enum]
        UNKNOWN: _ClassVar[MoveVerdict.Enum]
    UNSPECIFIED: MoveVerdict.Enum
    BEST: MoveVerdict.Enum
    GOOD: MoveVerdict.Enum
    INACCURACY: MoveVerdict.Enum
    MISTAKE: MoveVerdict.Enum
    BLUNDER: MoveVerdict.Enum
    UNKNOWN: MoveVerdict.Enum
    def __init__(self) -> None: ...
