"""Tests of qontext_memory.py, in the order of its sections. Run them with `python -m unittest`."""

import unittest

import qontext_memory as qm
