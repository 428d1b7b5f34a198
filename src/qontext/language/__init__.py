"""From a sentence to its terms, tags, clauses and meaning."""
