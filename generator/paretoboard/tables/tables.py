"""A catalog's tables at one moment. Each is made when first asked for, and then passed on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property

from paretoboard.analysis.current import current_models
from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.prices.cost import PRESETS
from paretoboard.analysis.prices.known_prices import KnownPrices
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.offers import Quote, model_prices
from paretoboard.analysis.quality.index import ANCHORS, quality_index
from paretoboard.analysis.quality.values import QualityIndex
from paretoboard.analysis.scores import Leaderboard, leaderboards
from paretoboard.analysis.serving import Scenario, scenarios
from paretoboard.analysis.speed import Endpoint, endpoints
from paretoboard.analysis.study import Study, studies
from paretoboard.analysis.tokens.use import TokenUse, token_use
from paretoboard.catalog import Catalog
from paretoboard.records.eval import EvalRun
from paretoboard.records.price import PriceList
from paretoboard.tables.table import Table

Builder = Callable[["Tables"], Table]
UNPRICED = ("index", "token_use")


@dataclass(frozen=True, eq=False)
class Tables:
    """`tables[models]` is the table that the function `models` makes. It also holds what they share."""

    catalog: Catalog
    now: datetime
    anchors: Mapping[str, float] = field(default_factory=dict)
    providers: Sequence[str] = ()
    currency: str = "USD"
    """These three are the project's options of the same names."""
    _made: dict[Builder, Table] = field(default_factory=dict, init=False, repr=False)

    def __getitem__(self, builder: Builder) -> Table:
        if builder not in self._made:
            self._made[builder] = builder(self)
        return self._made[builder]

    def keep(self, made: Mapping[Builder, Table]) -> None:
        """Takes over tables that a copy of this has made."""
        self._made.update(made)

    def keep_unpriced(self, older: "Tables", builders: Sequence[Builder] = ()) -> None:
        """Takes over the slow results that rest on no price, if nothing but price lists has changed.

        The tables of `builders` rest on prices only through which models are current.
        """
        ours, theirs = (
            [id(it) for it in tables.catalog.documents.values() if not isinstance(it, PriceList)]
            for tables in (self, older)
        )
        if ours == theirs and self.anchors == older.anchors:
            vars(self).update({name: vars(older)[name] for name in UNPRICED if name in vars(older)})
            self.catalog.resolver = older.catalog.resolver
            if self.current == older.current:
                self.keep({builder: older[builder] for builder in builders})

    @property
    def today(self) -> date:
        return self.now.date()

    @cached_property
    def market(self) -> Market:
        return Market(self.catalog, self.providers)

    @cached_property
    def known_prices(self) -> KnownPrices:
        return KnownPrices(self.market)

    @cached_property
    def list_prices(self) -> dict[str, Quote]:
        """Each model's price for a request short enough that no tier or context limit decides it."""
        return model_prices(self.market.payable, PRESETS["chat"].usage, self.now)

    @cached_property
    def current(self) -> set[str]:
        """The ids of the current models."""
        return current_models(self.market, self.today)

    @cached_property
    def reasoning(self) -> set[str]:
        """The ids of the models that reason, or may."""
        return {use.model for use in self.token_use if use.reasoning.value}

    @cached_property
    def boards(self) -> dict[str, Leaderboard]:
        return leaderboards(self.catalog)

    @cached_property
    def index(self) -> QualityIndex:
        return quality_index(self.catalog, self.anchors or ANCHORS)

    @cached_property
    def token_use(self) -> list[TokenUse]:
        return token_use(self.catalog)

    @cached_property
    def endpoints(self) -> list[Endpoint]:
        return endpoints(self.catalog, self.today)

    @cached_property
    def scenarios(self) -> list[Scenario]:
        return scenarios(self.catalog)

    @cached_property
    def studies(self) -> dict[str, Study]:
        return studies(self.catalog)

    @cached_property
    def findings(self) -> list[Findings]:
        """Of each eval, the newest first."""
        runs = sorted(self.catalog.all(EvalRun), key=lambda run: run.date or date.min, reverse=True)
        return [Findings(self.catalog, run) for run in runs]
