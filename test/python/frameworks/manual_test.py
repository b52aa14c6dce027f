"""The Python in the manual runs, and the page names all that is public."""

import re
from pathlib import Path

import librng
import librng.torch
import pytest

ROOT = Path(__file__).resolve().parents[3]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_a_pages_code_runs(page):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.S)
    assert blocks
    exec("\n".join(blocks), {})


def test_the_page_names_all_that_is_public():
    words = set(re.findall(r"\w+", (ROOT / "docs/python.md").read_text()))
    names = {*librng.__all__, *librng.torch.__all__, *dir(librng.Generator)}
    assert {name for name in names - words if not re.match(r"_|rand\w*_like", name)} == set()
