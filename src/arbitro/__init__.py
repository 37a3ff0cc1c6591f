"""Árbitro, a referee for play-by-post role-playing games."""
