"""Charts and tables of training studies. Each holds the arms of one study only."""
