"""Mixins that run a test case of `InFolder` on Postgres. It is skipped without the servers of `.ci/servers`."""

import importlib
import os
import re
import uuid


class OnPostgres:
    """`self.db` is the URL of a schema that is the test's own."""

    VARIABLE = "QONTEXT_TEST_POSTGRES"

    def setUp(self):
        super().setUp()
        self.url = os.environ.get(self.VARIABLE) or self.skipTest(f"{self.VARIABLE} names no server")
        self.psycopg = importlib.import_module("psycopg")
        self.schema = f"test_{uuid.uuid4().hex}"
        self.db = f"{self.url}{'&' if '?' in self.url else '?'}schema={self.schema}"
        self.addCleanup(self.sql, f"DROP SCHEMA IF EXISTS {self.schema} CASCADE")

    def connection(self, **options):
        connection = self.psycopg.connect(self.url, prepare_threshold=None, **options)
        self.addCleanup(connection.close)
        return connection

    def qualified(self, statement):
        """A statement that names the tables as SQLite does, for ours."""
        return re.sub(r"\b(memories|records|cache)\b", rf"{self.schema}.qontext_\1", statement)

    def sql(self, statement):
        with self.psycopg.connect(self.url) as connection:
            cursor = connection.execute(self.qualified(statement))
            return cursor.fetchall() if cursor.description else []

    def on_disk(self):
        """What the tables hold. Dead rows and the server's log are beyond a client's reach."""
        if self.sql("SELECT to_regclass('memories')") == [(None,)]:
            return {}
        queries = {
            "memories": "SELECT convert_to(namespace || header, 'UTF8') FROM memories ORDER BY id",
            "records": "SELECT convert_to(record, 'UTF8') FROM records ORDER BY memory, position",
            "cache": "SELECT data FROM cache ORDER BY memory, page",
        }
        return {name: b"\n".join(row[0] for row in self.sql(query)) for name, query in queries.items()}


class BehindPooler(OnPostgres):
    VARIABLE = "QONTEXT_TEST_POOLER"
