"""The `arcply` command."""
