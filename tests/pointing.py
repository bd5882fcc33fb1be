"""Every kind of control as a hand works it, for Chromium's tests and for those of Firefox and WebKit."""

from collections.abc import Sequence
from dataclasses import dataclass

WHERE = """([selector, words]) => {
  // Home's picks lie above its controls, and move them when their cards change.
  if (document.querySelector("[data-status=changing]")) return null;
  const box = document.querySelector(selector);
  box.closest(".pb-more")?.setAttribute("open", "");
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (texts.currentNode.data.trim() !== words || holder.matches("option:not(:checked)")) continue;
    const range = document.createRange();
    range.selectNode(holder.closest("select") ?? texts.currentNode);
    if (!range.getBoundingClientRect().width) continue;
    (holder.closest("select") ?? holder).scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = range.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }
  return null;
}"""
"""The middle of some words in a control, once they show. A test that aims at the element may miss them."""


@dataclass(frozen=True)
class Press:
    keys: Sequence[str]
    """Characters, or keys by the names that browsers give them."""


@dataclass(frozen=True)
class Errand:
    page: str
    control: str
    steps: list[str | Press]
    """Words to click, and keys to press."""
    query: str
    """What the address then holds."""


UP = Press(["ArrowUp"])
ERRANDS = {
    "multi": Errand("", "maker", ["All", "Google", "Show all", "Anthropic", "OpenAI"], "=anthropic,openai"),
    "toggle": Errand("", "open", ["Open weights only"], "open=1"),
    "select": Errand("", "cost", ["Cost of one hard task", Press([*"Mon", "Enter"])], "cost=bill"),
    "select, by its label": Errand("", "cost", ["Cost", Press("Mon")], "cost=bill"),
    "long select": Errand(
        "routing/?cheap=openai/gpt-5.5",
        "cheap",
        ["GPT-5.5", Press("zzz"), "Nothing matches.", Press([*["Backspace"] * 3, *"kimi"]), "Kimi K3"],
        "cheap=moonshotai/kimi-k3",
    ),
    "picker": Errand(
        "compare/?models=openai/gpt-5",
        "models",
        ["GPT-5", Press("deepseek"), "DeepSeek-R1"],
        "?models=deepseek/deepseek-r1",
    ),
    "number": Errand("prices/", "requests", ["Requests a month", Press("77")], "requests=77"),
    "slider": Errand("routing/", "share", ["Share to the cheap model", UP], "share=81"),
    "date": Errand("prices/?as_of=2026-05-05", "as_of", ["Prices as of", UP], "as_of=2026-06-05"),
    "search": Errand("models/", "search", ["Search", Press("opus")], "search=opus"),
}
