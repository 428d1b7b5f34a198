"""Roleplay: passages, characters and their state."""
