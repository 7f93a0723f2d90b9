"""Runs the scanner and the auditor over files, folders and logs."""
