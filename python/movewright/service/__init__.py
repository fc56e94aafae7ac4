"""Questions and tables, as plain data in and out. It needs no socket, terminal or thread.

The command line and the HTTP routes are adapters over it. Nothing here is a public interface.
"""
