"""Migrates a student's file from format version 1 to the current course.

`stored_work` is the entry point for files on disk, and `conversion` for a file's bytes. Everything
that is specific to an exercise is data in exercises/migrations/version_1/, which `rules` loads.
"""
