from tests.support.group import group

__all__ = ["group"]
