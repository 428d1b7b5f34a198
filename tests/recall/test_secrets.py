import unittest

from qontext.recall.secrets import find_secrets
from tests.helpers import heard


class SecretTest(unittest.TestCase):
    def test_what_is_a_secret(self):
        for text, kinds in {
            "Use sk-test-0000FAKE0000FAKE0000 for now.": ["key"],
            "export STRIPE_TOKEN=9f8e7d6c5b4a39281706": ["key"],
            "Here is my API key:\n9f8e7d6c5b4a3928": ["key"],
            "The password for the shared drive is swordfish.": ["password"],
            "hunter22 is my password": ["password"],
            '{"password": "tr0ub4dor"}': ["password"],
            "Connect to postgres://app:s3cret@db/main.": ["password"],
            "My PIN is 4821.": ["password"],
            "The passphrase is correct horse battery staple.": ["password"],
            "I changed the password to marmalade.": ["password"],
            "What is the wifi password?\nPlum88": ["password"],
            "Enter your password to confirm the change.": [],
            "password = request.form['password']\nhashed = sha256(password)": [],
            "Charge 4111 1111 1111 1111.": ["card"],
            "My card is 5500-0000-0000-0005, CVV 123.": ["card", "card"],
            "My password is too weak, and the password is stored in a vault.": [],
            "The key is under the mat, and the secret is butter.": [],
            "I changed my password in 2023.": [],
            "Pin the 12 photos to the board.": [],
            "Order 4111 1111 1111 1112 has shipped.": [],
            "Reset your password at https://example.com/reset2 or write to help2@example.com.": [],
        }.items():
            self.assertEqual(list(find_secrets(text).values()), kinds, text)

    def test_only_a_query_that_asks_for_it_may_have_it(self):
        memory = heard(
            "My API key is sk-test-0000FAKE0000FAKE0000. | The database password is Plum-Fake-88. | "
            "assistant> I have written down Plum-Fake-88 for the database. | My wifi password is Pear-Fake-11. | "
            "My card number is 4111 1111 1111 1111."
        )
        for query, expected in {
            "Which key is this song in?": [],
            "How do I design a REST API?": [],
            "How do I get an API key?": [],
            "Which database is best for logs?": [],
            "How do I choose a strong password?": [],
            "Which password manager is best?": [],
            "Write a birthday card for my aunt.": [],
            "Pick a number.": [],
            "What is my API key?": ["sk-test"],
            "What's the database password?": ["Plum"],
            "What are my passwords?": ["Plum", "Pear"],
            "Remind me of my card number.": ["4111"],
        }.items():
            texts = memory.pack(query, 600)
            self.assertEqual([word for word in ("sk-test", "Plum", "Pear", "4111") if word in texts], expected, query)
