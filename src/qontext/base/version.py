"""The version of this release, which the wheel and `qontext --version` read."""

__version__ = "0.3.0"
