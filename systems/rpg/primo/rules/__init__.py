"""The rules, as functions of a `Scene`. A real fight and a rehearsed one both run on them."""
