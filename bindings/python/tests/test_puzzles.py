"""One puzzle at a time."""

import doctest
import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pytest

import pencilmark
from pencilmark import Sudoku

SMALL = "....34....32...."
SOLVED = "1243342141322314"
ROWS = [[0, 0, 0, 0], [3, 4, 0, 0], [0, 0, 3, 2], [0, 0, 0, 0]]
HARD = "7.8..6...1.6..59..3....862.4..792...............581..2.638....4..76..3.8...2..7.1"
PACKAGE = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "puzzle",
    [
        SMALL,
        "....\r\n34..\r\n..32\r\n....\r\n",
        ROWS,
        tuple(map(tuple, ROWS)),
        [digit or None for row in ROWS for digit in row],
        list(SMALL),
        numpy.array(ROWS),
        numpy.array(ROWS, dtype=float).ravel(),
        list(numpy.array(ROWS, dtype=numpy.uint8)),
        list(numpy.array(ROWS).ravel()),
        Sudoku(SMALL),
    ],
)
def test_every_form_of_a_puzzle_is_read_alike(puzzle):
    assert pencilmark.solve(puzzle) == SOLVED
    assert Sudoku(puzzle) == Sudoku(SMALL)
    assert Sudoku(puzzle).solve().ascii == Sudoku(SOLVED).ascii


def test_a_sudoku_keeps_its_rules_and_never_changes():
    puzzle = Sudoku("....YZ....YX....", symbols="WXYZ", cages="3:r1c1,r1c2")
    solved = puzzle.solve()
    assert (str(solved), solved.rules) == ("WXZYYZXWZWYXXYWZ", puzzle.rules)
    assert (puzzle.size, puzzle.rows) == (4, ROWS)
    assert eval(repr(puzzle)) == puzzle
    assert len({puzzle, Sudoku(puzzle), solved}) == 2
    assert "| Y Z |" in puzzle.ascii


@pytest.mark.parametrize(
    ("puzzle", "error", "cause"),
    [
        ("11..............", pencilmark.InvalidPuzzle, "r1c1"),
        ([1, 2, 3], pencilmark.InvalidPuzzle, "3"),
        ("", pencilmark.InvalidPuzzle, "no puzzle"),
        ("12.....3...4....", pencilmark.NoSolution, "r1c4"),
        ("." * 16, pencilmark.MultipleSolutions, r"r\dc\d"),
        (object(), TypeError, "not object"),
    ],
)
def test_an_exception_names_the_cause(puzzle, error, cause):
    with pytest.raises(error, match=cause):
        pencilmark.solve(puzzle)


def test_a_wrong_option_is_refused():
    with pytest.raises(TypeError, match="'rule'"):
        pencilmark.solve(SMALL, rule="diagonal")
    with pytest.raises(pencilmark.PencilmarkError, match="diagonl"):
        pencilmark.solve(SMALL, rules="diagonl")
    with pytest.raises(ValueError, match="timeout"):
        pencilmark.solve(SMALL, timeout=-1)
    with pytest.raises(pencilmark.OutOfTime):
        pencilmark.generate("extreme", size=25, timeout=0.1)


def test_a_named_format_is_the_only_one_read():
    assert pencilmark.solve(SMALL, from_="line") == SOLVED
    with pytest.raises(pencilmark.InvalidPuzzle):
        pencilmark.solve(SMALL, from_="iss")


def test_input_that_is_not_used_gives_a_warning():
    with pytest.warns(pencilmark.InputWarning, match="first") as caught:
        assert pencilmark.solve(f"{SMALL}\n{SMALL[::-1]}") == SOLVED
    assert caught[0].filename == __file__


def test_solutions_are_counted_up_to_a_limit():
    assert pencilmark.count("." * 16) == 288
    assert pencilmark.count("." * 16, rules="diagonal") == 48
    assert pencilmark.count("." * 81, 5) == 5
    assert pencilmark.count("11" + "." * 14) == 0


def test_a_rule_of_your_own_is_a_formula():
    rule = "rule(name: prime pair; holds: prime(a * b)):r1c1,r1c2"
    assert pencilmark.count("." * 16, constraints=rule) == 96
    with pytest.raises(pencilmark.PencilmarkError, match="character 5"):
        pencilmark.count("." * 16, constraints="rule(a + == 3):r1c1,r1c2")


def test_a_setter_is_told_what_is_wrong():
    assert (pencilmark.check(SMALL).valid, pencilmark.check(SOLVED).minimal) == (True, False)
    open_puzzle = "....34....3....."
    checkup = pencilmark.check(open_puzzle)
    assert (checkup.status, len(checkup.suggestions)) == ("multiple-solutions", 1)
    assert pencilmark.candidates(SMALL) == list(SOLVED)
    assert pencilmark.candidates(open_puzzle)[0] == "12"


def test_a_generated_puzzle_keeps_its_clues():
    for kind in ("killer", "thermo"):
        puzzle = pencilmark.generate(size=6, with_=kind, seed=1)
        assert pencilmark.count(puzzle) == 1
        assert puzzle.solve().rules == puzzle.rules != {}


def test_a_rating_follows_the_chain_and_the_scales():
    rating = pencilmark.rate(HARD)
    assert (rating.grade, rating.er) == ("hard", 4.2)
    assert rating.hardest in rating.strategies
    assert pencilmark.rate(HARD, strategies="classic").hardest == "backtracking"
    assert pencilmark.rate(HARD, strategies=["naked-single"]).grade is None
    assert pencilmark.rate(HARD, scale="se").grade is None


def test_a_trace_is_training_data_that_the_command_verifies():
    trace = pencilmark.explain(SMALL, candidates=True, cages="3:r1c1,r1c2")
    assert (trace.status, trace.grade, trace.solution) == ("ok", "easy", SOLVED)
    assert trace.steps[0].grid == SMALL
    for step in trace.steps:
        for cell, digit in step.placements:
            assert str(digit) in step.candidates[4 * int(cell[1]) + int(cell[3]) - 5]
    command = [sys.executable, "-m", "pencilmark", "verify"]
    subprocess.run(command, input=json.dumps(trace.record), text=True, check=True)


def test_a_hint_gives_away_no_more_than_its_level():
    assert pencilmark.hint(SMALL, "nudge").technique is None
    assert pencilmark.hint(SMALL, "technique").step is None
    hint = pencilmark.hint(SMALL)
    assert (hint.technique, hint.step.placements) == ("Naked single", [("r2c4", 1)])


def test_puzzles_steps_and_hints_draw_themselves():
    steps = pencilmark.explain(SMALL).steps
    pictures = [it._repr_svg_() for it in (Sudoku(SMALL), pencilmark.hint(SMALL), *steps[1:3])]
    assert len(set(pictures)) == 4
    assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in pictures)


def test_a_seed_repeats_a_puzzle():
    puzzle = pencilmark.generate("easy", size=6, rules="diagonal", seed=3)
    assert puzzle == pencilmark.generate("easy", size=6, rules=["diagonal"], seed=3)
    assert (pencilmark.count(puzzle), pencilmark.rate(puzzle).grade) == (1, "easy")
    assert pencilmark.generate() != pencilmark.generate()


@pytest.mark.parametrize("readme", [PACKAGE / "README.md", PACKAGE.parents[1] / "README.md"])
def test_the_example_in_the_readme_runs(readme, tmp_path):
    example = re.search("```python\n(.*?)```", readme.read_text("utf-8"), re.DOTALL)[1]
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=tmp_path, text=True)
    assert re.search(r"\b[1-9]{81}\b", printed)


@pytest.mark.parametrize("module", [pencilmark, pencilmark._api, pencilmark._sudoku])
def test_the_examples_in_the_docstrings_hold(module):
    failed, attempted = doctest.testmod(module)
    assert attempted > failed == 0
