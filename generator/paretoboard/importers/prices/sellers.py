"""What the names that models.dev gives to providers say about their prices. model-prices uses them too."""

import re

_PLAN = re.compile(r"-plan\b|-pass$|^opencode-go$")
_BILL_IN_YUAN = frozenset({"zhipuai", "volcengine"})


def is_subscription(provider: str) -> bool:
    return bool(_PLAN.search(provider))


def variant_at(provider: str) -> str | None:
    """Prices for mainland China are mostly converted from yuan, so none passes for a standard offer."""
    if provider in _BILL_IN_YUAN:
        return "billed-in-cny"
    return "region-cn" if provider.endswith("-cn") or provider == "stepfun" else None
