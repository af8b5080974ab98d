import json
import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from arcply._cli.main import app
from arcply._core.errors import InputError
from arcply._reading.documents import read_document
from tests.support.processes import ROOT, clean_environment

EXAMPLES = {
    "trees/alpha-beta.tree": "Pruned I J Conventions",
    "trees/best-response.yaml": "C, worth 10",
    "trees/deepening-with-history.yaml": "C:2 B:0",
    "trees/expectiminimax.yaml": "risky ≤ 14/3",
    "trees/forward-pruning.yaml": "Value 5",
    "trees/principal-variation-search.yaml": "Enter C again",
    "trees/static-reordering.yaml": "Evaluated G H I E",
    "trees/tic-tac-toe.yaml": "Best move b2",
    "trees/transpositions.yaml": "The table shows that Q",
    "trees/unknown.yaml": "(84, inf)",
    "csps/dinner-table.yaml": "Host 1",
    "csps/lecture-schedule.yaml": "Search 1 Games 2 Logic 2 Planning 3 Learning 1",
    "csps/logic-grid.yaml": "north ✗ ✗ ✓",
    "csps/map-colouring.yaml": "Order SA",
    "csps/seating-plan.yaml": "Solutions 4",
    "csps/workshop.yaml": "cut 0 drill 5 paint 3 Status OPTIMAL Objective 9",
    "csps/sudoku.txt": "5 3 4 | 6 7 8 | 9 1 2",
}


def arcply(*arguments, input=None):
    result = CliRunner().invoke(app, [str(argument) for argument in arguments], input=input, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


@pytest.mark.parametrize("name", EXAMPLES)
def test_examples(name):
    printed = arcply(name.split("/")[0][:-1], ROOT / "examples" / name)
    assert re.search(rf"(?<!\w){re.escape(EXAMPLES[name])}(?![\w/]|\.\d)", printed), printed


def test_a_timetable_goes_from_enrolments_to_a_csv_of_slots(tmp_path):
    enrolments, slots = ROOT / "examples/csps/enrolments.csv", tmp_path / "slots.csv"
    arcply("csp", enrolments, "--slots=3", "--output", slots)
    header, *rows = (line.split(",") for line in slots.read_text().splitlines())
    assert header == ["exam", "slot"]
    assert len({dict(rows)[exam] for exam in ("Algorithms", "Databases", "Logic")}) == 3
    assert "Conflict Algorithms != Databases;" in arcply("csp", enrolments, "--slots=2", "--explain")


def test_review_examples():
    assert (
        json.loads(arcply("call", "probability/query", ROOT / "examples/review/probability.yaml"))["probability_exact"]
        == "1/12"
    )
    assert (
        json.loads(arcply("call", "heuristics/check", ROOT / "examples/review/heuristic.yaml"))["consistent"] is False
    )
    assert arcply("cnf", "A => B & C").endswith("(¬A ∨ B) ∧ (¬A ∨ C)")


def test_a_server_gives_what_no_server_does(service):
    for command in (("tree", "[[3,12],[2,4]]", "--trace"), ("csp", "{queens: 4}", "--inference=singleton", "--trace")):
        assert (
            arcply(*command)
            == arcply(*command, "--server", service.target)
            == arcply(*command, "--server", service.url)
        )


def test_traces_are_laid_out_as_courses_do():
    assert "C(3, ∞) F G F 2 3, ∞ F, 2; prune G" in arcply("tree", "[[3,12],[2,4]]", "--trace")
    search = arcply("csp", "{queens: 4}", "--inference=forward_checking", "--trace")
    assert "q1 = 1 │ q2 = 3 ✗ empties q3" in search
    assert "q1 = 1 1 3 4 2 4 2 3" in search
    assert "q2->q1 q2≠1 q2≠2 q3->q1 q4->q1" in arcply("csp", "{queens: 4}", "--assign=q1=1", "--trace")
    assert arcply("csp", "12.. .... .... ....", "--propagate").startswith("1 2 | 34 34")


def test_a_mistake_is_one_line_and_status_2():
    command = [sys.executable, "-m", "arcply", "tree", "missing.yaml"]
    result = subprocess.run(command, capture_output=True, text=True, env=clean_environment())
    assert result.returncode == 2
    assert result.stderr == "error: cannot read 'missing.yaml': No such file or directory\n"


def test_names_cannot_steer_the_terminal():
    assert "\x1b" not in arcply("tree", '["\x1b[2J":1]')


def test_yaml_keeps_names_as_names():
    assert read_document("NO: [NO, on, 12:30, 007, 1e3, -4, true]") == {
        "NO": ["NO", "on", "12:30", "007", "1e3", -4, True]
    }
    with pytest.raises(InputError, match="twice"):
        read_document("a: 1\na: 2")


def test_move_and_play():
    assert "Best move d8h4 Score wins in 1" in arcply("move", "chess", "--moves", "1. f3 e5 2. g4")
    game = arcply("play", "tictactoe", input="z9\nb1\nundo\n" + "a1\nb1\nc1\na2\nb2\nc2\na3\nb3\nc3\n")
    assert "'z9' is not a legal move" in game
    assert game.endswith(("You lose.", "A draw."))


def test_warming_turns_requests_into_hits(service):
    assert (
        arcply("warm", "tictactoe", "--plies=1", "--server", service.target) == "Searched 10 positions, and proved 10."
    )
    assert service.post("games/best-move", {"game": "tictactoe", "position": "X........"})["stats"]["cache"] == "HIT"


def test_the_example_bot_wins(service):
    environment = clean_environment(ARCPLY_SERVER=service.target)
    assert b"O is to move, and has a loss" in subprocess.check_output(
        [sys.executable, ROOT / "examples/connect4_bot.py"], env=environment
    )


def test_another_package_can_add_a_game(tmp_path):
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-build-isolation", "--no-index", "--target"]
    subprocess.run([*install, tmp_path, ROOT / "examples/nim"], check=True)
    environment = clean_environment(PYTHONPATH=str(tmp_path))
    conformance = [
        sys.executable,
        "-m",
        "pytest",
        "tests/topics/games/test_conformance.py",
        "-k",
        "nim",
        "-p",
        "no:cacheprovider",
    ]
    assert b"5 passed" in subprocess.check_output(conformance, cwd=ROOT, env=environment)
    command = [sys.executable, "-m", "arcply", "move", "nim", "3 4 5", "--json"]
    answer = json.loads(subprocess.check_output(command, env=environment))
    assert answer["best_move"] == "1:2"
    assert answer["outcome"] == "WIN"


def test_a_quiz_is_exported_marked_and_never_overwritten(tmp_path):
    roster = ROOT / "examples/exercises/roster.csv"
    command = "export", "alpha-beta", "cnf", "--format=csv", "--roster", roster, "--output", tmp_path
    arcply(*command)
    assert arcply("grade", tmp_path / "key.csv").count(",1.0,") >= 6
    with pytest.raises(InputError, match="--force"):
        arcply(*command)


def test_your_own_tree_becomes_an_exercise_with_its_diagram(tmp_path):
    printed = arcply(
        "exercise", "alpha_beta", "--from", "[[3,12],[2,4]]", "--show-key", "--diagram", tmp_path / "key.tex"
    )
    assert "Pruned leaves: G Value of A: 3 Best move at A: B" in printed
    assert "tikzpicture" in (tmp_path / "key.tex").read_text()


def test_a_flag_is_never_ignored_and_an_input_never_overwritten(tmp_path):
    (problem := tmp_path / "problem.json").write_text('{"queens": 4}')
    for flag, *others in (["--output", problem], ["--count", "--graph"], ["--explain", "--propagate"]):
        with pytest.raises(InputError, match=flag):
            arcply("csp", problem, flag, *others)


def test_a_solve_request_becomes_an_exercise_and_marks_never_replace_a_key(tmp_path):
    own = "--from", ROOT / "examples/csps/map-colouring.yaml", "--assign", "WA=red"
    arcply("export", "forward-checking", *own, "--format=csv", "--output", tmp_path)
    for _ in range(2):
        arcply("grade", tmp_path / "key.csv", "--output", tmp_path / "marks.csv")
    with pytest.raises(InputError, match="not a file of marks"):
        arcply("grade", tmp_path / "answers.csv", "--output", tmp_path / "key.csv")
    (sheet := tmp_path / "own.csv").write_text("row,student,token,value\n")
    with pytest.raises(InputError, match="would replace the input"):
        arcply("grade", sheet, "--output", sheet)


def test_options_in_a_file_do_not_stop_another_task():
    printed = arcply("csp", ROOT / "examples/csps/map-colouring.yaml", "--propagate", "--assign", "WA=red")
    assert "NT green blue" in printed


def test_a_graph_and_its_estimates_come_from_files(tmp_path):
    (tmp_path / "edges.csv").write_text("from;to;km\nA;S;1\nA;G;5\nS;H;4\n", encoding="utf-16")
    (tmp_path / "h.csv").write_text("state,h\nS,3\nA,2\n")
    arguments = ["--undirected", "--start", "S", "--goal", "G,H", "--heuristic", tmp_path / "h.csv"]
    assert "Order S, A, H Path S → H Cost 4, the least" in arcply("search", tmp_path / "edges.csv", *arguments)


@pytest.mark.parametrize(
    ("kind", "source", "key"),
    [
        ("a-star", "graphs/misleading-heuristic.txt", "Path found: Home, Mill, Bridge, Town"),
        ("heuristic", "graphs/misleading-heuristic.txt", "Inconsistent edges: Hill-Bridge, Home-Mill"),
        ("probability", "review/probability.yaml", "P(Ill | Positive): 1/12"),
        ("dpll", "logic/alarm.txt", "Satisfiable: yes"),
    ],
)
def test_an_example_file_becomes_an_exercise(kind, source, key):
    assert key in arcply("exercise", kind, "--from", ROOT / "examples" / source, "--show-key")


def test_the_call_table_has_depths_history_and_marks():
    options = "--depth", 1, "--set", "quiescence_depth=2", "--move-ordering", "HISTORY", "--trace"
    printed = arcply("tree", "[[5]=1!,[[2,9]=4!,7]=3!,[1,8]=0!]", *options)
    assert "Min(B,0,2,-∞,∞)=5 (SSS,QS)" in printed
    assert "Min(D,0,2,7,∞)=1 (QS,prune) 7, ∞ C, 7 [C:1]" in printed


def test_a_tree_with_value_only_says_nothing_of_pruning():
    printed = arcply("tree", "[[3,12],[2,4]]", "--value-only")
    assert printed == "Value 3 Best move B Best line A B D Conventions AIMA"


def test_call_prints_a_line_for_each_message_of_a_stream():
    result = CliRunner().invoke(app, ["call", "csps/solutions", '{"problem": {"queens": 4}}'])
    messages = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(len(message["solutions"]), message["final"]) for message in messages] == [
        (1, False),
        (1, False),
        (0, True),
    ]


def test_an_option_that_is_given_twice_is_refused():
    result = CliRunner().invoke(app, ["independent", "A -> B <- C; C -> E", "A", "C", "--given", "B", "--given=E"])
    assert str(result.exception).startswith("--given: is given twice")


def test_a_file_of_positions_is_not_joined_into_one_game(tmp_path):
    (file := tmp_path / "positions.txt").write_text("4453\n1122\n")
    result = CliRunner().invoke(app, ["move", "connect4", str(file), "--depth=1"])
    assert str(result.exception).startswith("--number: there are 2 to choose from")
