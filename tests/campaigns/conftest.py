from tests.campaigns.crew import crew

__all__ = ["crew"]
