"""Turns the facts that sentences state into the conditions and questions of one puzzle."""
