"""Screens, described once as trees that the table and the browser both draw."""
