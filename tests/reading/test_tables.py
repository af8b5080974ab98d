"""One rule for every table: a column is used, or is known to be harmless, or the file is refused."""

import csv
import io
import random

import pytest

from arcply._core.errors import InputError
from arcply._exercises.export.roster import read_roster
from arcply._reading.numbers import plain_numbers
from arcply._reading.tables import write_table
from arcply._topics.csp.commands.sources import read_start
from arcply._topics.csp.formats.enrolments import read_enrolments
from arcply._topics.graphs.notation import read_estimates, read_graph
from arcply_client import InvalidRequest
from tests.support.calls import call, refusal

PEOPLESOFT = """Term,Emplid,Name,Career,Acad Prog,Class Nbr,Subject,Catalog Nbr,Section,Descr,Units Taken,Status
2271,900001,"A, B",UGRD,BSC,4411,CS,101,001,Programming,3,E
2271,900001,"A, B",UGRD,BSC,5120,MATH,101,002,Calculus,4,E
2271,900002,"C, D",UGRD,BA,4412,CS,101,002,Programming,3,E
2271,900002,"C, D",UGRD,BA,5119,MATH,101,001,Calculus,4,D"""
BANNER = """TERM_CODE,BANNER_ID,LAST_NAME,FIRST_NAME,CRN,SUBJ_CODE,CRSE_NUMB,COURSE_TITLE,CREDIT_HRS,REG_STATUS
202710,B001,A,B,10001,CS,101,Programming,3,RE
202710,B001,A,B,10007,MATH,101,Calculus,3,RW
202710,B002,C,D,10002,CS,101,Programming,3,RE
202710,B002,C,D,10007,MATH,101,Calculus,3,DD"""


def enrolments(text, roles=None):
    return read_enrolments(text, roles or {})[0]


@pytest.mark.parametrize(
    ("text", "sittings"),
    [
        (PEOPLESOFT, [["CS 101", "MATH 101"], ["CS 101"]]),
        (BANNER, [["CS 101", "MATH 101"], ["CS 101"]]),
        (
            "Student ID,Subject,Course Number\n1,MATH,101\n1,MATH,102\n2,PHYS,102",
            [["MATH 101", "MATH 102"], ["PHYS 102"]],
        ),
        (
            "student,subject,number\n1,CS,TBA\n1,CS,101\n1.0,MA,101\n2,CS.,101.0",
            [["CS TBA", "CS 101", "MA 101"], ["CS 101"]],
        ),
        ("Matric No,Dept,Course\nu1,CS,101\nu1,MA,101", [["CS 101", "MA 101"]]),
        ("student,subject,course code\n1,CS,CS101\n1,MA,MA101", [["CS101", "MA101"]]),
        ("id,student_name,course\n1,a,Logic\n2,a,Algebra\n3,b,Logic", [["Logic", "Algebra"], ["Logic"]]),
        (",student,exam\n0,a,Logic\n1,a,Algebra", [["Logic", "Algebra"]]),
        ("student,exams\ns1,CS101 MA201\ns2,CS 101 PH 110", [["CS101", "MA201"], ["CS101", "PH 110"]]),
        ("student,exams\ns1,Linear Algebra\ns2,Algebra", [["Linear Algebra"], ["Algebra"]]),
        ("student,course,exam\ns1,Logic,Final\ns1,Algebra,Final", [["Logic", "Algebra"]]),
        ("student,course,exam\ns1,Logic,Paper 1\ns1,Logic,Paper 2", [["Logic Paper 1", "Logic Paper 2"]]),
        ("student,course,exam code\ns1,CS1,E1\ns2,EE1,E1", [["E1"], ["E1"]]),
        ("student,exam,convenor\n1,AI,P\n1,DB,Q\n2,AI,P\nTotal,3,", [["AI", "DB"], ["AI"]]),
        ("Student,Exam 1,Exam 2\na,CS101,N/A\nb,MA101,-\nReport generated,2025-01-02", [["CS101"], ["MA101"]]),
        ("Student ID,Course Listing,Course Section,Units\n11,CS 101,CS 101-01,3", [["CS 101"]]),
        ("student,units\ns1,FIT1045; MAT1830", [["FIT1045", "MAT1830"]]),
        ("student,exam,drop date\na,AI,9999-12-31\na,DB,00/00/0000\na,OS,1/1/1900 0:00", [["AI", "DB", "OS"]]),
        ("student,exam,drop date\na,AI,0000-00-00\na,DB,2026-10-05 12:30:00.5000\na,OS,5/10/2026", [["AI"]]),
        ('student,exams\na,"{AI,DB}"\nb,"[""AI"", ""DB""]"\nc,AI;#DB\nd,"[\'AI\', \'DB\']"', [["AI", "DB"]] * 4),
        ('student,exams\na,"MATH 101, 102; CS 101"', [["MATH 101", "MATH 102", "CS 101"]]),
        ("student,exam\n7,AI\n7 Total,1\n9,DB\n9 Count,1\nGrand Count,2\nPrinted by,registry", [["AI"], ["DB"]]),
        ("Student,Exam 1,Exam 2\na,AI,0\nb,AI,DB", [["AI"], ["AI", "DB"]]),
        ("Student,Exam 1,Exam 2\na,1,0", [["1", "0"]]),
        ("student,exam,RSTS\ns1,AI,RE\ns2,DB,DD", [["AI"]]),
        ("student,exam,Active,Role\ns1,AI,T,Student\ns2,DB,Inactive,Student\ns3,OS,T,Lecturer", [["AI"]]),
        ("student,exam,Drop Date\ns1,AI,\ns1,DB,45672", [["AI"]]),
        ("student,exam,term,session\ns1,AI,Fall,1\ns1,DB,Fall,8W1", [["AI", "DB"]]),
        ("first name,surname,module\nA,B,AI\nC,B,DB\nA,B,DB", [["AI", "DB"], ["DB"]]),
    ],
)
def test_enrolments_are_read_with_no_help(text, sittings):
    assert enrolments(text) == sittings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("student,exam\n2.02401E+11,Logic\n2.02401E+11,Algebra", "rounded"),
        ("id,course\n1,Logic\n2,Algebra", "only numbers the rows"),
        ("id,name,course\n701,a,Logic\n702,a,Algebra", "which column is the student"),
        ("student id,name,course\n7,a,Logic\n7,b,Algebra", "who is who"),
        ("student,course\n1,CS101 MA201", "several exams"),
        ("student,exams\n1,Logic Algebra\n2,Logic\n3,Algebra", "several exams"),
        ("student,exam,resit\n1,Logic,Algebra\n2,Logic,Algebra\n3,Algebra,", "resit"),
        ("student,faculty,course number\n1,CS,101\n2,MATH,101", "faculty"),
        ("student,course number,title\n1,101,Calculus\n2,101,Programming", "which columns name the exam"),
        ("student,exam,term\n1,Logic,Autumn\n1,Algebra,Spring", "term"),
        ("student,exam,status\n1,Logic,Enrolled\n1,Algebra,Deferred", "Deferred"),
        ("Student ID,Course Section,Units\n11,CS 101-01,3\n11,MATH 101-01,3", "which column names the exam"),
        ("Student ID,Subject,CRN\n1,CS,10001\n1,CS,10002", "CRN"),
        ("student,course,component\n1,CS101,Paper 1\n1,CS101,Paper 2", "component"),
        ("student,course\n1,CS-101-01\n2,CS-101-02", "sections"),
        ("student,exam,role\n1,AI,Student\n2,AI,Guest", "Guest"),
        ("student,course,notes\n1,MA101,dropped course PH101 to take this", "PH101"),
        ("student,exam,has exam\n1,Logic,yes\n1,Project,no\n2,Logic,yes", "has exam"),
    ],
)
def test_doubtful_enrolments_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        enrolments(text)


def test_the_caller_can_name_the_columns_and_the_answer_says_how_they_were_read():
    timetable = {"slots": 2, "enrolments": "Wer,Fach,Stufe,Ort\na,CS,1,x\na,MA,1,y\nb,CS,2,z"}
    assert "columns" in refusal("SolveCsp", problem={"timetable": timetable}).detail
    timetable["columns"] = {"wer": "student", "Fach": "exam", "column 3": "exam"}
    assert "--column 'Ort=ignore'" in refusal("SolveCsp", problem={"timetable": timetable}).detail
    for rest in ("Ort", "*"):
        answer = call(
            "SolveCsp", problem={"timetable": timetable | {"columns": timetable["columns"] | {rest: "ignore"}}}
        )
        assert answer["variables"] == ["CS 1", "CS 2", "MA 1"]
        assert answer["notes"] == ["Read 2 students by Wer; 3 exams by Fach and Stufe. Not used: Ort."]
    timetable["columns"] |= {"Ort": "ignore", "Orte": "ignore"}
    assert "no column 'Orte'" in refusal("SolveCsp", problem={"timetable": timetable}).detail


def cost(text, **request):
    return call("SearchGraph", text=text, start="S", goals=["G"], **request)["cost"]


@pytest.mark.parametrize(
    ("heading", "both", "one"),
    [
        ("direction", "two way", "one way"),
        ("Dir", "<->", "->"),
        ("bidirectional", "yes", "no"),
        ("two_way", "x", ""),
        ("oneway", "FALSE", "TRUE"),
        ("isDirected", "0", "1"),
        ("Type", "Undirected", "Directed"),
    ],
)
def test_an_edge_goes_the_way_that_its_row_says(heading, both, one):
    assert cost(f"from,to,cost,{heading}\nA,S,1,{both}\nA,G,1,{one}\nG,S,1,{one}\nS,G,9,{one}") == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("from,to,cost,direction\nS,G,1,north", "which way"),
        ("from,to,cost,direction\nG,S,1,\nS,G,9,one way", "which way"),
        ("from,to,cost,open\nS,G,1,no", "open"),
        ("from,to,cost,notes\nG,S,1,two-way road", "notes"),
        ("from,to,label\nS,G,9\nS,A,1\nA,G,1", "label"),
        ("from,to,cost,type\nS,G,9,road\nG,S,1,<->", "type"),
        ("from,to,weight limit\nS,G,9", "weight limit"),
        ("from,to,km\nS,G,1.234\nS,A,600\nA,G,700", "may mean 1234"),
        ("from,to,distance,time\nS,G,1,2", "time"),
        ("from;to;cost\nS;A;1.200\nA;G;99", "may mean 1200"),
        ("from,to,cost\nS,A,1.200\nA,G,99", "may mean 1200"),
        (";S;G\nS;0;1,200\nG;0;0", "may mean 1200"),
    ],
)
def test_a_doubtful_table_of_edges_is_refused(text, cause):
    assert cause in refusal("SearchGraph", text=text, start="S", goals=["G"]).detail


def test_numbers_are_read_by_the_habits_of_their_table():
    assert cost("from;to;distance\nS;A;75,5\nA;G;1.200\nS;G;1.500") == 1275.5
    assert cost("node\tS\tA\tG\nS\t\t0,5\t9\nA\t\t\t2,25\nG") == 2.75
    assert plain_numbers(["1,200", "3.5", "1,000,000"], ",") == ["1200", "3.5", "1000000"]
    assert plain_numbers(["1.125", "2"], ",") == ["1.125", "2"]
    assert (
        cost("von,nach,km,min\nS,G,7,3", columns={"von": "source", "nach": "target", "min": "cost", "km": "ignore"})
        == 3
    )


def exam():
    questions = [{"kind": "ALPHA_BETA", "tree": {"text": "[[3,12],[2,4]]"}}, {"kind": "CNF", "formula": "A => B"}]
    key = call("ExportExercises", questions=questions, format="CSV", roster="s1")["files"][-1]["text"]
    code = next(csv.DictReader(io.StringIO(key)))["code"]
    return key, f"code,1 pruned,1 value,1 best_move,2 formula\n{code},G,3,B,~A | B"


def test_no_column_of_an_answer_sheet_is_dropped():
    key, sheet = exam()
    assert [row["grade"]["score"] for row in call("GradeSheet", sheet=sheet, key=key)["rows"]] == [1, 1]
    misheaded = sheet.replace("1 pruned", "pruned")
    assert "--column 'pruned=ignore'" in refusal("GradeSheet", sheet=misheaded, key=key).detail
    answer = call("GradeSheet", sheet=misheaded, key=key, columns={"pruned": "1 pruned"})
    assert [row["grade"]["score"] for row in answer["rows"]] == [1, 1]
    assert answer["notes"] == ["Read 1 row by code; answers by pruned, 1 value, 1 best_move and 2 formula."]
    for changed, cause in (("1 pruned", "no column"), ("2 pruned", "does not ask")):
        roles = {"1 pruned": "ignore" if changed == "1 pruned" else changed}
        assert cause in " ".join(
            row["error"] for row in call("GradeSheet", sheet=sheet, key=key, columns=roles)["rows"]
        )


@pytest.mark.parametrize(("heading", "own", "other"), [("ID", "11", "12"), ("Name", "Ann", "Bob")])
def test_a_code_beside_another_students_name_or_id_is_not_marked(heading, own, other):
    questions, roster = [{"kind": "ALPHA_BETA", "ask": ["value"]}], "student id,name\n11,Ann\n12,Bob"
    key = call("ExportExercises", questions=questions, format="CSV", roster=roster)["files"][-1]["text"]
    code = next(csv.DictReader(io.StringIO(key)))["code"]
    errors = [
        call("GradeSheet", sheet=f"code,{heading},value\n{code},{who},3", key=key)["rows"][0]["error"]
        for who in (own, other)
    ]
    assert not errors[0]
    assert f"not of '{other}'" in errors[1]


def marks(text, key):
    """A row that is flagged for review is as good as an error."""
    rows = call("GradeSheet", sheet=text, key=key)["rows"]
    if any(row["error"] for row in rows):
        raise InputError("flagged")
    return sorted((row["question"], row["grade"]["score"]) for row in rows)


def clashes(text):
    """Which rows are one student's, and which are one exam: all that matters, whatever the exams are called."""
    numbers = {}
    return [[numbers.setdefault(exam, len(numbers)) for exam in exams] for exams in enrolments(text)]


def tables(folder):
    def start(text):
        (folder / "start.csv").write_text(text)
        return read_start(str(folder / "start.csv"), {}, {})

    key, sheet = exam()
    return [
        (clashes, PEOPLESOFT),
        (clashes, BANNER),
        (clashes, "Student ID,Name,Subject,Course Number\n11,A,MATH,101\n11,A,PHYS,101\n12,A,MATH,201\n12,A,PHYS,201"),
        (clashes, "id,student_name,course\n1,a,Logic\n2,a,Algebra\n3,b,Logic\n4,b,Physics"),
        (lambda text: [sorted(exams) for exams in enrolments(text)], "student,exam 1,exam 2\na,AI,DB\nb,AI,DB\nc,OS,"),
        (lambda text: read_graph(text, {}).edges, "from,to,cost,bidirectional,road\nA,S,3,yes,M1\nA,G,2,no,M2"),
        (lambda text: read_graph(text, {}).edges, "source,target,distance\nS,A,3\nA,G,2"),
        (lambda text: read_estimates(text, {}).heuristic, "state,h,x\nS,4,0\nA,2,1\nG,0,2"),
        (lambda text: read_roster(text, {})[:2], "Student ID,Name,Email,Status\n7001,aa,a@x.org,E\n7002,bb,b@x.org,W"),
        (lambda text: marks(text, key), sheet),
        (start, "variable,value\nA,1\nB,2"),
    ]


def test_renamed_reordered_and_added_columns_never_change_an_answer_without_an_error(tmp_path):
    unknown, known = ["Foo", "Misc 2", "", "Q"], ["Notes", "Row", "Comment"]
    for read, text in tables(tmp_path):
        expected, agreed = read(text), 0
        for seed in range(150):
            rng = random.Random(seed)
            columns = [list(column) for column in zip(*csv.reader(io.StringIO(text)), strict=True)]
            if seed % 3 == 0:
                rng.choice(columns)[0] = rng.choice(unknown)
            for heading in rng.sample(unknown + known, rng.randint(0, 2)):
                filler = rng.choice(
                    [lambda at: str(at + 1), lambda at: "k", lambda at, rng=rng: rng.choice(["p", "q", "7"])]
                )
                columns.append([heading, *map(filler, range(len(columns[0]) - 1))])
            rng.shuffle(columns)
            changed = write_table(zip(*columns, strict=True))
            try:
                answer = read(changed)
            except (InputError, InvalidRequest):
                continue
            assert answer == expected, changed
            agreed += 1
        assert agreed > 25, text


@pytest.mark.parametrize(("read", "text", "said"), [
    (enrolments, "student,exam\n00123,AI\n123,DB", "both 00123 and 123"),
    (enrolments, 'student,exams\na,"Science, Technology and Society; Maths"', "may part two exams"),
    (lambda text: read_graph(text, {}), 'from,to\nS,"A, B"\nA,G\nB,G', "several states in one cell"),
])  # fmt: skip
def test_a_cell_with_two_meanings_is_refused(read, text, said):
    with pytest.raises(InputError, match=said):
        read(text)


@pytest.mark.parametrize("text", [",A,G,S\nS,1,0,0\nA,0,2,0\nG,0,0,0", "to \\ from,S,A,G\nS,0,0,0\nA,1,0,0\nG,0,2,0"])
def test_a_matrix_is_read_by_its_headings(text):
    edges = read_graph(text, {}).edges
    assert {(edge.source, edge.target, edge.cost) for edge in edges} == {("S", "A", 1), ("A", "G", 2)}


@pytest.mark.parametrize("row", ["Section B,", "Waitlist,", "Count,2"])
def test_a_heading_among_the_students_gets_no_paper(row):
    with pytest.raises(InputError, match=r"line 3: .* looks like a heading or a count"):
        read_roster(f"Student ID,Name\n101,First One\n{row}\n102,Second Two", {})
