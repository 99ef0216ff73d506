import json
import os
import re
import shutil
import signal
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
        ("keys --paper a5", "letter"),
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
        ("event", "--tables"),
        ("event --tables 1 --glossary 2", "None of these lists has a glossary"),
        ("box --accent nonsense", "colour"),
        ("box --bleed nan", "mm"),
        ("box --language tlh", "no such language"),
        (f"box --logo {__file__}", "logo"),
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


@pytest.fixture
def lesson(tmp_path):
    path = tmp_path / "Tiere.csv"
    rows = (f"Tier{number};zwierzę{number}" for number in range(10, 28))
    path.write_text("\n".join(["Deutsch;Polski", *rows]), encoding="utf-8")
    return path


def found_in(out, stem):
    text = " ".join(page.text for page in read_pdf(out.read_bytes()))
    return set(re.findall(rf"{stem}\d+", text, re.IGNORECASE))


def test_a_short_list_is_refused_with_the_remedy(cli, out, lesson):
    assert "--always" in cli("print", "box", "--list", lesson, "--column", 1, "-o", out).err


def test_a_saved_kit_is_enlarged_and_printed_in_parts(cli, out, tmp_path):
    players = tmp_path / "players.csv"
    names = "\r\n".join(f"Zoë{number};7{'ab'[number % 2]}" for number in range(12))
    players.write_bytes(names.encode("utf-16"))
    made = cli("print", "event", "--players", players, "--rounds", 1, "--part", "tables", "-o", out)
    assert len(found_in(out, "Zoë")) == 12
    the_rest = re.search(r"spymaster (print saved \w+ --part keys)", made.err)[1].split()

    def keys(*more):
        assert cli(*the_rest, *more, "-o", out).status == 0
        return {code for page in read_pdf(out.read_bytes()) for code in page.qr_codes()}

    first, enlarged = keys(), keys("--tables", 3, "--rounds", 2)
    assert (len(first), len(enlarged)) == (2, 6)
    assert first < enlarged == keys()


def test_a_full_disk_spoils_no_earlier_file(cli, out, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    out.write_bytes(b"kept")
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in cli("print", "keys", "-o", out).refusal
    assert [path.read_bytes() for path in out.parent.iterdir() if path.is_file()] == [b"kept"]


def test_ctrl_c_while_drawing_prints_no_traceback_and_spoils_no_file(out, word_file):
    out.write_bytes(b"kept")
    command = [SPYMASTER, "print", "event", "--tables", "600", "--list", word_file, "-o", out]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as running:
        # The list's report comes just before the work.
        running.stderr.readline()
        running.send_signal(signal.SIGINT)
        assert "Traceback" not in running.stderr.read()
    assert (running.returncode, out.read_bytes()) == (130, b"kept")


def test_a_site_with_an_address_offers_pdfs_that_lead_back_to_it(cli, tmp_path, monkeypatch):
    cli("export-site", tmp_path / "site")
    assert not list(tmp_path.rglob("*.pdf"))
    monkeypatch.setenv("SPYMASTER_PUBLIC_URL", "https://example.org/play")
    assert cli("export-site", tmp_path / "site").status == 0
    pdfs = {path.stem: path for path in tmp_path.rglob("*.pdf")}
    assert pdfs.keys() == {
        *(f"keys-{name}" for name in ("classic", "duet", "pictures", "family")),
        *(f"box-{name}" for name in ("general", "programming", "kids", "algorithms", "pictures")),
    }
    for path in pdfs.values():
        (code, *_) = read_pdf(path.read_bytes())[0].qr_codes()
        assert code.startswith("https://example.org/play/#")
    assert ".pdf" not in (tmp_path / "site" / "sw.js").read_text(encoding="utf-8")
