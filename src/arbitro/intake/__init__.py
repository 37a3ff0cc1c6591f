"""Pasted posts, stat blocks and sheets, read into declarations and creatures."""
