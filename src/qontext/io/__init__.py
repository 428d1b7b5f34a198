"""Exports, the MCP server and the command line."""
