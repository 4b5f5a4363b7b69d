"""Marking that names the wrong method behind an answer.

    task = Task(working)                       # or `read_task(fields, working)`
    marked = mark(task, read_answer("3.17"))   # marked.verdict, marked.mistakes

`methods` holds the wrong methods, `catalogue` gathers them, and `stepwise` marks a whole route.
"""
