"""The HTTP API, one module a subject. `cassino.server.api` lists them."""
