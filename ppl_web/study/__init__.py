"""The study pages: comparing models, the cheat card, flash cards and the glossary."""
