"""Emptying the outbox, by mail and to Discord."""
