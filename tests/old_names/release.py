"""List a release's public names, for later versions to keep: python -m tests.old_names.release CHECKOUT > FILE"""

import ast
import sys
from pathlib import Path


def source_files(root):
    for package in sorted(root.glob("*/__init__.py")):
        if package.parent.name != "tests":
            yield from sorted(path for path in package.parent.rglob("*.py") if "migrations" not in path.parts)


def names_defined_in(path):
    for statement in ast.parse(path.read_text()).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name
        elif isinstance(statement, ast.AnnAssign):
            yield statement.target.id
        elif isinstance(statement, ast.Assign):
            for node in ast.walk(statement.targets[0]):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    yield node.id


def main(root):
    for path in source_files(root):
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        print(module, *sorted({name for name in names_defined_in(path) if not name.startswith("_")}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
