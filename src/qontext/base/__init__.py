"""Checks, text, time and records."""
