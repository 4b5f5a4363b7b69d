"""Turning numbers, formulas and prose into HTML that reads rightly in both directions."""
