"""The app with `flask db` added, for drafting migrations."""

from flask_migrate import Migrate

from webapp.app import create_app
from webapp.models import db
from webapp.store.schema import MIGRATIONS

app = create_app()
Migrate(app, db, str(MIGRATIONS))
