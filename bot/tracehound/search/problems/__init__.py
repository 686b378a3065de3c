"""The one notion of "the same problem", which links, taught answers, the digest and the backtest share."""
