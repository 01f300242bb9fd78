"""The campaign archive: a zip file of numbered rows and pictures. See docs/archives.md."""
