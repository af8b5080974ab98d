"""A teacher's own questions, alternatives, and points given by hand."""

import base64
import re
import zlib
from collections import Counter

import pytest
from moodle_xml_parser.parser import parse_string
from text2qti.config import Config
from text2qti.qti import QTI
from text2qti.quiz import Quiz

from arcply._reading.tables import write_table
from tests.exercises.test_exports import read_qti
from tests.support.calls import call, refusal
from tests.support.exercises import export, generate, grade, rows_of

CITIES = ["Paris", "Rome", "Oslo, Norway", "None of the above"]
CHOICE = {"kind": "CHOICE", "wording": "Where is the Louvre?", "options": CITIES, "answer": "Paris", "points": 2}
SEVERAL = CHOICE | {"wording": "Which are south of Berlin?", "answer": ["Paris", "Rome"]}
WRITTEN = {"kind": "WRITTEN", "wording": "Why?", "answer": "Because of the secret.", "points": 4, "lines": 3}
TREE = {"kind": "MINIMAX", "tree": {"text": "[[3,12],[2,4]]"}}
PARTS = TREE | {"parts": [{"ask": ["value"], "points": 1}, {"ask": ["best_move"], "points": 3}]}


def made(question, **changes):
    return call("GenerateExercise", **question | changes)


def test_options_are_shuffled_for_each_paper_and_the_key_follows():
    rows = rows_of(export([CHOICE], "CSV", variants=40, seed="s")["key.csv"])
    shown = [call("RevealExercise", token=row["token"])["exercise"]["statement"] for row in rows]
    assert all(f"({row['choice']}) Paris" in text for row, text in zip(rows, shown, strict=True))
    assert all(text.endswith("(D) None of the above") for text in shown)
    assert len(set(shown)) == 6


def test_nothing_that_a_student_gets_reveals_the_answer():
    tokens = [made(CHOICE, answer=city, keep_order=True)["token"] for city in CITIES]
    several = [made(SEVERAL, answer=CITIES[:count], keep_order=True)["token"] for count in (1, 2, 4)]
    for group in (tokens, several):
        payloads = [zlib.decompress(base64.urlsafe_b64decode(token.split(".")[2] + "==")) for token in group]
        assert len(set(map(len, payloads))) == 1
        assert not any(b"Paris" in payload for payload in payloads)
    for format in ("PRINTABLE", "LATEX", "CSV"):
        files = export([WRITTEN], format)
        assert {name for name, text in files.items() if "the secret" in text} == {n for n in files if n[:3] == "key"}


@pytest.mark.parametrize("typed", ["A", "a", "(a)", "a)", "A.", "paris", "A. Paris", "(A) Paris", "option A"])
def test_a_choice_as_students_write_it(typed):
    assert grade(made(CHOICE, keep_order=True), choice=typed)["points"] == 2


@pytest.mark.parametrize("typed", ["A or B", "A, B", "B. Paris", "E", "London"])
def test_a_doubtful_choice_is_refused(typed):
    token = made(CHOICE, keep_order=True)["token"]
    assert refusal("GradeExercise", token=token, answer={"choice": typed}).field == "answer.choice"


@pytest.mark.parametrize(("typed", "score"), [
    (["AB"], 1), (["b, a"], 1), (["A and B"], 1), (["Rome", "Paris"], 1), (["Paris; Rome"], 1),
    (["A"], 0.5), (["ABCD"], 0), (["Oslo, Norway"], 0), (["none"], 0),
])  # fmt: skip
def test_several_choices(typed, score):
    assert grade(made(SEVERAL, keep_order=True), choices=typed)["score"] == score


def test_labels_never_look_like_the_options():
    letters = made(CHOICE, options=["C", "A", "B"], answer="A", keep_order=True)
    assert "(2) A" in letters["statement"]
    assert [grade(letters, choice=typed)["score"] for typed in ("A", "2", "B")] == [1, 1, 0]
    typed_by_yaml = made(CHOICE, options=[True, False, 2.5], answer=True)
    assert grade(typed_by_yaml, choice="true")["score"] == 1


@pytest.mark.parametrize(("question", "field"), [
    (CHOICE | {"answer": "Pariss"}, "answer"),
    (CHOICE | {"answer": []}, "answer"),
    (CHOICE | {"options": ["Paris"]}, "options"),
    (CHOICE | {"options": ["Paris", "Paris"]}, "options[1]"),
    (CHOICE | {"options": ["Paris", "Rome", "Both A and B"]}, "keep_order"),
    (CHOICE | {"lines": 3}, "lines"),
    (WRITTEN | {"wording": " "}, "wording"),
    (WRITTEN | {"lines": 201}, "lines"),
    (WRITTEN | {"formula": "A"}, "formula"),
    (TREE | {"answer": "3"}, "answer"),
    ({"alternatives": [CHOICE]}, "alternatives"),
    ({"alternatives": [CHOICE, WRITTEN]}, "alternatives[1]"),
    ({"alternatives": [CHOICE, CHOICE | {"answer": "x"}]}, "alternatives[1].answer"),
])  # fmt: skip
def test_a_faulty_question_is_refused_by_name(question, field):
    assert refusal("ExportExercises", questions=[question], format="CSV").field == f"questions[0].{field}"


def test_alternatives_go_round_and_a_late_student_changes_nobodys():
    question = {"points": 2, "alternatives": [{"kind": "CNF"}, {"kind": "DPLL"}, CHOICE]}
    files = export([question], "PRINTABLE", variants=9)
    assert Counter(row["kind"] for row in rows_of(files["key.csv"])) == {"CNF": 3, "DPLL": 3, "CHOICE": 3}
    assert files["entry.csv"].split() == ["code,student,1", "formula,1", "decisions,1", "satisfiable,1", "choice"]
    assert {row["total"] for row in rows_of(call("GradeSheet", sheet=files["key.csv"])["totals"]["text"])} == {"2.0"}
    before, after = (
        rows_of(export([question], "CSV", seed="s", roster=r)["key.csv"]) for r in ("s2\ns3", "s1\ns2\ns3")
    )
    assert [row["token"] for row in before] == [row["token"] for row in after[1:]]


def test_own_questions_may_be_parts():
    own = [{name: value for name, value in each.items() if name != "points"} for each in (CHOICE, WRITTEN)]
    questions = [TREE | {"parts": [{}, *own]}, {"kind": "WRITTEN", "parts": [{"wording": "How?"}, own[0]]}]
    rows = rows_of(export(questions, "PRINTABLE", variants=12)["key.csv"])
    assert [row["kind"] for row in rows[:5]] == ["MINIMAX", "CHOICE", "WRITTEN", "WRITTEN", "CHOICE"]
    assert len({row["choice"] for row in rows if row["question"] == "1b"}) > 1
    assert refusal("ExportExercises", questions=questions, format="MOODLE_XML").field == "questions[0].parts"


def test_moodle_gets_its_own_types():
    parsed = parse_string(bank := export([CHOICE, SEVERAL, WRITTEN], "MOODLE_XML")["moodle.xml"])
    single, several = ({a.answer: a.score_fraction for a in question.options} for question in parsed["multichoice"])
    assert single == dict.fromkeys(CITIES, 0) | {"Paris": 100}
    assert several == dict.fromkeys(CITIES, -50) | {"Paris": 50, "Rome": 50}
    assert re.search("<graderinfo.*the secret.*</graderinfo>", bank, re.S)


def test_canvas_gets_what_text2qti_writes():
    def outline(element):
        kind = element.findtext(".//{*}fieldentry")
        return kind, [
            part.tag for top in ("presentation", "resprocessing") for part in element.find("{*}" + top).iter()
        ]

    text = "1. A?\n*a) w\nb) x\nc) y\nd) z\n\n2. B?\n[*] w\n[*] x\n[ ] y\n[ ] z\n\n3. C?\n____\n"
    theirs = read_qti(QTI(Quiz(text, config=Config())).zip_bytes())[1]
    questions = [CHOICE | {"keep_order": True}, SEVERAL | {"keep_order": True}, WRITTEN]
    ours = read_qti(export(questions, "CANVAS_QTI")["canvas.zip"])[1]
    assert [*map(outline, ours.iterfind(".//{*}item"))] == [*map(outline, theirs.iterfind(".//{*}item"))]
    assert ours.findtext(".//{*}varequal") == ours.find(".//{*}response_label").get("ident")


@pytest.fixture(scope="module")
def exam():
    return export([PARTS, WRITTEN], "PRINTABLE", roster="id\ns1")


def marked(exam, **cells):
    code = rows_of(exam["key.csv"])[0]["code"]
    sheet = write_table([["code", *(name.replace("_", " ")[1:] for name in cells)], [code, *cells.values()]])
    answer = call("GradeSheet", sheet=sheet, key=exam["key.csv"], feedback_sheets=True)
    return answer, rows_of(answer["totals"]["text"])[0]


@pytest.mark.parametrize(("cells", "total", "by_hand", "flag"), [
    ({"q2_points": "3"}, 4, "Q2", ""),
    ({"q2_points": "0"}, 1, "Q2", ""),
    ({"q2_points": "3/4"}, 4, "Q2", ""),
    ({"q2_points": "2,5 pts"}, 3.5, "Q2", ""),
    ({"q2_points": "50%", "q1b_points": "1.5"}, 4.5, "Q1b, Q2", ""),
    ({"q2_points": "4", "q1_points": "2"}, 6, "Q1a, Q1b, Q2", ""),
    ({"q2_points": "4", "q1a_value": "7 or 8", "q1a_points": "0.5"}, 4.5, "Q1a, Q2", ""),
    ({"q2_points": ""}, 1, "", "no points yet"),
    ({}, 1, "", "no points yet"),
    ({"q2_points": "5"}, 1, "", "not from 0 to 4"),
    ({"q2_points": "1/2"}, 1, "", "not out of 4"),
    ({"q2_points": "good"}, 1, "", "not a number"),
    ({"q2_points": "4", "q1_points": "2", "q1a_points": "1"}, 5, "Q1a, Q2", "for a part of it too"),
    ({"q2_points": "4", "q3_points": "1"}, 5, "Q2", "no answer to question 3"),
])  # fmt: skip
def test_points_by_hand(exam, cells, total, by_hand, flag):
    _, row = marked(exam, **{"q1a_value": "3", "q1b_best_move": "C"} | cells)
    assert (float(row["total"]), float(row["out_of"]), row["by_hand"]) == (total, 8, by_hand)
    assert flag in row["review"]
    assert bool(flag) == bool(row["review"])


def test_an_override_is_stated_everywhere(exam):
    answer, _ = marked(exam, q1a_value="3", q1a_points="0", q1b_best_move="B", q2_points="4", q2_feedback="<Good>")
    assert rows_of(answer["file"]["text"])[0]["note"] == "points given by hand, in place of Arcply's 1"
    assert (answer["rows"][0]["by_hand"], answer["rows"][0]["grade"]["points"]) == (True, 0)
    assert "override Arcply's for 1 answer: question 1a" in answer["notes"][1]
    assert re.search("gave these points by hand.*From your marker: &lt;Good&gt;", answer["feedback"][1]["text"], re.S)


@pytest.mark.parametrize(
    ("heading", "cells"), [("points", ["", "", "3"]), ("2 points", ["3", "", ""]), ("Q2 Points", ["3"] * 3)]
)
def test_points_in_a_sheet_with_a_row_for_each_question(exam, heading, cells):
    rows = rows_of(exam["key.csv"])
    typed = [
        [r["student"], r["question"], r["token"], r["value"], r["best_move"], c]
        for r, c in zip(rows, cells, strict=True)
    ]
    answer = call(
        "GradeSheet", sheet=write_table([["student", "question", "token", "value", "best_move", heading], *typed])
    )
    assert [(row["total"], row["review"]) for row in rows_of(answer["totals"]["text"])] == [("7.0", "")]


def test_a_written_answer_cannot_be_marked_by_the_service():
    assert "by hand" in refusal("GradeExercise", token=generate("WRITTEN", wording="Why?")["token"]).detail


@pytest.mark.parametrize(("options", "right", "typed"), [
    (CITIES, ["None of the above"], ["none"]),
    (["x", "y", "z"], ["x", "y", "z"], ["all"]),
    ([True, False], False, "F"),
    (["x, y", "x, z"], "x, z", "x,z"),
    ([0.1, 1.5], 1.5, "1.50"),
    (["Paris", "Rome"], "Rome", "B (Rome)"),
])  # fmt: skip
def test_other_ways_to_name_the_right_option(options, right, typed):
    token = made(CHOICE, options=options, answer=right, keep_order=True)["token"]
    answer = {"choices" if isinstance(typed, list) else "choice": typed}
    assert call("GradeExercise", token=token, answer=answer)["score"] == 1


def test_letters_that_may_be_a_formula_are_not_guessed():
    token = made(CHOICE, options=["¬B", "¬A", "A ∧ B"], answer=["¬A", "¬B"], keep_order=True)["token"]
    assert refusal("GradeExercise", token=token, answer={"choices": ["A & B"]}).reason == "AMBIGUOUS_ANSWER"
    assert call("GradeExercise", token=token, answer={"choices": ["A, B"]})["score"] == 1


def test_options_that_bring_their_own_letters_keep_their_order():
    question = CHOICE | {"options": ["(a) BFS", "(b) DFS", "(c) UCS"], "answer": "(b) DFS"}
    assert {row["choice"] for row in rows_of(export([question], "CSV", variants=12, seed="s")["key.csv"])} == {"B"}


@pytest.fixture(scope="module")
def quiz():
    files = export(
        [TREE | {"ask": ["value"], "points": 1}, CHOICE], "PRINTABLE", roster="id,name\ns1,First One\ns2,Second Two"
    )
    return files["key.csv"], rows_of(files["key.csv"])[0]["code"]


def test_a_question_with_no_column_is_flagged_and_still_counts(quiz):
    answer = call("GradeSheet", sheet=f"code,1 value\n{quiz[1]},3", key=quiz[0])
    assert ["no column" in row["error"] for row in answer["rows"]] == [False, True]
    assert float(rows_of(answer["totals"]["text"])[0]["out_of"]) == 3


@pytest.mark.parametrize(("sheet", "said"), [
    ("First name,Last name,code,1 value,2 choice\nSecond,Two,{0},3,A", "not of 'Second Two'"),
    ("code,1 value,2 choice\n{0},3,A\n{0},2,B", "this paper is in rows 2 and 3"),
])  # fmt: skip
def test_a_code_in_the_wrong_row_is_flagged(quiz, sheet, said):
    assert {said in row["error"] for row in call("GradeSheet", sheet=sheet.format(quiz[1]), key=quiz[0])["rows"]} == {
        True
    }
