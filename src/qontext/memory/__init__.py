"""The public classes and their parts."""
