"""Log entries to Spanish or English, and from there to a terminal, a page or a forum."""
