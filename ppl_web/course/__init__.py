"""Lessons: YAML files read into blocks, with every fault found and placed on its line."""
