"""The tables. A change here needs a migration in `migrations/versions/`."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import JSON, MetaData, String, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, column_property, mapped_column

TOKEN = String(32)


class Base(DeclarativeBase):
    # Named constraints, so that a later migration can alter them on either database.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )


db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})


def now() -> datetime:
    """UTC, with no zone attached, since SQLite would drop it."""
    return datetime.now(UTC).replace(tzinfo=None)


class Saved(Base):
    __abstract__ = True

    token: Mapped[str] = mapped_column(TOKEN, primary_key=True, sort_order=-1)
    title: Mapped[str] = mapped_column(Text, sort_order=-1)
    created: Mapped[datetime] = mapped_column(default=now, sort_order=-1)
    # Bytes counted against the cap on anonymous storage: none for what the CLI saved.
    charged: Mapped[int] = mapped_column(index=True, sort_order=-1)
    # Whose share they count against: a keyed hash of an address.
    payer: Mapped[str | None] = mapped_column(TOKEN, index=True)


class WordList(Saved):
    __tablename__ = "word_lists"

    edit_token: Mapped[str] = mapped_column(TOKEN, unique=True)
    version: Mapped[int] = mapped_column(default=1)
    count: Mapped[int]
    lines: Mapped[str] = mapped_column(Text)
    # A line for each of `lines`, or nothing at all for a list with no glossary.
    meanings: Mapped[str] = mapped_column(Text, default="", server_default="")
    has_glossary: Mapped[bool] = column_property(meanings != "")

    @property
    def words(self) -> list[str]:
        return self.lines.split("\n")

    @property
    def glossary(self) -> dict[str, str]:
        pairs = zip(self.words, (self.meanings or "").split("\n"), strict=False)
        return {word: meaning for word, meaning in pairs if meaning}


def meaning_lines(words: Sequence[str], glossary: Mapping[str, str]) -> str:
    """A glossary as `WordList.meanings` holds it."""
    return "\n".join(glossary.get(word, "") for word in words).rstrip("\n")


class Event(Saved):
    __tablename__ = "events"

    plan: Mapped[dict[str, Any]] = mapped_column(JSON)


class Bookmark(Base):
    """A browser's claim to a list or an event."""

    __tablename__ = "bookmarks"

    browser: Mapped[str] = mapped_column(TOKEN, primary_key=True)
    token: Mapped[str] = mapped_column(TOKEN, primary_key=True, index=True)
    created: Mapped[datetime] = mapped_column(default=now)


class Secret(Base):
    __tablename__ = "secrets"

    name: Mapped[str] = mapped_column(String(32), primary_key=True)
    value: Mapped[str] = mapped_column(Text)
