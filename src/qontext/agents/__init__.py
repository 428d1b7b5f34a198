"""Shortening an agent's transcript."""
