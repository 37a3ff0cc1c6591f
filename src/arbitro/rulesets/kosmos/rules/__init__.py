"""The rules of kosmos, one topic a file."""
