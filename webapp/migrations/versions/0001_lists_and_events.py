"""Word lists, events, the browsers that remember them, and the secret."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "word_lists",
        sa.Column("token", sa.String(32), primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("charged", sa.Integer, nullable=False, index=True),
        sa.Column("edit_token", sa.String(32), nullable=False, unique=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("count", sa.Integer, nullable=False),
        sa.Column("lines", sa.Text, nullable=False),
    )
    op.create_table(
        "events",
        sa.Column("token", sa.String(32), primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("charged", sa.Integer, nullable=False, index=True),
        sa.Column("plan", sa.JSON, nullable=False),
    )
    op.create_table(
        "bookmarks",
        sa.Column("browser", sa.String(32), primary_key=True),
        sa.Column("token", sa.String(32), primary_key=True, index=True),
        sa.Column("created", sa.DateTime, nullable=False),
    )
    op.create_table(
        "secrets",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
