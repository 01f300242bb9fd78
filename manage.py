#!/usr/bin/env python3
from postapoc.cli import main

if __name__ == "__main__":
    main()
