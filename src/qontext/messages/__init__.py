"""Lists of messages, in the shapes of providers and frameworks."""
