import json
import re
import shutil
import subprocess
import sys

import pytest

from printables import fonts
from tests.support.pdf import read_pdf
from tests.support.servers import SPYMASTER


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


@pytest.fixture
def word_file(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(f"Café {number}" for number in range(30)), encoding="utf-8")
    return path


def test_sheets_hold_the_keys_that_the_key_command_gives(cli, out, monkeypatch):
    monkeypatch.setenv("SPYMASTER_PUBLIC_URL", "https://example.org/play")
    deck = ("--seed", "0", "--count", 11)
    urls = [json.loads(line)["url"] for line in cli("key", *deck, "--json").out.splitlines()]
    assert cli("print", "keys", *deck, "--paper", "Letter", "-o", out).status == 0
    cards = [(page, card) for page in read_pdf(out.read_bytes()) for card in page.shapes(63, 84)]
    assert [url for page, card in cards for url in page.qr_codes(card)] == urls


@pytest.mark.parametrize("command", [["keys"], ["box"], ["words", "--count", "5"]])
def test_the_seed_it_chose_prints_the_same_bytes_again(cli, out, command):
    seed = re.search(r"--seed (\w+)", cli("print", *command, "-o", out).err)[1]
    first = out.read_bytes()
    cli("print", *command, "--seed", seed, "-o", out)
    assert out.read_bytes() == first


def test_another_process_writes_the_same_bytes_to_stdout(cli, out):
    command = [
        "print",
        "event",
        "--tables",
        "1",
        "--seed",
        "a",
        "--title",
        "中文",
        "--no-save",
        "-o",
    ]
    cli(*command, out)
    assert (
        subprocess.run([SPYMASTER, *command, "-"], capture_output=True).stdout == out.read_bytes()
    )


def test_a_terminal_gets_a_progress_bar(cli, out, monkeypatch):
    assert "100%" not in cli("print", "keys", "-o", out).err.replace("100% scale", "")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert re.search(r"Drawing.* 50%", cli("print", "keys", "--count", 18, "-o", out).err)


def test_a_saved_kit_reprints_identically_once_its_list_is_gone(cli, out, word_file):
    made = cli("print", "event", "--list", word_file, "--tables", 2, "--rounds", 1, "-o", out)
    first = out.read_bytes()
    word_file.unlink()
    out.unlink()
    reprint = re.search(r"spymaster (print saved \w+)", made.err)[1]
    assert cli(*reprint.split(), "-o", out).status == 0
    assert out.read_bytes() == first


def test_a_reprint_says_when_the_kits_own_font_is_gone(cli, out, tmp_path):
    font = tmp_path / "ours.ttf"
    shutil.copy(fonts.Path(fonts.__file__).with_name("fonts") / "DejaVuSans.ttf", font)
    made = cli("print", "event", "--tables", 1, "--rounds", 1, "--font", font, "-o", out)
    first = out.read_bytes()
    reprint = re.search(r"spymaster (print saved \w+)", made.err)[1].split()
    assert "is gone" not in cli(*reprint, "-o", out).err
    assert out.read_bytes() == first
    font.unlink()
    assert f"{font}, is gone" in cli(*reprint, "-o", out).err
    assert len(read_pdf(out.read_bytes())) == 4


def test_a_kit_is_still_printed_when_it_cannot_be_saved(cli, out, word_file, monkeypatch):
    monkeypatch.setenv("SPYMASTER_INSTANCE", str(word_file / "instance"))
    result = cli("print", "event", "--tables", 1, "--rounds", 1, "-o", out)
    assert "not saved" in result.err
    assert len(read_pdf(out.read_bytes())) == 4


def test_the_word_list_is_never_overwritten(cli, word_file):
    assert "overwrite" in cli("print", "words", "--list", word_file, "-o", word_file).refusal
    assert word_file.read_text(encoding="utf-8").startswith("Café 0")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("keys --count 0", "from 1 to 10,000"),
        ("keys --count 10001", "from 1 to 10,000"),
        ("keys --count many", "--count"),
        ("keys --variant chess", "classic, pictures, duet, family"),
        ("keys --seed=", "seed is empty"),
        ("keys --seed \udcff", "not text"),
        ("keys --paper a3", "letter"),
        ("keys --width nan", "50 to 90 mm"),
        ("keys --offset nan 0", "at most 10 mm"),
        (f"keys --title {'x' * 61}", "at most 60"),
        ("keys --title \U0001fbff", "U+1FBFF"),
        ("words --size 63", "width and height"),
        ("words --size 42x63", "wider than tall"),
        ("words --count some", "whole number"),
        ("words --count 0", "from 1 to 20,000"),
        ("words --list programming --count 1000", "are missing"),
        (f"words --font {__file__}", "not a font"),
        ("box --count 24", "from 25 to"),
        ("box --keys -1", "from 0 to"),
        ("event --tables 0", "from 1 to 666"),
        ("event --tables 2 --rounds 21", "from 1 to 20"),
        (f"saved {'0' * 32}", "no such event kit"),
    ],
)
def test_a_bad_request_gets_one_line_and_spoils_no_file(cli, out, arguments, message):
    out.write_bytes(b"kept")
    assert message in cli("print", *arguments.split(), "-o", out).refusal
    assert out.read_bytes() == b"kept"


@pytest.mark.parametrize("name", ["", "missing/out.pdf", "x" * 300])
def test_a_bad_output_path_gets_one_line(cli, tmp_path, name):
    assert cli("print", "keys", "-o", tmp_path / name).refusal
