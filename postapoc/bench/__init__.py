"""`postapoc bench`: a scratch site, measured over HTTP. See docs/performance.md."""
