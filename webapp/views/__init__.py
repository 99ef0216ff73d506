"""HTTP: one small blueprint per feature."""
