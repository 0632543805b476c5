"""The buildings whose rules need a colony. The rest are in site/buildings."""
