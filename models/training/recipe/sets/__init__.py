"""Labelled sets for `saywell evaluate`, made from the public corpora."""
