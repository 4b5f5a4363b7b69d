"""The one reader of what people type, paste and upload."""
