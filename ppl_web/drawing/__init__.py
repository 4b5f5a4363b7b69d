"""Figures as SVG. Words stay in the HTML around a figure, where they wrap and keep direction."""
