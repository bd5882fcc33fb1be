"""A synthetic catalog of any size, shaped like the real one. The same scale and seed give the same bytes.

At scale 1 it has, as the bundled records do, 600 models and 18,000 offers, with 3,000 scores and
1,000 serving points.

    python -m tests.benchmarks.catalog DIR [SCALE]
"""

import math
import random
import sys
from datetime import date, timedelta
from pathlib import Path

from paretoboard.loading.writing import to_yaml
from paretoboard.records.kinds import kinds

CHECKED = date(2026, 12, 1)
SYLLABLES = "al bo cen dor el fin gal hu ir jo ka lum mir nor os pra qui ro sol tur".split()  # noqa: SIM905
SIZES = ("mini", "flash", "pro", "max", "coder", "instruct")
POINTS_IN_A_RUN = 10


def _words(rng, count, syllables):
    words = {}
    while len(words) < count:
        words["".join(rng.choices(SYLLABLES, k=syllables))] = None
    return list(words)


def _source(page, **more):
    return {"url": f"https://example.com/{page}", "checked": CHECKED, "flags": ["synthetic"]} | more


def _rounded(number):
    return float(f"{number:.3g}")


class _Catalog:
    def __init__(self, scale, seed):
        self.rng = rng = random.Random(seed)
        self.scale = scale
        # A larger catalog has more of everything, but most of its growth is in models.
        wider = math.sqrt(scale)
        organizations = _words(rng, max(5, round(300 * wider)), 3)
        self.makers = organizations[: len(organizations) // 5]
        self.providers = organizations
        self.benchmarks = [f"{word}-bench" for word in _words(rng, max(2, round(20 * wider)), 2)]
        self.hardware = [f"chip-{100 * (number + 1)}" for number in range(max(2, round(10 * wider)))]
        self.workloads = {"1k-1k": (1024, 1024), "8k-1k": (8192, 1024), "1k-8k": (1024, 8192)}
        self.skill, self.released, self.price = {}, {}, {}
        for family in _words(rng, self.count(600), 4):
            model = f"{rng.choice(self.makers)}/{family}-{rng.randint(1, 6)}-{rng.choice(SIZES)}"
            age = rng.randint(30, 900)
            size = rng.gauss(0, 1)
            self.released[model] = CHECKED - timedelta(days=age)
            self.skill[model] = 0.6 * size + 1.2 - age / 400 + rng.gauss(0, 0.3)
            self.price[model] = math.exp(1.2 * size + rng.gauss(-0.5, 0.6))
        self.models = list(self.skill)

    def count(self, at_scale_one):
        return max(1, round(at_scale_one * self.scale))

    def popular_model(self):
        """A few models have many offers and scores, and most have few."""
        return self.models[int(len(self.models) * self.rng.random() ** 1.5)]

    def named(self):
        rng = self.rng
        for name in self.providers:
            yield f"organizations/{name}", {"name": name.title(), "url": f"https://example.com/{name}"}
        for name in self.benchmarks:
            facts = {"unit": "percent", "metric": "pass@1", "items": rng.randint(30, 2000)}
            yield f"benchmarks/{name}", {"name": name.title(), **facts, "source": _source(name)}
        for name in self.hardware:
            rate = rng.uniform(1, 4)
            facts = {
                "memory_gb": rng.choice([80, 141, 192, 288]),
                "all_in_kw": _rounded(rate * 0.7),
                "owned_usd_per_hour": _rounded(rate),
                "rented_usd_per_hour": _rounded(rate * 2),
            }
            yield f"hardware/{name}", {"name": name.title(), **facts, "source": _source(name)}
        for name, (read, written) in self.workloads.items():
            facts = {"input_tokens": read, "output_tokens": written}
            yield f"workloads/{name}", {"name": name.upper(), **facts, "source": _source(name)}
        for model in self.models:
            name = model.partition("/")[2]
            facts = {
                "name": name.replace("-", " ").title(),
                "aliases": [f"{name}-{self.released[model]:%Y%m%d}"] if rng.random() < 0.3 else [],
                "released": self.released[model],
                "open_weights": rng.random() < 0.5,
                "total_params": rng.choice([None, "8B", "70B", "671B"]),
                "context": rng.choice(["128K", "256K", "1M"]),
                "reasoning": rng.random() < 0.6,
            }
            yield f"models/{model}", facts | {"source": _source(model, title="Model card")}

    def offer_series(self, provider, model):
        """One id at one provider: a price, and sometimes the one that it replaced."""
        rng = self.rng
        maker, _, name = model.partition("/")
        price = max(0.02, self.price[model] * (1 if provider == maker else rng.uniform(0.5, 1.5)))
        offer = {"id": rng.choice([name, model]), "from": self.released[model]}
        if provider != maker and rng.random() < 0.2:
            offer["id"] = f"house/{name}-tuned"
        elif rng.random() < 0.3:
            offer["model"] = model
        if provider != maker and rng.random() < 0.1:
            offer["variant"] = rng.choice(["batch", "fp8", "region-us"])
        rates = {"input": _rounded(price), "output": _rounded(price * 4)}
        if rng.random() < 0.2:
            change = self.released[model] + timedelta(days=rng.randint(5, 25))
            yield offer | {"until": change} | {key: _rounded(rate * 1.5) for key, rate in rates.items()}
            offer["from"] = change
        if rng.random() < 0.4:
            offer["cache_read"] = _rounded(price / 10)
        if rng.random() < 0.08:
            offer["tiers"] = [{"above": 200_000} | {key: rate * 2 for key, rate in rates.items()}]
        yield offer | rates

    def prices(self):
        offers, sold, left = {}, set(), self.count(18_000)
        own = [(model.partition("/")[0], model) for model in self.models if self.rng.random() < 0.8]
        while left:
            provider, model = own.pop() if own else (self.rng.choice(self.providers), self.popular_model())
            if (provider, model) not in sold:
                sold.add((provider, model))
                series = list(self.offer_series(provider, model))[-left:]
                offers.setdefault(provider, []).extend(series)
                left -= len(series)
        for provider, rows in offers.items():
            sheet = {"source": _source(f"{provider}/pricing"), "provider": provider, "offers": rows}
            yield f"prices/{provider}", sheet

    def scores(self):
        rng, sheets = self.rng, {}
        hardness = {name: rng.gauss(0, 0.7) for name in self.benchmarks}
        for _ in range(self.count(3000)):
            model = self.popular_model()
            benchmark = self.benchmarks[int(len(self.benchmarks) * rng.random() ** 2)]
            value = 2 + 96 / (1 + math.exp(hardness[benchmark] - self.skill[model] + rng.gauss(0, 0.2)))
            score = {"model": model, "benchmark": benchmark, "value": round(value, 1)}
            score["date"] = self.released[model] + timedelta(days=rng.randint(0, 25))
            if rng.random() < 0.5:
                score["stderr"] = round(rng.uniform(0.5, 3), 2)
            if rng.random() < 0.5:
                score["effort"] = rng.choice(["low", "medium", "high", "max"])
            if rng.random() < 0.1:
                score |= {"tools": True, "harness": "Agent 2", "cost_per_task": _rounded(self.price[model])}
            vendor = (model.partition("/")[0], "vendor")
            sheets.setdefault(vendor if rng.random() < 0.25 else (benchmark, "independent"), []).append(score)
        for (name, reporter), rows in sheets.items():
            source = _source(f"{name}/results", reporter=reporter, licence="CC-BY-4.0")
            yield f"scores/{reporter}/{name}", {"source": source, "scores": rows}

    def serving(self):
        rng, runs = self.rng, self.count(1000 / POINTS_IN_A_RUN)
        for number in range(runs):
            model, workload = self.models[number // 12], rng.choice(list(self.workloads))
            read, written = self.workloads[workload]
            fastest, capacity = rng.uniform(100, 400), rng.uniform(500, 8000)
            points = []
            for power in range(POINTS_IN_A_RUN):
                load = 2**power / (2**power + 32)
                output = capacity * load * rng.uniform(0.9, 1.1)
                points.append(
                    {
                        "user_tok_s": round(fastest * (1 - load) * rng.uniform(0.95, 1.05), 2),
                        "total_tok_s_per_gpu": round(output * (read + written) / written, 2),
                        "output_tok_s_per_gpu": round(output, 2),
                        "ttft_ms": round(80 / (1 - load), 1),
                        "concurrency": 2**power,
                        "gpus": 8,
                        "parallelism": "TP8",
                    }
                )
            run = {
                "source": _source(f"runs/{number}", reporter="independent"),
                "model": model,
                "hardware": rng.choice(self.hardware),
                "engine": rng.choice(["vLLM", "SGLang", "TensorRT-LLM"]),
                "precision": rng.choice(["fp8", "fp4"]),
                "workload": workload,
                "date": CHECKED - timedelta(days=rng.randint(0, 25)),
                "speed_statistic": "median",
                "ttft_statistic": "median",
                "points": points,
            }
            yield f"serving/{model}/run-{number}", run


def synthetic_files(scale=1, seed=0):
    """Each record file's content, by its path from the project's top."""
    catalog = _Catalog(scale, seed)
    records = [*catalog.named(), *catalog.prices(), *catalog.scores(), *catalog.serving()]
    return {
        f"data/{name}.yaml": to_yaml(kinds()[name.partition("/")[0]].model_validate(values)).encode()
        for name, values in records
    }


def write_catalog(folder, scale=1, seed=0):
    """Put the catalog under `folder`/data, and give the folder back."""
    for path, content in synthetic_files(scale, seed).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


if __name__ == "__main__":
    write_catalog(Path(sys.argv[1]), float(sys.argv[2]) if sys.argv[2:] else 1)
