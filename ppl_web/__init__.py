"""Hayra in a browser and a terminal."""
