"""The application factory."""

import pkgutil
from importlib import import_module

from flask import Flask

from ppl_web import assets, headers, incoming, paths, templating, views
from ppl_web.classroom.service import Classroom
from ppl_web.course.library import Library
from ppl_web.prefix import under_prefix
from ppl_web.settings import Settings


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    app = Flask("ppl_web", template_folder=paths.TEMPLATES, static_folder=None)
    app.extensions.update(settings=settings, library=Library(settings.lessons))
    app.extensions["classroom"] = Classroom(settings.data)
    if settings.prefix:
        app.wsgi_app = under_prefix(app.wsgi_app, settings.prefix)  # type: ignore[method-assign,assignment]
    incoming.set_up(app)
    templating.set_up(app)
    app.after_request(headers.finish)
    app.register_blueprint(assets.blueprint)
    for module in pkgutil.iter_modules(views.__path__, f"{views.__name__}."):
        app.register_blueprint(import_module(module.name).blueprint)
    app.add_url_rule("/healthz", "healthz", lambda: ("ok", {"Content-Type": "text/plain"}))
    return app
