"""Models with sets, data and arrays, held to the same models in plain Python."""

import json
import random
from contextlib import suppress
from itertools import pairwise, product

import pytest
from typer.testing import CliRunner

from arcply._cli.main import app
from arcply._core.budget import Budget, Overdue, running_on
from arcply._core.errors import InputError
from arcply._topics.csp.commands import COMMANDS
from arcply._topics.csp.formats.xcsp3.reader import read_xcsp3
from arcply_client import InvalidRequest
from tests.support.calls import call, refusal
from tests.support.itc import comp01_request, itc_cost
from tests.support.models import model
from tests.support.processes import ROOT

EXAMPLES = ROOT / "examples/csps"
TAS, DAYS = ["TA1", "TA2", "TA3"], [1, 2, 3]
LONG = "TA,Day,Rank\nTA1,1,4\nTA2,3,5\n"
# Each is Python too, once the names are dictionaries.
FORMULAS = [
    "sum(rank[t, d] * x[t, d] for d in days) <= 4",
    "d + 1 not in days or x[t, d] != x[t, d + 1]",
    "x[t, d - 1] if d > 1 else rank[t, d]",
    "rank[who[d], d] + rank[t, when[t]] > 2",
    "x[who[d], when[t]] == 1",
    "(who[d], when[t]) in choices",
    "(t, d) in choices and who[d] != t",
    "len({who[e] for e in days if e != d}) == min(len(set(rank[u, d] for u in tas)), 2)",
    "all(x[u, e] for u, e in choices if when[u] == d)",
]


def with_table(expression="x[t, d] <= rank[t, d]", **table):
    cells = {"name": "choices", "keys": ["ta in tas", "day in days"], "values": ["rank"], "default": 0, **table}
    return {
        "sets": [{"name": "tas", "values": TAS}, {"name": "days", "min": 1, "max": 3}],
        "data": [cells],
        "variables": [
            {"name": "x", "for_each": "ta in tas, day in days", "min": 0, "max": 1},
            {"name": "who", "for_each": "day in days", "domain": "tas"},
            {"name": "when", "for_each": "ta in tas", "domain": "days"},
        ],
        "constraints": [{"name": "rule", "for_each": "t in tas, d in days", "expression": expression}],
    }


@pytest.mark.parametrize("formula", FORMULAS)
def test_a_family_means_what_python_means(formula):
    rng = random.Random(formula)
    for _ in range(8):
        choices = {key: rng.randint(0, 4) for key in rng.sample([*product(TAS, DAYS)], 5)}
        problem = model(with_table(formula, rows=[[*key, rank] for key, rank in choices.items()]))
        for _ in range(10):
            values = [rng.choice(domain) for domain in problem.domains]
            names = {
                "tas": TAS,
                "days": DAYS,
                "choices": choices,
                "rank": dict.fromkeys(product(TAS, DAYS), 0) | choices,
            }
            rest = iter(values)
            for name, keys in (("x", product(TAS, DAYS)), ("who", DAYS), ("when", TAS)):
                names[name] = {key: next(rest) for key in keys}
            broken = [f"rule[{t}, {d}]" for t in TAS for d in DAYS if not eval(formula, {**names, "t": t, "d": d})]
            assert [constraint.name for constraint in problem.violated_by(values)] == broken


@pytest.mark.parametrize(
    "csv",
    [
        LONG,
        "Choices\n\nday;rank;ta;Notes\n1;4,0; ta1 ;keen\n3;5;TA2;\n",
        "TA,1,2,3\nTA1,4,,\nTA2,,,5\n",
        ",1,3,Total\nTA1,4,,4\nTA2,,5,5\n",
        "Day\tTA2\tTA1\n1\t\t4\n3\t5\t\n",
    ],
)
def test_long_and_matrix_forms_read_alike(csv):
    cells = model(with_table(csv=csv)).namespace.declared["rank"].cells
    assert {key: cell.value for key, cell in cells.items()} == {("TA1", 1): 4, ("TA2", 3): 5}


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (with_table(csv=LONG + "ta1,1,2\n"), "line 4: [TA1, 1] is given twice; it is in line 2 too"),
        (with_table(csv=LONG + "TA9,1,2\n"), "line 4: ta 'TA9' is not in tas"),
        (with_table(csv=LONG + "TA3,1,n/a\n"), "line 4: rank is 'n/a'"),
        (with_table(csv=LONG + "TA3,1,2.5\n"), "only whole numbers"),
        (with_table(csv="TA,TA9,1\nTA1,1,1\n"), "the column TA9; a column may be ta or an item of days"),
        (with_table(csv="TA,1,3\nTA1,4,\nTotal,4,0\n"), "line 3: 'Total' looks like a row of sums"),
        (
            with_table(csv=LONG, default=None),
            "rank[TA1, 2] is blank or has no row; to allow that, give a default (at t=TA1, d=2)",
        ),
        (with_table("sum(rank[t, :])", csv=LONG, default=None), "rank[TA1, 2] is blank"),
        (with_table(csv=LONG, keys=["ta", "day"]), "write `ta in SET`"),
        (with_table(file="choices.csv"), "only the command line opens a file"),
        (with_table("x[d, t]"), "index 1 of x is never 1"),
        (with_table("(d, t) in choices"), "index 1 of choices is never 1"),
        (with_table("who[d] != 'TA 1'"), "did you mean 'TA1'?"),
        (with_table("rnak[t, d]"), "did you mean 'rank'?"),
    ],
)
def test_nothing_is_silently_zero(problem, said):
    assert said in str(refusal("SolveCsp", problem=problem))


def test_global_constraints_take_slices_and_numbers_from_data():
    sizes = {"a": 2, "b": 1, "c": 2}
    problem = {
        "data": [{"name": "jobs", "keys": ["job"], "values": ["size"], "rows": [*map(list, sizes.items())]}],
        "variables": [{"name": "x", "for_each": "j in jobs, k in (0, 1)", "min": 0, "max": 3}],
        "constraints": [
            {
                "no_overlap": {
                    "tasks": [{"for_each": "j in jobs", "start": "x[j, 0]", "from_data": {"duration": "size[j]"}}]
                }
            },
            {
                "packing": {
                    "items": [{"for_each": "j in jobs", "variable": "x[j, 1]", "from_data": {"size": "size[j]"}}]
                },
                "from_data": {"capacity": "max(size) + 1"},
            },
            {
                "for_each": "j in jobs",
                "count": {"variables": ["x[j, :]"], "value": 0},
                "from_data": {"max": "size[j] - 1"},
            },
            {"lex": {"lists": [["[x[j, :] for j in ('a', 'c')]"]]}},
        ],
    }

    def holds(a, b, c):
        spans = sorted((job[0], job[0] + size) for job, size in zip((a, b, c), sizes.values(), strict=True))
        is_apart = all(first[1] <= second[0] for first, second in pairwise(spans))
        return is_apart and a[1] != c[1] and 0 not in b and (0, 0) not in (a, c) and a <= c

    expected = sum(holds(*jobs) for jobs in product(product(range(4), repeat=2), repeat=3))
    assert call("SolveCsp", problem=problem, count=True)["solution_count"] == expected > 0


def test_expansion_obeys_the_time_limit():
    endless = {"name": "x", "for_each": "i in range(9999), j in range(9999) if i < 0", "values": [0]}
    with pytest.raises(Overdue), running_on(Budget.of(-1)):
        model({"variables": [endless]})


@pytest.mark.parametrize("example", ["tas", "nurses", "lectures"])
def test_a_damaged_model_is_read_or_refused(example):
    rng, outcomes = random.Random(example), set()
    text = json.dumps(COMMANDS.read_problem(str(EXAMPLES / example / "model.yaml"))["problem"])
    noise = [*",;:[](){}'-0 /&", "", " in ", " for ", " if ", "\\n", "x", "9" * 30, "[:]", "1.5"]
    for _ in range(150):
        at = rng.randrange(len(text))
        with suppress(json.JSONDecodeError):
            damaged = json.loads(text[:at] + rng.choice(noise) + text[at + rng.choice((0, 1, 3)) :])
            try:
                outcomes.add(bool(model(damaged).names))
            except (InputError, InvalidRequest):
                outcomes.add(False)
    assert outcomes == {True, False}


def test_the_lecture_model_has_the_costs_of_itc_2007(tmp_path):
    (path := tmp_path / "small.ctt").write_text(
        "Days: 2\nPeriods_per_day: 3\nCOURSES:\na t 3 3 50\nb t 2 1 20\nc u 2 2 45\nROOMS:\nr 40\ns 20\n"
        "CURRICULA:\nq 2 a c\np 1 b\nUNAVAILABILITY_CONSTRAINTS:\na 0 1\nc 0 1\nEND.\n"
    )
    answer = call("SolveCsp", **comp01_request(path))
    assert (answer["status"], answer["objective"]) == ("OPTIMAL", itc_cost(path, answer))


def test_the_csv_of_a_solution_is_a_start(tmp_path):
    (source := tmp_path / "model.json").write_text(json.dumps(with_table(csv=LONG)))
    sheet, run = tmp_path / "out.csv", CliRunner().invoke
    run(app, ["csp", str(source), "--output", str(sheet)], catch_exceptions=False)
    assert sheet.read_text().splitlines()[0] == "ta,day,x,who,when"
    sheet.write_text(sheet.read_text().replace("TA3,2,0", "TA3,2,1"))
    printed = run(app, ["csp", str(source), "--start", str(sheet), "--json"], catch_exceptions=False).stdout
    assert json.loads(printed)["changed"] == ["x[TA3, 2]"]


@pytest.mark.parametrize(
    ("constraint", "holds"),
    [
        ("<lex><list>x[]</list><operator>lt</operator></lex>", lambda a, b, c: True),
        (
            "<flow><list>x[]</list><balance>2 0 -2</balance><arcs>(1,2)(2,3)(1,3)</arcs>"
            "<weights>1 1 3</weights><condition>(le,5)</condition></flow>",
            lambda a, b, c: a + c == 2 and a == b and a + b + 3 * c <= 5,
        ),
    ],
)
def test_xcsp3_flow_and_lex_of_one_list(constraint, holds):
    variables = '<variables><array id="x" size="[3]">0..2</array></variables>'
    problem = read_xcsp3(
        f'<instance format="XCSP3" type="CSP">{variables}<constraints>{constraint}</constraints></instance>'
    )
    assert all(holds(*values) != bool(problem.violated_by(values)) for values in product(range(3), repeat=3))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("var 1..3: x;\nsolve satisfy;", "MiniZinc"),
        ("var 1..3: x;\nconstraint int_ne(x,2);", "FlatZinc"),
        ("Name: a\nDays: 5\nPeriods_per_day: 6", "an ITC timetable"),
        ("from pycsp3 import *\nx = Var(0, 1)", "Python"),
    ],
)
def test_another_language_is_named(text, language):
    with pytest.raises(InputError, match=f"looks like {language}.*Arcply reads"):
        COMMANDS.read_problem(text)


def knapsack(csv):
    table = {"name": "items", "csv": csv, "keys": ["item"], "values": ["price"]}
    taken = {"name": "x", "for_each": "i in items", "values": [0, 1]}
    return {"data": [table], "variables": [taken], "maximize": "sum(price[i] * x[i] for i in items)"}


@pytest.mark.parametrize("label", ["Total cost", "Sum of price", "Average"])
def test_a_last_row_of_sums_is_no_item(label):
    assert "row of sums" in refusal("SolveCsp", problem=knapsack(f"item,price\na,3\nb,4\n{label},7")).detail


def test_prices_may_have_their_currency():
    assert call("SolveCsp", problem=knapsack("item,price\na,$3\nb,$4"))["objective"] == 7
