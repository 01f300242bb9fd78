"""What the benchmark runs on its scratch database: POSTS OTHERS CROWDED WIDE to seed it, or `lock RUNS`."""

import json
import sys
from importlib import import_module

import django
from django.core.management import call_command

if __name__ == "__main__":
    django.setup()
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    # These import models, which can't be loaded before Django is set up.
    if sys.argv[1] == "lock":
        # This sets the garbage collector as it is in a web process.
        import_module("postapoc.wsgi")
        for module in ("postapoc.bench.worst_cases", "postapoc.bench.other_writes"):
            print(*import_module(module).lines(int(sys.argv[2])), sep="\n")
    else:
        sample_data = import_module("postapoc.bench.sample_data")
        sizes = [int(argument) for argument in sys.argv[1:]]
        print(json.dumps(sample_data.seed(*sizes)))
