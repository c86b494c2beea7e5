"""Photos, screenshots and other files."""

from pathlib import Path

import pytest

import pencilmark

FIXTURES = Path(__file__).parents[3] / "fixtures"


def test_a_picture_is_read_from_its_path_or_its_bytes() -> None:
    photo = FIXTURES / "pictures/photo.jpg"
    (text,) = pencilmark.read(photo)
    assert pencilmark.solve(photo).startswith("758")
    assert pencilmark.solve(photo.read_bytes()) == pencilmark.solve(text)


def test_a_doubtful_picture_gets_no_answer() -> None:
    with pytest.raises(pencilmark.Unsure) as caught:
        pencilmark.solve(FIXTURES / "pictures/blot.png")
    assert caught.value.doubtful[0] == "r1c1"


def test_a_damaged_picture_is_refused() -> None:
    with pytest.raises(pencilmark.InvalidPuzzle, match="damaged"):
        pencilmark.solve((FIXTURES / "pictures/photo.jpg").read_bytes()[:5000])


def test_any_other_file_is_read_too() -> None:
    assert len(pencilmark.read(FIXTURES / "week.txt")) > 1
