"""The application factory."""

from importlib import import_module
from pkgutil import iter_modules

from flask import Flask

from webapp import views
from webapp.config import Settings
from webapp.store import database

MAX_REQUEST_BYTES = 64 * 1024


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_env()
    app = Flask("webapp", instance_path=str(settings.instance))
    # A view that takes a file raises `request.max_content_length` for itself.
    app.config.update(SETTINGS=settings, MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    database.init_app(app)
    for found in iter_modules(views.__path__):
        module = import_module(f"webapp.views.{found.name}")
        if hasattr(module, "blueprint"):
            app.register_blueprint(module.blueprint)
    return app
