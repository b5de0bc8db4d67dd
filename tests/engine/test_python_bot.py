"""Finding a user's bot."""

import sys

import pytest

from cassino.engine.python_bot import BotNotFoundError, load_bot


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "family_bots.py").write_text(
        "def plain(view): return 'plain'\nclass Classy:\n    def __call__(self, view): return 'Classy'\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.mark.parametrize("source", ["family_bots.py", "family_bots"])
@pytest.mark.parametrize("name", ["plain", "Classy"])
def test_a_function_or_a_class_in_a_file_or_a_module(source, name):
    assert load_bot(f"{source}:{name}")(None) == name


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("nowhere.py:f", "no file"),
        ("nowhere:f", "no module"),
        ("family_bots.py:f", "named f"),
        ("f", "neither"),
    ],
)
def test_a_wrong_address_names_its_cause(address, cause):
    with pytest.raises(BotNotFoundError, match=cause):
        load_bot(address)
