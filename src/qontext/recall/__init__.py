"""The index, and the way from a query to a pack."""
