import os
import subprocess

from tests.support.servers import SPYMASTER


def test_words_go_to_stdout_and_the_report_to_stderr(cli, tmp_path):
    (path := tmp_path / "a.txt").write_bytes(
        "1. Corazón\r\n2. Niño\r\n3. niño\r\n".encode("cp1252")
    )
    result = cli("words", "clean", path)
    assert (result.status, result.out) == (0, "Corazón\nNiño\n")
    for fact in ("2 words", "Windows-1252", "duplicate (1): niño (line 3)", "add 23 more"):
        assert fact in result.err


def test_the_column_and_the_encoding_can_be_named(cli, tmp_path):
    (path := tmp_path / "a.csv").write_bytes("en,ru\ncat,кот\ndog,пёс\n".encode("cp1251"))
    clean = ("words", "clean", path, "--encoding", "cp1251")
    assert "en, ru. Use --column" in cli(*clean).refusal
    assert cli(*clean, "--column", "ru").out == "кот\nпёс\n"


def test_a_column_that_was_not_used_is_mentioned(cli, tmp_path):
    (path := tmp_path / "a.csv").write_text("Pet\ncat\ndog\n")
    assert "not used" in cli("words", "clean", path, "--column", "Pat").err
    assert "not used" not in cli("words", "clean", path, "--column", "Pet").err


def test_a_glossary_is_printed_beside_its_words(cli, tmp_path):
    (path := tmp_path / "a.txt").write_text("Tier - zwierzę\nIgel - jeż\nEule - sowa", "utf-8")
    assert "1 (Tier, Igel…), 2 (zwierzę, jeż…)" in cli("words", "clean", path).refusal
    result = cli("words", "clean", path, "--glossary", 2, "--first-row", 2)
    assert result.out == "Words\tMeaning\nIgel\tjeż\nEule\tsowa\n"


def test_a_missing_file_is_one_line(cli, tmp_path):
    assert "No such file" in cli("words", "clean", tmp_path / "none.txt").refusal
    assert "directory" in cli("words", "clean", tmp_path).refusal


def test_a_pipe_carries_utf8_in_any_locale():
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [SPYMASTER, "words", "clean", "-"]
    done = subprocess.run(command, input="ёж, Ёж".encode(), env=env, capture_output=True)
    assert (done.returncode, done.stdout) == (0, "ёж\n".encode())
