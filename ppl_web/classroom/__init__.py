"""The classroom. `store` holds all of its SQL, and the rest turns that into pages and receipts."""
