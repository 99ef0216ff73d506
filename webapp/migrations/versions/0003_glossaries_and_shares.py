"""A word list's glossary, and whose share of the storage a list or an event counts against."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("word_lists", sa.Column("meanings", sa.Text, nullable=False, server_default=""))
    for table in ("word_lists", "events"):
        op.add_column(table, sa.Column("payer", sa.String(32)))
        op.create_index(f"ix_{table}_payer", table, ["payer"])
