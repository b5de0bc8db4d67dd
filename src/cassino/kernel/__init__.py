"""The rules on bit masks, compiled with Numba: the only place that knows what is legal."""
