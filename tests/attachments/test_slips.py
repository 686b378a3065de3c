import pytest

from tracehound.attachments.screen import TextBox, screen_text
from tracehound.attachments.slips import mended
from tracehound.rulebook import built_in_rulebook


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        (
            "matl and mat2 shapes cannot be mu1tiplied (l28x1O and 5x2)",
            "mat1 and mat2 shapes cannot be multiplied (128x10 and 5x2)",
        ),
        ("RuntimeError：CUDAoutofmemory.", "RuntimeError:CUDA out of memory."),
        ("matland mat2 shapescannot be", "mat1 and mat2 shapes cannot be"),
        ("0SError : N0 such fiIe", "OSError: N0 such file"),
        ("lndexErr0r: list index", "IndexError: list index"),
        ("Tracēback(most recent calllast):", "Traceback (most recent call last):"),
        ('  File”train.py",line i1,in _init_', '  File "train.py", line 11, in __init__'),
        ("..-> 12 net( )", "----> 12 net()"),
    ],
)
def test_a_slip_is_mended(read, meant):
    assert mended(read, built_in_rulebook()) == meant


@pytest.mark.parametrize(
    "text",
    [
        "KeyError: 'outof' is not in fc1, l1, l2 or O2",
        "    outof = self.l1(x)",
        "I0512 10:01:02.000 loading /data/nosuch/file.bin",
        "ValueError: a custom Error: café",
        "AttributeError: module 'torch' has no attribute '_six'",
    ],
)
def test_the_reporters_own_names_stay(text):
    assert mended(text, built_in_rulebook()) == text


def boxes(*rows, left=0):
    """Lays the rows out in letters 10 wide and 20 high."""
    placed = [(row, left + len(row) - len(row.lstrip()), 20 * number) for number, row in enumerate(rows) if row]
    return [
        TextBox(row.strip(), 10 * start, top, 10 * (left + len(row.rstrip())), top + 20) for row, start, top in placed
    ]


def test_lines_get_back_their_indentation_and_lose_the_screens_breaks():
    message = "RuntimeError: The size of tensor a (16) must match the size of tensor b (10)"
    source = "    " + "x" * 56
    rows = ["Traceback:", "", '  File "a.py"', source, message[:60], message[60:], "(venv) me@box:~$"]
    assert screen_text(boxes(*rows)).split("\n") == [*rows[:4], message, "", rows[-1]]


def test_panes_side_by_side_are_read_one_after_the_other():
    text = screen_text(boxes("data", "model.py", "train.py") + boxes("Traceback:", "  File", "KeyError: 1", left=20))
    assert text == "data\nmodel.py\ntrain.py\n\nTraceback:\n  File\nKeyError: 1"
