"""The sample campaign that `postapoc demo` serves. All of it is played through the real actions."""
