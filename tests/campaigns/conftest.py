from tests.support.crew import crew

__all__ = ["crew"]
