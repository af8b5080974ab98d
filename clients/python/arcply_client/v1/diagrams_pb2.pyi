from arcply_client.v1 import common_pb2 as _common_pb2
from arcply_client.v1 import csps_pb2 as _csps_pb2
from arcply_client.v1 import decisions_pb2 as _decisions_pb2
from arcply_client.v1 import graphs_pb2 as _graphs_pb2
from arcply_client.v1 import logic_pb2 as _logic_pb2
from arcply_client.v1 import probability_pb2 as _probability_pb2
from arcply_client.v1 import trees_pb2 as _trees_pb2
from google.api import annotations_pb2 as _annotations_pb2
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DiagramView(_message.Message):
    __slots__ = ()
    class Enum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        UNSPECIFIED: _ClassVar[DiagramView.Enum]
        CONSTRAINT_GRAPH: _ClassVar[DiagramView.Enum]
        SEARCH_TREE: _ClassVar[DiagramView.Enum]
        DOMAIN_TABLE: _ClassVar[DiagramView.Enum]
        STATE_GRAPH: _ClassVar[DiagramView.Enum]
        FRONTIER_TABLE: _ClassVar[DiagramView.Enum]
        NETWORK: _ClassVar[DiagramView.Enum]
        FACTORS: _ClassVar[DiagramView.Enum]
        VALUE_TABLE: _ClassVar[DiagramView.Enum]
    UNSPECIFIED: DiagramView.Enum
    CONSTRAINT_GRAPH: DiagramView.Enum
    SEARCH_TREE: DiagramView.Enum
    DOMAIN_TABLE: DiagramView.Enum
    STATE_GRAPH: DiagramView.Enum
    FRONTIER_TABLE: DiagramView.Enum
    NETWORK: DiagramView.Enum
    FACTORS: DiagramView.Enum
    VALUE_TABLE: DiagramView.Enum
    def __init__(self) -> None: ...

class DiagramFormat(_message.Message):
    __slots__ = ()
    class Enum(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        UNSPECIFIED: _ClassVar[DiagramFormat.Enum]
        SVG: _ClassVar[DiagramFormat.Enum]
        PNG: _ClassVar[DiagramFormat.Enum]
        DOT: _ClassVar[DiagramFormat.Enum]
        TIKZ: _ClassVar[DiagramFormat.Enum]
    UNSPECIFIED: DiagramFormat.Enum
    SVG: DiagramFormat.Enum
    PNG: DiagramFormat.Enum
    DOT: DiagramFormat.Enum
    TIKZ: DiagramFormat.Enum
    def __init__(self) -> None: ...

class RenderDiagramRequest(_message.Message):
    __slots__ = ("solve_tree", "solve_csp", "propagate_csp", "token", "search_graph", "prove_formula", "run_mcts", "find_cutsets", "fill_logic_grid", "infer_posterior", "check_independence", "sample_network", "infer_sequence", "solve_mdp", "learn_values", "choose_action", "solved", "step", "view", "format", "compact")
    SOLVE_TREE_FIELD_NUMBER: _ClassVar[int]
    SOLVE_CSP_FIELD_NUMBER: _ClassVar[int]
    PROPAGATE_CSP_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    SEARCH_GRAPH_FIELD_NUMBER: _ClassVar[int]
    PROVE_FORMULA_FIELD_NUMBER: _ClassVar[int]
    RUN_MCTS_FIELD_NUMBER: _ClassVar[int]
    FIND_CUTSETS_FIELD_NUMBER: _ClassVar[int]
    FILL_LOGIC_GRID_FIELD_NUMBER: _ClassVar[int]
    INFER_POSTERIOR_FIELD_NUMBER: _ClassVar[int]
    CHECK_INDEPENDENCE_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_NETWORK_FIELD_NUMBER: _ClassVar[int]
    INFER_SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    SOLVE_MDP_FIELD_NUMBER: _ClassVar[int]
    LEARN_VALUES_FIELD_NUMBER: _ClassVar[int]
    CHOOSE_ACTION_FIELD_NUMBER: _ClassVar[int]
    SOLVED_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    COMPACT_FIELD_NUMBER: _ClassVar[int]
    solve_tree: _trees_pb2.SolveTreeRequest
    solve_csp: _csps_pb2.SolveCspRequest
    propagate_csp: _csps_pb2.PropagateCspRequest
    token: str
    search_graph: _graphs_pb2.SearchGraphRequest
    prove_formula: _logic_pb2.ProveFormulaRequest
    run_mcts: _trees_pb2.RunMctsRequest
    find_cutsets: _csps_pb2.FindCutsetsRequest
    fill_logic_grid: _csps_pb2.FillLogicGridRequest
    infer_posterior: _probability_pb2.InferPosteriorRequest
    check_independence: _probability_pb2.CheckIndependenceRequest
    sample_network: _probability_pb2.SampleNetworkRequest
    infer_sequence: _probability_pb2.InferSequenceRequest
    solve_mdp: _decisions_pb2.SolveMdpRequest
    learn_values: _decisions_pb2.LearnValuesRequest
    choose_action: _decisions_pb2.ChooseActionRequest
    solved: bool
    step: int
    view: DiagramView.Enum
    format: DiagramFormat.Enum
    compact: bool
    def __init__(self, solve_tree: _Optional[_Union[_trees_pb2.SolveTreeRequest, _Mapping]] = ..., solve_csp: _Optional[_Union[_csps_pb2.SolveCspRequest, _Mapping]] = ..., propagate_csp: _Optional[_Union[_csps_pb2.PropagateCspRequest, _Mapping]] = ..., token: _Optional[str] = ..., search_graph: _Optional[_Union[_graphs_pb2.SearchGraphRequest, _Mapping]] = ..., prove_formula: _Optional[_Union[_logic_pb2.ProveFormulaRequest, _Mapping]] = ..., run_mcts: _Optional[_Union[_trees_pb2.RunMctsRequest, _Mapping]] = ..., find_cutsets: _Optional[_Union[_csps_pb2.FindCutsetsRequest, _Mapping]] = ..., fill_logic_grid: _Optional[_Union[_csps_pb2.FillLogicGridRequest, _Mapping]] = ..., infer_posterior: _Optional[_Union[_probability_pb2.InferPosteriorRequest, _Mapping]] = ..., check_independence: _Optional[_Union[_probability_pb2.CheckIndependenceRequest, _Mapping]] = ..., sample_network: _Optional[_Union[_probability_pb2.SampleNetworkRequest, _Mapping]] = ..., infer_sequence: _Optional[_Union[_probability_pb2.InferSequenceRequest, _Mapping]] = ..., solve_mdp: _Optional[_Union[_decisions_pb2.SolveMdpRequest, _Mapping]] = ..., learn_values: _Optional[_Union[_decisions_pb2.LearnValuesRequest, _Mapping]] = ..., choose_action: _Optional[_Union[_decisions_pb2.ChooseActionRequest, _Mapping]] = ..., solved: _Optional[bool] = ..., step: _Optional[int] = ..., view: _Optional[_Union[DiagramView.Enum, str]] = ..., format: _Optional[_Union[DiagramFormat.Enum, str]] = ..., compact: _Optional[bool] = ...) -> None: ...

class RenderDiagramResponse(_message.Message):
    __slots__ = ("file", "description")
    FILE_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    description: str
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ..., description: _Optional[str] = ...) -> None: ...
