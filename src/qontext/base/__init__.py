"""Checks, text, time and records: what every other folder builds on."""
