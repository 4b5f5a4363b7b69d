"""A `ppl_core` working in words and formulas, for a page, JSON or a terminal."""
