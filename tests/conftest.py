import os
from dataclasses import dataclass

import hypothesis
import pytest

from webapp.app import create_app
from webapp.cli import main
from webapp.config import Settings

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")

pytest_plugins = ["tests.support.browser"]


@pytest.fixture(autouse=True)
def isolated_settings(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("SPYMASTER_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SPYMASTER_INSTANCE", str(tmp_path / "instance"))


@pytest.fixture
def make_app(tmp_path):
    """Builds apps that share one data folder; keyword arguments are settings."""

    def make(**settings):
        app = create_app(Settings(**{"instance": tmp_path / "instance", **settings}))
        app.testing = True
        return app

    return make


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def client(app):
    return app.test_client()


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The message of a command that failed as it should: one line, and a failing status."""
        assert self.status != 0
        assert len(self.err.splitlines()) == 1, self.err
        return self.err


@pytest.fixture
def cli(capsys):
    """Runs `spymaster` in this process."""

    def run(*args):
        return Result(main([str(arg) for arg in args]), *capsys.readouterr())

    return run
