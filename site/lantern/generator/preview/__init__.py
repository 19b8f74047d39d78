"""Serving a site while it is being written."""

# The folders of a preview.
KEEPERS_SITE, PUBLIC_SITE = "keeper", "public"
