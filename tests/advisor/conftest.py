import pytest

from webapp.advisor.library import Library


@pytest.fixture(scope="session")
def built_in(tmp_path_factory):
    """A library with nothing imported."""
    return Library(tmp_path_factory.mktemp("instance"))


@pytest.fixture(scope="session")
def english(built_in):
    return built_in.open("english")
