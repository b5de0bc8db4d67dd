"""From a command line to a listening server."""
