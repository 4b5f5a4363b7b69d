"""Each module here has a `blueprint`. One address serves both a page and its HTMX fragment."""
