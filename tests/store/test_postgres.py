"""What holds of Postgres alone."""

import importlib
import threading
import time
import traceback
from unittest import mock
from urllib.parse import urlsplit

import qontext as qm
from qontext.store.postgres_link import PostgresLink
from tests.helpers import InFolder, saved_texts, talk
from tests.memory import test_interrupts
from tests.store.backends import BehindPooler, OnPostgres


class PostgresConnectionTest(OnPostgres, InFolder):
    def lent(self, connection, **options):
        return qm.QontextMemory.open(connection, schema=self.schema, **options)

    def test_an_idle_connection_is_used_whatever_its_settings_and_left_as_it_was(self):
        for number, options in enumerate(
            [{}, {"autocommit": True}, {"row_factory": self.psycopg.rows.dict_row}]
            + [{"cursor_factory": self.psycopg.ClientCursor}, {"client_encoding": "SQL_ASCII"}]
        ):
            connection = self.connection(**options)
            connection.prepare_threshold = 0
            with self.lent(connection) as memory:
                memory.add(f"Locker {number} is Zoë's.")
                self.assertEqual(len(saved_texts(self.opened())), number + 1)
            self.assertIn("Zoë", self.lent(connection).pack("locker"))
            self.assertEqual(qm.QontextMemory.namespaces(connection, schema=self.schema), ["default"])
            self.assertEqual(connection.info.transaction_status.name, "IDLE")
            self.assertEqual(connection.autocommit, options.get("autocommit", False))

    def test_nothing_is_left_on_the_connection(self):
        connection = self.connection(autocommit=True)
        state = "SELECT current_setting('lock_timeout'), count(*) FROM pg_prepared_statements"
        before, connection.prepare_threshold = connection.execute(state).fetchall(), 0
        for number in range(8):
            self.lent(connection, timeout=7).observe("user", f"I read book {number}.")
        self.assertEqual(connection.execute(state, prepare=False).fetchall(), before)

    def test_a_connection_from_a_pool(self):
        options = {"min_size": 1, "open": True, "kwargs": {"prepare_threshold": None}}
        with importlib.import_module("psycopg_pool").ConnectionPool(self.url, **options) as pool:
            self.assertRaisesRegex(TypeError, "Connection, not ConnectionPool", self.lent, pool)
            for text in ("I keep bees.", "I live in Oslo."):
                with pool.connection() as connection, self.lent(connection) as memory:
                    memory.observe("user", text)
        self.assertEqual(saved_texts(self.opened()), ["I keep bees.", "I live in Oslo."])

    def test_calls_join_the_callers_transaction(self):
        connection = self.connection()
        memory = self.lent(connection)
        for text, kept in [("I keep goats.", False), ("I keep bees.", True), ("I keep hens.", False)]:
            before = saved_texts(memory)
            with connection.transaction(force_rollback=not kept):
                memory.observe("user", text)
                self.assertEqual(saved_texts(self.lent(connection)), [*before, text])
                self.assertEqual(saved_texts(self.opened()), before)
        self.opened().observe("user", "I keep ducks.")  # the write that a counted revision would mistake for the hens'
        self.assertEqual(saved_texts(memory), ["I keep bees.", "I keep ducks."])
        with connection.transaction(force_rollback=True):
            self.assertTrue(qm.QontextMemory.drop(connection, "default", schema=self.schema))
        self.assertEqual(qm.QontextMemory.namespaces(self.db), ["default"])

    def test_a_joined_write_that_is_overtaken_runs_again(self):
        def measure(text):
            if len(other) == 1:
                other.add("The shop shuts at six.")
            return len(text)

        connection, other = self.connection(), self.opened()
        other.add("The shop is in Cork.")
        with connection.transaction():
            self.lent(connection).context(talk("Where is the shop?"), measure=measure)
        self.assertEqual(saved_texts(other), ["The shop is in Cork.", "The shop shuts at six.", "Where is the shop?"])

    def test_reading_works_in_a_read_only_transaction_even_without_a_cache(self):
        self.opened().observe("user", "I keep bees.")
        self.sql("DELETE FROM cache")
        connection = self.connection()
        connection.execute("SET TRANSACTION READ ONLY")
        self.assertIn("bees", self.lent(connection).pack("What do I keep?"))
        self.assertEqual(connection.execute("SELECT 1").fetchall(), [(1,)])

    def test_a_user_never_waits_for_another_and_gives_up_on_their_own_lock(self):
        self.opened(namespace="ann").add("The gate is blue.")
        connection, ann = self.connection(), self.opened(namespace="ann", timeout=0.05)
        with connection.transaction():
            self.lent(connection, namespace="ann").add("The shed is red.")
            self.lent(connection, namespace="new").add("The roof is flat.")
            self.opened(namespace="bob", timeout=0).add("The door is green.")
            self.assertTrue(qm.QontextMemory.drop(self.db, "bob", timeout=0))
            self.assertEqual(saved_texts(ann), ["The gate is blue."])
            self.assertRaisesRegex(OSError, "lock timeout", ann.add, "The fence is white.")
            self.assertRaisesRegex(OSError, "lock timeout", self.opened(namespace="new", timeout=0).add, "It rains.")
            self.assertRaisesRegex(OSError, "lock timeout", qm.QontextMemory.drop, self.db, "ann", timeout=0)
            self.assertEqual(connection.execute("SHOW lock_timeout").fetchall(), [("0",)])
        self.assertEqual(saved_texts(ann), ["The gate is blue.", "The shed is red."])


class PoolerConnectionTest(BehindPooler, PostgresConnectionTest):
    pass


class PostgresInterruptTest(OnPostgres, test_interrupts.InterruptTest):
    pass


class PostgresServerTest(OnPostgres, InFolder):
    def end_connection(self, memory):
        self.sql(f"SELECT pg_terminate_backend({memory._storage.database.link.connection.info.backend_pid}, 5000)")

    def test_a_lost_connection_fails_one_call_and_the_next_connects_again(self):
        def measure(text):
            self.end_connection(memory)
            return len(text)

        memory = self.opened()
        memory.observe("user", "I keep bees.")
        self.end_connection(memory)
        self.assertRaisesRegex(OSError, "connection was lost", memory.observe, "user", "I keep goats.")
        self.assertRaisesRegex(OSError, "connection was lost", memory.context, talk("I keep hens."), measure=measure)
        memory.observe("user", "I keep ducks.")
        self.assertEqual(saved_texts(self.opened()), ["I keep bees.", "I keep ducks."])

    def test_a_lent_connection_that_is_lost_is_not_replaced(self):
        connection = self.connection()
        memory = qm.QontextMemory.open(connection, schema=self.schema)
        self.end_connection(memory)
        for _ in range(2):
            self.assertRaisesRegex(OSError, "connection was lost", memory.add, "The gate is blue.")
        self.assertRaisesRegex(OSError, "closed", qm.QontextMemory.open, connection)

    def test_a_write_that_the_server_refuses_halfway_leaves_nothing(self):
        memory = self.opened()
        memory.observe("user", "I keep bees.")
        before = self.on_disk()
        self.sql("ALTER TABLE cache ADD CHECK (page <> 'root') NOT VALID")
        self.assertRaisesRegex(OSError, "violates", memory.observe, "user", "I keep goats.")
        self.assertEqual((self.on_disk(), saved_texts(memory)), (before, ["I keep bees."]))

    def test_a_server_that_is_serializable_by_default_loses_no_write(self):
        first = self.connection()
        memory = qm.QontextMemory.open(self.db + "&options=-c%20default_transaction_isolation%3Dserializable")
        self.addCleanup(memory.close)
        memory.add("The gate is blue.")
        writer = threading.Thread(target=memory.add, args=["The roof is flat."])
        with first.transaction():
            qm.QontextMemory.open(first, schema=self.schema).add("The shed is red.")
            writer.start()
            while writer.is_alive() and not self.sql("SELECT 1 FROM pg_locks WHERE NOT granted"):
                time.sleep(0.01)
        writer.join()
        self.assertEqual(saved_texts(memory), ["The gate is blue.", "The shed is red.", "The roof is flat."])

    def test_no_error_shows_the_password(self):
        place = urlsplit(self.url).netloc.rpartition("@")[2]
        for password in (
            "hunter2",
            "hun@ter2",
            "hun/ter2",
            "hun%ter2",
            "hun ter2",
            'hun"%ter2',
            "hun?ter2",
            "hun%00ter2",
        ):
            for url in (
                f"postgresql://nobody:{password}@{place}/missing",
                f"postgres://{place}/missing?user=nobody&password={password}",
                f"postgresql://nobody:{password}@{place}/missing?unknown=1",
                f"postgresql://nobody:{password}@[{place}/missing",
            ):
                with self.subTest(url):
                    try:
                        qm.QontextMemory.open(url)
                    except (OSError, ValueError) as error:
                        self.assertNotRegex(traceback.format_exc(), "hun|ter2")
                        self.assertIsNone(error.__context__)
                    else:
                        self.fail("it opened")

    def test_reading_makes_no_schema_and_schemas_are_apart(self):
        self.assertEqual((self.opened().pack("bees"), qm.QontextMemory.namespaces(self.db)), ("", []))
        self.assertFalse(qm.QontextMemory.drop(self.db, "default"))
        self.assertEqual(self.on_disk(), {})
        odd = f'{self.schema} "%s" {{x}};É'
        self.addCleanup(self.sql, 'DROP SCHEMA "' + odd.replace('"', '""') + '" CASCADE')
        with qm.QontextMemory.open(self.url, schema=odd) as memory:
            memory.add("The gate is blue.")
        self.assertEqual(qm.QontextMemory.namespaces(self.url, schema=odd), ["default"])
        self.assertEqual(qm.QontextMemory.namespaces(self.db), [])
        for url, schema in ((self.url, "x" * 64), (self.url, ""), (self.url, "a\0"), (self.db, "other")):
            self.assertRaisesRegex(ValueError, "schema", qm.QontextMemory.open, url, schema=schema)

    def test_a_role_needs_no_privilege_beyond_its_schema_and_a_reader_none_to_write(self):
        self.sql(f"CREATE ROLE {self.schema}; CREATE SCHEMA {self.schema} AUTHORIZATION {self.schema}")
        self.addCleanup(self.sql, f"DROP OWNED BY {self.schema} CASCADE; DROP ROLE {self.schema}")
        url = f"{self.db}&options=-c%20role%3D{self.schema}"
        with qm.QontextMemory.open(url) as memory:
            memory.observe("user", "I keep bees.")
        self.sql(f"DELETE FROM cache; REVOKE INSERT, UPDATE, DELETE ON memories, records, cache FROM {self.schema}")
        with qm.QontextMemory.open(url) as memory:
            self.assertIn("bees", memory.pack("What do I keep?"))
            self.assertRaisesRegex(OSError, "permission denied", memory.observe, "user", "I keep goats.")

    def test_newer_and_damaged_memories_are_refused(self):
        for cause, damage in {
            "newer release": "UPDATE memories SET format = 99",
            "header": "UPDATE memories SET header = '7'",
            "invalid JSON": "DELETE FROM cache; UPDATE records SET record = '{'",
        }.items():
            self.opened().add("The gate is blue.")
            self.sql(damage)
            self.assertRaisesRegex(qm.FormatError, cause, self.opened)
            self.sql("DELETE FROM memories")
        self.sql("DROP TABLE records")
        self.assertRaisesRegex(OSError, "does not exist", self.opened)

    def test_a_request_takes_a_handful_of_round_trips(self):
        self.opened().sync(talk(*(f"My cousin Name{i} lent me book {i}." for i in range(600))), thread="old")
        with mock.patch.object(PostgresLink, "run", autospec=True, side_effect=PostgresLink.run) as run:
            prompt = self.opened().context(talk("Who lent me book 78?"), thread="new")
        self.assertIn("Name78", str(prompt))
        self.assertLessEqual(run.call_count, 4)
