"""Games with the tiles that a test needs."""

import rummikub as rk
from rummikub.engine.games.dealing import Deal
from rummikub.engine.rules import as_rules


def rigged(*racks, pool="", starter=0, rules="classic", **switches):
    dealt = Deal((), starter, tuple(map(rk.Rack.of, racks)), tuple(rk.Rack.of(pool)))
    return rk.Game.from_deal(dealt, as_rules(rules).replace(**switches))
