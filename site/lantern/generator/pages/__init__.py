"""From Markdown files to framed pages."""
