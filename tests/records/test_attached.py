import copy
import pickle

import pytest

from paretoboard.records.price import PriceList


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_of_a_record_knows_where_it_stands_and_its_source(frozen, copied):
    prices = frozen.site.catalog.all(PriceList)[0]
    offer = copied(prices.offers[0])
    assert offer.origin == prices.offers[0].origin
    assert offer.origin.path.startswith("data/prices/")
    assert (offer.source, offer.provider, offer.upstream) == (prices.source, prices.provider, False)
