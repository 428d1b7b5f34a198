"""Comparing ways to choose a context."""
