"""One blueprint for each feature. One address serves both a page and its HTMX fragment."""
