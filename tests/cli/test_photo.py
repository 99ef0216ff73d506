import sys

from tests.support.photos import WORDS, photograph, printed


def test_words_go_to_stdout_and_doubts_to_stderr(cli, tmp_path):
    cards = printed(WORDS, covered=[0, 24])
    cards[7].putalpha(0)  # Missing from the table.
    photograph(cards, seed=3).save(tmp_path / "table.jpg")
    result = cli("read-photo", tmp_path / "table.jpg")
    assert result.status == 0
    assert result.out.splitlines() == [
        "" if index in (0, 7, 24) else word.upper() for index, word in enumerate(WORDS)
    ]
    assert "Check row 2, column 3: no word was read\n" in result.err


def test_a_file_that_is_missing_or_no_picture_is_refused(cli, tmp_path):
    assert "No such file" in cli("read-photo", tmp_path / "table.jpg").refusal
    assert "not a picture" in cli("read-photo", __file__).refusal


def test_a_huge_file_is_refused(cli, tmp_path):
    with (tmp_path / "film.mp4").open("wb") as file:
        file.truncate(40_000_000)
    assert "over 30 MB" in cli("read-photo", file.name).refusal


def test_without_the_extra_it_says_how_to_install_it(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    refusal = cli("read-photo", __file__).refusal
    assert 'pipx install --force ".[photo]"' in refusal
