"""An XCSP3 instance as a problem."""

import re
from collections.abc import Callable
from functools import partial
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from arcply._core.budget import paced
from arcply._core.errors import too_large
from arcply._expressions.tree import Expr, node
from arcply._reading.text import clean
from arcply._topics.csp.constraints.condition import Condition
from arcply._topics.csp.formats.xcsp3.constraints import ATTRIBUTES, READERS
from arcply._topics.csp.formats.xcsp3.constraints.counting import distinct_values
from arcply._topics.csp.formats.xcsp3.declarations import Declarations
from arcply._topics.csp.formats.xcsp3.functions import fold
from arcply._topics.csp.formats.xcsp3.groups import flatten
from arcply._topics.csp.formats.xcsp3.parts import Parts
from arcply._topics.csp.formats.xcsp3.syntax import check_attributes, children_of, malformed, unsupported
from arcply._topics.csp.formats.xcsp3.terms import Terms
from arcply._topics.csp.limits import MAX_XML_TAGS
from arcply._topics.csp.model import Problem

_SECTIONS = ("variables", "constraints", "objectives", "annotations")  # the last holds only advice to a solver
_CHUNK_CHARACTERS = 2000
_OBJECTIVES: dict[str, Callable[..., Expr]] = {
    "sum": partial(node, "sum"),
    "product": partial(fold, "*"),
    "minimum": partial(node, "min"),
    "maximum": partial(node, "max"),
}


def read_xcsp3(text: str) -> Problem:
    instance = _parse_xml(text)
    if instance.tag != "instance" or len(instance.findall("variables")) != 1:
        raise malformed("expected an <instance> with one <variables>")
    if instance.get("type", "CSP") not in ("CSP", "COP"):
        raise unsupported(f"an instance of type {instance.get('type')}")
    for section in children_of(instance):
        if section.tag not in _SECTIONS:
            raise unsupported(f"<{section.tag}> directly inside <instance>")
    constraints = instance.findall("constraints")
    objectives = [objective for section in instance.findall("objectives") for objective in children_of(section)]
    terms = Terms(Declarations(instance.findall("variables")[0]), [*constraints, *objectives])
    elements = (element for section in constraints for element in flatten(section, terms))
    for number, element in enumerate(paced(elements), 1):
        _add_constraint(element, number, terms)
    if len(objectives) > 1:
        raise unsupported("more than one objective")
    for objective in objectives:
        _set_objective(objective, terms)
    return terms.problem


def _parse_xml(text: str) -> Element:
    if text.count("<") > MAX_XML_TAGS:
        raise too_large("tags", MAX_XML_TAGS)
    text, parser = re.sub(r"\A<\?xml[^>]*>", "", clean(text).lstrip()), DefusedXMLParser(forbid_dtd=True)
    try:
        for start in paced(range(0, len(text), _CHUNK_CHARACTERS)):
            parser.feed(text[start : start + _CHUNK_CHARACTERS])
        root: Element = parser.close()
    except DefusedXmlException:
        raise unsupported("XML with a DOCTYPE or entities") from None
    except ParseError as error:
        raise malformed(f"not valid XML: {error}") from None
    return root


def _add_constraint(element: Element, number: int, terms: Terms) -> None:
    if element.tag not in READERS:
        raise unsupported(f"the constraint <{element.tag}>")
    check_attributes(element, *ATTRIBUTES.get(element.tag, ()))
    if element.get("type", "solution") not in ("solution", "optimum"):
        raise unsupported(f"<{element.tag}> of type {element.get('type')}")
    allowed, read = READERS[element.tag]
    text = " ".join(" ".join(part[:200] for part in element.itertext()).split())
    for made in paced(read(Parts(element, terms, allowed))):
        constraint = Condition(terms.checked(made), text) if isinstance(made, Expr) else made
        constraint.name = element.get("id") or f"{element.tag} {number}"
        terms.problem.add(constraint)


def _set_objective(objective: Element, terms: Terms) -> None:
    kind = objective.get("type", "expression")
    if objective.tag not in ("minimize", "maximize") or kind not in ("expression", "nValues", *_OBJECTIVES):
        raise unsupported(f"the objective <{objective.tag}> of type {kind}")
    check_attributes(objective, "type")
    if kind == "expression":
        expr = terms.expression(Parts(objective, terms, "list").text("list"))
    else:
        items = (parts := Parts(objective, terms, "list coeffs")).weighted()
        expr = distinct_values(parts, items) if kind == "nValues" else _OBJECTIVES[kind](*items)
    terms.problem.set_objective(terms.checked(expr), maximizes=objective.tag == "maximize")
