"""Builds what the grammar of a model has recognised, from parts that are all known."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from arcply._core.errors import InputError, too_large
from arcply._core.limits import MAX_EXPRESSION_TOKENS
from arcply._expressions import sequences
from arcply._expressions.deferred import built
from arcply._expressions.folding import evaluated, folded
from arcply._expressions.lookups import Lookup, Members
from arcply._expressions.loops import Loop
from arcply._expressions.namespace import Namespace
from arcply._expressions.parser import checked_size
from arcply._expressions.ranges import Range, range_of
from arcply._expressions.ratios import Ratio, divided, with_ratios
from arcply._expressions.sequences import FUNCTIONS, Item, Items, probes_of, single
from arcply._expressions.tokens import Token
from arcply._expressions.tree import COMPARISONS, Expr, Op, all_of, const
from arcply._expressions.words import Words
from arcply._reading.text import syntax_error

CONDITIONS = {*COMPARISONS, "in", "truth", "not", "iff", "xor", "implies"}


class Builder:
    """Serves one text. Each method takes the token at which its errors are to point."""

    def __init__(self, text: str, of_variable: Callable[[int], Range], words: Words, namespace: Namespace) -> None:
        self._text, self._words = text, words
        self.of_variable, self.namespace = of_variable, namespace
        self._repeated_tokens = 0

    def _located(self, error: InputError, token: Token) -> InputError:
        return InputError(syntax_error(self._text, token.offset, error.detail).detail, reason=error.reason)

    @contextmanager
    def at_token(self, token: Token) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise self._located(error, token) from None

    def repeat(self, tokens: int) -> None:
        """Counts one turn of a loop."""
        self.namespace.spend(tokens)
        self._repeated_tokens += tokens
        if self._repeated_tokens > 5 * MAX_EXPRESSION_TOKENS and not self.namespace.is_indexed:
            raise too_large("tokens, once comprehensions are written out", 5 * MAX_EXPRESSION_TOKENS)

    def is_text(self, expr: Expr) -> bool:
        """Returns whether it is a variable that takes text."""
        return expr.op == "var" and self.of_variable(expr.value).has_text

    def operation(self, op: Op, token: Token, args: list[Expr]) -> Expr:
        if set(map(type, args)) != {Expr}:
            with self.at_token(token):
                return checked_size(with_ratios(op, list(map(single, args))))
        if token.text == "≡" and any(range_of(arg, self.of_variable).high > 1 for arg in args):
            advice = "write A == B, or (A - B) % 2 == 0, or <=> between conditions"
            raise syntax_error(self._text, token.offset, f"≡ beside a number has several meanings; {advice}")
        expr = checked_size(Expr(op, tuple(args), offset=token.offset))
        if not self.namespace.is_indexed:
            return expr
        if op in ("==", "!=") and "var" in (args[0].op, args[1].op):
            for arg in args:
                if isinstance(arg.value, str):
                    self.namespace.check_item(arg.value)
        return folded(expr, self.of_variable)

    def ratio(self, token: Token, args: list[Expr]) -> Expr:
        with self.at_token(token):
            return checked_size(divided(*map(single, args)))

    def not_bitwise(self, sign: Token, operand: Expr, has_bare_comparison: bool) -> Expr:
        """Raises InputError where Python would read the sign as bitwise, and bind it more tightly than a comparison."""
        if not isinstance(operand, Items) and operand.op not in CONDITIONS:
            bounds = range_of(operand, self.of_variable)
            if bounds.low < 0 or bounds.high > 1 or (has_bare_comparison and operand.op not in ("and", "or")):
                word = {"&": "and", "|": "or", "~": "not"}[sign.text]
                detail = f"here {sign.text} could mean '{word}', or work on bits; write '{word}', or use // and %"
                raise syntax_error(self._text, sign.offset, detail)
        return operand

    def _result(self, token: Token, build: Callable[[], Expr], *arguments: Expr) -> Expr:
        """Calls `build`. As in Python, the result is undefined if any argument is, even one that it does not use."""
        with self.at_token(token):
            probes = [probe for argument in arguments for probe in probes_of(argument, self.of_variable)]
            expr = sequences.with_probes(build(), probes)
            self.namespace.spend(len(expr.listed) if isinstance(expr, Items) else len(expr.args))
            if isinstance(expr, Items | Ratio):
                return expr
            expr.offset = token.offset
            if checked_size(expr).size > 1 and "/" in self._text and Ratio in map(type, expr.walk()):
                raise InputError("a ratio cannot go in a list or a function; write // to divide and round down")
        return evaluated(expr, self.of_variable) if self.namespace.is_indexed else expr

    def membership(self, token: Token, args: list[Expr]) -> Expr:
        subject, sequence = args
        if not isinstance(sequence, Items):
            raise syntax_error(self._text, token.offset, "expected a list of values after this")
        if isinstance(sequence, Members):
            if (is_member := sequence.has(subject)) is not None:
                return const(int(is_member))
            return self._result(token, lambda: sequence.contains(subject), subject)
        return self._result(token, lambda: sequences.contains(sequence, subject), sequence, subject)

    def subscript(self, token: Token, args: list[Expr]) -> Expr:
        whole, index = args
        if isinstance(whole, Items):
            may_be_negative = not isinstance(index, Items) and range_of(index, self.of_variable).low < 0
            return self._result(token, lambda: sequences.pick(whole, single(index), may_be_negative), whole)
        if not self.is_text(whole):
            raise syntax_error(self._text, token.offset, "only a list or a word can be indexed")
        return self._result(token, lambda: self._words.letter(whole.value, sequences.constant(index, "a word's index")))

    def cell(self, lookup: Lookup, token: Token, indices: list[Expr]) -> Expr:
        try:
            if Ratio in map(type, indices):
                raise InputError("a ratio cannot be an index; write // to divide and round down")
            expr = lookup.at(indices, self._words.domain_of)
            if isinstance(expr, Items):
                return self.listed([item.expr for item in expr.listed])
            return checked_size(expr)
        except InputError as error:
            raise self._located(error, token) from None

    def call(self, token: Token, args: list[Expr]) -> Expr:
        name = token.text.lower()
        if name == "len" and len(args) == 1 and self.is_text(args[0]):
            return self._result(token, lambda: self._words.length(args[0].value))
        return self._result(token, lambda: FUNCTIONS[name](args), *args)

    def listed(self, exprs: list[Expr], is_set: bool = False, keys: list[Expr] | None = None) -> Items:
        self.namespace.spend(len(exprs))
        compound = (expr for expr in exprs if expr.args or isinstance(expr, Items))
        probes = [probe for expr in compound for probe in probes_of(expr, self.of_variable)]
        return Items("const", listed=[Item(expr) for expr in exprs], is_set=is_set, keys=keys, probes=probes)

    def dictionary(self, opener: Token, keys_and_values: list[Expr]) -> Items:
        keys = keys_and_values[::2]
        if any(key.op != "const" for key in keys) or len({key.value for key in keys}) < len(keys):
            detail = "expected a dictionary's keys to be numbers from 0 or texts, each given once"
            raise syntax_error(self._text, opener.offset, detail)
        return self.listed(keys_and_values[1::2], keys=keys)

    def comprehension(self, loop: Loop, body: Expr, is_set: bool, is_lazy: bool) -> Items:
        """A lazy one, such as a generator, evaluates only the items that are asked for."""
        items: list[Item] = []
        probes = loop.run(lambda guards: items.append(Item(built(body), all_of(guards) if guards else None))).probes
        for expr, guard in () if is_lazy else items:
            probes += [
                *(probes_of(guard, self.of_variable) if guard else ()),
                *probes_of(expr, self.of_variable, guard),
            ]
        return Items("const", listed=items, is_set=is_set, probes=probes)
