"""Alembic's entry point."""

from alembic import context
from flask import current_app
from sqlalchemy import Connection

from webapp.models import db


def run(connection: Connection) -> None:
    options = current_app.extensions["migrate"].configure_args
    context.configure(connection, target_metadata=db.metadata, **options)
    with context.begin_transaction():
        context.run_migrations()


# At start the app hands over the connection that holds its lock; `flask db` has none.
if locked := context.config.attributes.get("connection"):
    run(locked)
else:
    with db.engine.begin() as own:
        run(own)
