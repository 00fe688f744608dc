"""The site: its page shell, the build that makes it, and the `quintal` command."""
