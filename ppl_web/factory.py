"""The application factory."""

from flask import Flask

from ppl_web import assets, headers, incoming, paths, templating
from ppl_web.course.library import Library
from ppl_web.settings import Settings
from ppl_web.views import calculator, errors, lessons

BLUEPRINTS = (
    assets.blueprint,
    calculator.blueprint,
    errors.blueprint,
    lessons.blueprint,
)


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    app = Flask("ppl_web", template_folder=paths.TEMPLATES, static_folder=None)
    app.extensions.update(settings=settings, library=Library(settings.lessons))
    incoming.set_up(app)
    templating.set_up(app)
    app.after_request(headers.finish)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.add_url_rule("/healthz", "healthz", lambda: ("ok", {"Content-Type": "text/plain"}))
    return app
