"""The processes that `postapoc serve` runs: a supervisor, the web server and the worker."""
