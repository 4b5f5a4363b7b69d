"""Everything that is kept, in one SQLite file. A table's queries are in the module of its name."""
