"""Hayra's entry point: `python app.py` serves it, and `app:app` is it for any WSGI server."""

from ppl_web.commands.serve import command as serve
from ppl_web.factory import create_app

if __name__ == "__main__":
    serve()
else:
    app = create_app()
