"""The app as its users get it: installed outside the checkout, with no extras."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pypdfium2

from tests.support.servers import serve

ROOT = Path(__file__).parents[1]


def run(*command, cwd, env=None, text=None):
    done = subprocess.run(command, cwd=cwd, env=env, input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def committed_copy(folder):
    """A repository of the working tree, so that uncommitted changes are tested too."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *command, cwd=folder)
    return folder


def check_installed(program, folder):
    with serve(folder / "data", program=program) as server:
        with urlopen(server.url + "sw.js") as worker:
            files = json.loads(re.search(r"RELEASE = (.*);", worker.read().decode())[1])["files"]
        assert {"css/key.css", "data/pictures.svg", "data/lists-en.json"} <= set(files)
        for name in [*files, "licences.txt", "health", "print", "lists/new", "static/print.css"]:
            with urlopen(server.url + name.removeprefix("./")) as response:
                assert response.read()
        with urlopen(server.url + "api/host") as host:
            assert json.load(host)["photo"] is False
    run(program, "print", "box", "--list", "general", "-o", "box.pdf", cwd=folder)
    with pypdfium2.PdfDocument(folder / "box.pdf") as pdf:
        assert len(pdf) > 3
    advice = run(program, "advise", "--json", cwd=folder, text='{"own": ["salt", "curry"]}')
    assert json.loads(advice)["best"]["targets"]


def test_a_wheel_and_a_git_url_install_with_or_without_npm(tmp_path):
    source = committed_copy(tmp_path / "source")
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=tmp_path)
    program, python = tmp_path / "env/bin/spymaster", tmp_path / "env/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python]

    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", cwd=source)
    run(*pip, "install", "--no-compile", *(tmp_path / "dist").glob("*.whl"), cwd=tmp_path)
    check_installed(program, tmp_path)
    refusal = subprocess.run([program, "read-photo", __file__], capture_output=True, text=True)
    assert 'pipx install --force ".[photo]"' in refusal.stderr

    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/git").symlink_to(shutil.which("git"))
    for path in (os.environ["PATH"], str(tmp_path / "bin")):
        run(*pip, "uninstall", "--yes", "spymaster", cwd=tmp_path)
        url, env = f"git+{source.as_uri()}", {**os.environ, "PATH": path}
        run(*pip, "install", "--no-deps", url, cwd=tmp_path, env=env)
        check_installed(program, tmp_path)
