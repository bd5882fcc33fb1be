"""How long it takes to link ids to models, against loading the same records.

python -m tests.benchmarks.linking [SCALE]
"""

import sys
from time import process_time

from paretoboard.loading.loader import inspect_files
from tests.benchmarks.catalog import synthetic_files

SPELLINGS = (
    "{maker}/{name}",
    "us.{maker}.{name}-v1:0",
    "accounts/{host}/models/{name}:batch",
    "{name}-tuned",
)


def main(scale):
    files = synthetic_files(scale)
    started = process_time()
    catalog = inspect_files(files).sound_catalog()
    loading = process_time() - started
    models, hosts = list(catalog.models), list(catalog.organizations)
    asked = []
    for number in range(10 * len(models)):
        maker, name = models[number % len(models)].split("/")
        host, spelling = hosts[number // len(models) % len(hosts)], SPELLINGS[number % len(SPELLINGS)]
        asked.append((spelling.format(maker=maker, name=name, host=host), host))
    started = process_time()
    linked = sum(catalog.resolver.resolve(raw_id, host) is not None for raw_id, host in asked)
    linking = process_time() - started
    print(f"{len(set(asked)):,} ids against {len(models):,} models: {linked:,} linked")
    print(f"linking {linking:.2f} s, loading {loading:.2f} s, ratio {linking / loading:.2f}")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 10)
