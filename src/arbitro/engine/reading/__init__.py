"""Turning what people write (files and forms) into typed values, with errors that name their place."""
