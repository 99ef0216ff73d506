"""The tests use the benchmarks' throwaway PostgreSQL cluster."""

from scripts.benchmarks.postgres import PASSWORD, running_cluster

__all__ = ["PASSWORD", "running_cluster"]
