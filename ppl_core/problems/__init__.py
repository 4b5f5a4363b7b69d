"""Practice problems, each of which is fixed for good by its family, level and seed.

problem = make_problem("bigram", 2, 417)
marked = mark(problem.task, read_answer("1.89"))
"""
