"""Loading the app ahead of a class, which would otherwise wait together for each first use."""

from flask import Flask

from ppl_core import calculate
from ppl_web.factory import create_app
from ppl_web.serving import tuning
from ppl_web.settings import Settings

_TOOLS = ("/", "/calculator", "/compare", "/lab", "/practice", "/glossary")


def load(settings: Settings, draw_pages: bool) -> Flask:
    tuning.before_loading()
    app = create_app(settings)
    calculate(total="sqrt(1/4)", n=2)
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
    lessons = app.extensions["library"].course().lessons.values()
    if draw_pages:
        for path in (*_TOOLS, *(lesson.path for lesson in lessons)):
            app.test_client().get(path)
    tuning.after_loading()
    return app
