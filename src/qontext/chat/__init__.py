"""From a turn of chat to drafts of knots."""
