"""Saving: a JSON document or a database."""
