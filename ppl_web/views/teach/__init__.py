"""The instructor's pages. `gate` guards every route that the other modules add."""

from ppl_web.views.teach import assigning, classes, projector, students
from ppl_web.views.teach.gate import blueprint

__all__ = ["assigning", "blueprint", "classes", "projector", "students"]
