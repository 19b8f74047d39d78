"""Rolls for several people: chases and shared tasks."""
