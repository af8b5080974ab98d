"""What every kind of constraint provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any


class Constraint(ABC):
    __slots__ = ("name", "scope")

    def __init__(self, scope: Iterable[int], name: str = "") -> None:
        self.scope = tuple(scope)  # the variables' indexes, each once
        self.name = name

    @abstractmethod
    def is_satisfied(self, values: Sequence[Any]) -> bool:
        """The definition, which every solution is checked against. `values` is indexed by variable."""

    @abstractmethod
    def describe(self, names: Sequence[str]) -> str:
        """Stands in for a name. `names` are the variables'."""

    def pieces(self) -> Iterable["Constraint"]:
        """Smaller constraints that together mean the same, as a textbook would write it."""
        return (self,)

    def label(self, names: Sequence[str]) -> str:
        return self.name or self.describe(names)
