"""The web server: the page, tables and their storage. Importing it loads no compiled code."""
