"""Seed the database that the environment names: POSTS OTHERS CROWDED. The benchmark runs this on its scratch site."""

import json
import sys
from importlib import import_module

import django
from django.core.management import call_command

if __name__ == "__main__":
    django.setup()
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    # It imports models, which can't be loaded before Django is set up.
    sample_data = import_module("postapoc.bench.sample_data")
    sizes = [int(argument) for argument in sys.argv[1:]]
    print(json.dumps(sample_data.seed(*sizes)))
