import pytest
from sqlalchemy import NullPool, create_engine

from tests.support.postgres import running_cluster
from webapp.config import Settings
from webapp.store import engine


@pytest.fixture(scope="session")
def postgres():
    with running_cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database_url(request, tmp_path, monkeypatch):
    """An empty database of each kind, which `app`, `client` and `cli` then use."""
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path / 'test.sqlite3'}"
    else:
        url = request.getfixturevalue("postgres").new_database()
    monkeypatch.setenv("SPYMASTER_DATABASE_URL", url)
    return url


@pytest.fixture
def app(make_app, database_url):
    return make_app(database_url=database_url)


@pytest.fixture
def connect(database_url):
    """Opens a transaction on the database, behind the app's back."""
    return create_engine(engine.database_url(Settings.from_env()), poolclass=NullPool).begin


@pytest.fixture
def sql(connect):
    def run(statement):
        with connect() as connection:
            result = connection.exec_driver_sql(statement)
            return result.scalars().all() if result.returns_rows else None

    return run
