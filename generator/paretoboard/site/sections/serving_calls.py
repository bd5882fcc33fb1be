"""What reports may ask of serving results."""

from paretoboard.analysis.readings import best_reading
from paretoboard.analysis.serving import Configuration, Scenario, Tokens, throughput
from paretoboard.formats import show
from paretoboard.site.articles import look_up
from paretoboard.site.cited_number import CitedNumber
from paretoboard.site.outline import Outline
from paretoboard.tables.table import cite


class Results:
    """The results of one scenario. A `system` is the id of an accelerator or of a configuration."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario

    def _configurations(self, system: str) -> list[Configuration]:
        alone = {each.id: [each] for each in self._scenario.configurations}
        return look_up(self._scenario.by_hardware | alone, system, "system with these results")

    def _said(self, configuration: Configuration, speed: float) -> str:
        model, workload = self._scenario.model.name, self._scenario.workload.name
        return f"{model} on {configuration.name}, {workload}, at {show(speed)} tokens/s per user"

    def reading(
        self, system: str, speed: float, field: str = "value", tokens: Tokens = "total"
    ) -> CitedNumber:
        configurations, speed = self._configurations(system), float(speed)
        tokens = look_up({"total": tokens, "output": tokens}, tokens, "kind of tokens")
        if not (found := best_reading([each.curve(tokens) for each in configurations], speed)):
            raise ValueError(
                f"{system} has no {tokens} throughput as fast as {speed:g} tokens/s; choose a measured speed"
            )
        configuration, reading = configurations[found[0]], found[1]
        ends = (reading.slower, reading.high), (reading.faster, reading.low)
        cites = [
            cite(each) for each in configuration.points if (each.user_tok_s, throughput(each, tokens)) in ends
        ]
        value = look_up(vars(reading), field, "field of a reading")
        return CitedNumber(value, "number", tuple(cites), self._said(configuration, speed))

    def nearest(self, system: str, speed: float, field: str = "total_tok_s_per_gpu") -> CitedNumber:
        points = [(each, point) for each in self._configurations(system) for point in each.points]
        configuration, point = min(points, key=lambda pair: abs(pair[1].user_tok_s - float(speed)))
        figures = {key: value for key, value in vars(point).items() if type(value) in (int, float)}
        value = look_up(figures, field, "figure of that point")
        return CitedNumber(value, "number", (cite(point),), self._said(configuration, point.user_tok_s))

    def output_share(self, end: str) -> CitedNumber:
        shares = [
            (100 * point.output_tok_s_per_gpu / point.total_tok_s_per_gpu, cite(point))
            for point in self._scenario.points
            if point.output_tok_s_per_gpu and point.total_tok_s_per_gpu
        ]
        if not shares:
            raise ValueError("no point states both output and total throughput; add them under data/serving/")
        share, place = look_up({"low": min(shares), "high": max(shares)}, end, "end of the range")
        return CitedNumber(share, "percent", (place,), "output as a share of all tokens")


def add(site: Outline) -> None:
    def serving(model: str, workload: str, statistic: str | None = None) -> Results:
        look_up(site.catalog.models, model, "model")
        found = [
            each for each in site.tables.scenarios if (each.model.id, each.workload.id) == (model, workload)
        ]
        if not found:
            raise ValueError(
                f"{model} has no results for the workload {workload!r}; add them under data/serving/"
            )
        by_speed = {each.speed: each for each in found}
        return Results(look_up(by_speed, statistic, "measure of speed") if statistic else found[0])

    site.calls |= {
        "serving": serving,
    }
