"""Finds, fetches and reads the files and screenshots that are attached to an issue."""
