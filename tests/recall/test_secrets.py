import functools
import unittest

import qontext as qm
from qontext.recall.hiding import Hider, without_secrets
from qontext.recall.secrets import secrets_in
from tests.helpers import heard, talk

SECRETS = {
    "Use sk-test-0000FAKE0000FAKE0000 for now.": {"sk-test-0000fake0000fake0000": "key"},
    "export STRIPE_TOKEN=9f8e7d6c5b4a39281706": {"9f8e7d6c5b4a39281706": "key"},
    "Here is my API key:\n9f8e7d6c5b4a3928": {"9f8e7d6c5b4a3928": "key"},
    "curl -H 'Authorization: Bearer 9f8e7d6c5b4a3928' fails": {"9f8e7d6c5b4a3928": "key"},
    "Authorization: Basic ZmFrZTpmYWtlMTI=": {"zmfrztpmywtlmti": "key"},
    "The password for the shared drive is swordfish.": {"swordfish": "password"},
    "hunter22 is my password": {"hunter22": "password"},
    '{"password": "tr0ub4dor"}': {"tr0ub4dor": "password"},
    'The password is "two small geese".': {"two small geese": "password"},
    "Connect to postgres://app:s3cret@db/main.": {"s3cret": "password"},
    "The passphrase is green otter lamp fudge.": {"green otter lamp fudge": "password"},
    "I changed the password to marmalade.": {"marmalade": "password"},
    "What is the wifi password?\nPlum88": {"plum88": "password"},
    "Mein WLAN-Passwort ist Sonne4711x, merk dir das.": {"sonne4711x": "password"},
    "Das Routerpasswort lautet Sonnenblume.": {"sonnenblume": "password"},
    "Le mot de passe du wifi est Lune-77.": {"lune-77": "password"},
    "Mi contraseña es Gato#55": {"gato#55": "password"},
    "Мой пароль от почты: Луна2077": {"луна2077": "password"},
    "我家的WiFi密码是Sonne4711x，记一下。": {"sonne4711x": "password"},
    "パスワードは88204417です。": {"88204417": "password"},
    "my gmail pass is Hunter2!x": {"hunter2!x": "password"},
    "My seed phrase is apple river stone cloud.": {"apple river stone cloud": "password"},
    "My medicare number is 1AB2-CD3-EF45.": {"1ab2-cd3-ef45": "identity"},
    "my social is 078 05 1120": {"078 05 1120": "social security"},
    "The firm's EIN is 00-1234567.": {"00-1234567": "tax number"},
    "My PIN is 4821.": {"4821": "pin"},
    "Charge 4111 1111 1111 1111.": {"4111 1111 1111 1111": "card"},
    "My card is 5500-0000-0000-0005, CVV 123.": {"123": "card code", "5500-0000-0000-0005": "card"},
    "send it to GB82 WEST 1234 5698 7654 32 please": {"gb82 west 1234 5698 7654 32": "account"},
    "Pay BE68 5390 0754 7034 when you can.": {"be68 5390 0754 7034": "account"},
    "Sort code 20-11-33, account number 55779911.": {"20-11-33": "account", "55779911": "account"},
    "It asks for 078-05-1120 twice.": {"078-05-1120": "social security"},
    "my ssn is 078051120": {"078051120": "social security"},
    "My NI number is QQ 12 34 56 C.": {"qq 12 34 56 c": "social security"},
    "My passport number is X1234567 and it runs to 2031.": {"x1234567": "passport"},
    "X1234567 is my passport number": {"x1234567": "passport"},
    "What is your passport number?\nIt's 533380006.": {"533380006": "passport"},
    "我的身份证号是11010519491231002X": {"11010519491231002x": "identity"},
    "My SSN is 078051120 and my son's is 219099999.": dict.fromkeys(["078051120", "219099999"], "social security"),
    "My passport number is X1234567, my wife's is 533380006.": dict.fromkeys(["x1234567", "533380006"], "passport"),
    "My password is marmalade and hers is toastrack.": dict.fromkeys(["marmalade", "toastrack"], "password"),
    "Our PINs are 4821, 7734 and 99170.": dict.fromkeys(["4821", "7734", "99170"], "pin"),
    "My PIN is 4821 for debit and 5566 for credit.": dict.fromkeys(["4821", "5566"], "pin"),
    "My PIN is 4821, and rent is 1450.": {"4821": "pin"},
    "my ssn is oh seven eight, oh five, double one two oh": {
        "oh seven eight, oh five, double one two oh": "social security"
    },
    "PIN's forty-eight twenty-one": {"forty-eight twenty-one": "pin"},
    "login: dez99 / Blaze420x cant get in": {"blaze420x": "password"},
    "I log in to the bank with hlee and Sunflower88, but it says locked": {"sunflower88": "password"},
    "I use Otter9921 to sign in.": {"otter9921": "password"},
    "my pasword is Qwerty991": {"qwerty991": "password"},
    "The alarm code is 9917.": {"9917": "pin"},
    "The combination to the safe is 12-34-56.": {"12-34-56": "pin"},
}
NO_SECRETS = (
    "Enter your password to confirm the change.",
    "password = request.form['password']\nhashed = sha256(password)",
    "My password is too weak, and the password is stored in a vault.",
    "The key is under the mat, and the secret is butter.",
    "I changed my password in 2023.",
    "Pin the 12 photos to the board.",
    "Order 4111 1111 1111 1112 has shipped.",
    "Reset your password at https://example.com/reset2 or write to help2@example.com.",
    "My passport expires on 2031-05-04, and the passport office is on 0300 222 0000.",
    "My bank account has $125000 in it.",
    "Social security pays 1450 a month.",
    "The hashed password is different from the first.",
    "password = db.Column(db.String(120))",
    "The bus pass is 40 euros, and my account is 3 years old.",
    "Das ist ein Haus für 250000 Euro.",
    "He is the bearer of bad news.",
    "Mein Passwort ist falsch.",
    "The password is [hidden].",
    "My pin collection is 300 Disney pins.",
    "My pin collection is worth 3000.",
    "The error code is 5003 and the zip code is 90210.",
    "The door code broke in 2019.",
    "The building code requires 1100 mm railings.",
    "Review my security code:\nport = 8080",
    "I log in at 9 and leave at 1730.",
)
LIFE = (
    "My API key is sk-test-0000FAKE0000FAKE0000. | The database password is Plum-Fake-88. | "
    "assistant> I have written down Plum-Fake-88 for the database. | My wifi password is Pear-Fake-11. | "
    "My card number is 4111 1111 1111 1111. | The password for my bank is Fig&Fake&3! | "
    "My mum's email password is Date-Fake-5. | My SSN is 078-05-1120 and my passport number is X1234567."
)
VALUES = ("sk-test", "Plum", "Pear", "4111", "Fig", "Date-", "078-05", "X1234567")


class FindingTest(unittest.TestCase):
    def test_what_is_a_secret(self):
        for text, expected in {**SECRETS, **dict.fromkeys(NO_SECRETS, {})}.items():
            with self.subTest(text):
                self.assertEqual({secret.value: secret.kind for secret in secrets_in(text)}, expected)

    def test_the_whole_value_is_hidden_and_nothing_else(self):
        for text, expected in {
            "The password is $$Pa(5)w:rd#, so write it down.": "The password is [hidden], so write it down.",
            "Card 4111 1111 1111 1111, or 4111-1111-1111-1111.": "Card [hidden], or [hidden].",
            "My PIN is 4821, not 48210.": "My PIN is [hidden], not 48210.",
            "我家的WiFi密码是Sonne4711x，记一下。": "我家的WiFi密码是[hidden]，记一下。",
        }.items():
            self.assertEqual(without_secrets(text), expected)


class AskingTest(unittest.TestCase):
    def test_only_a_query_that_asks_for_that_one_may_have_it(self):
        memory = heard(LIFE)
        for query, expected in {
            "Which key is this song in?": [],
            "How do I design a REST API?": [],
            "How do I get an API key?": [],
            "Which database is best for logs?": [],
            "How do I choose a strong password?": [],
            "Which password manager is best?": [],
            "Write a birthday card for my aunt.": [],
            "How do I reset my bank password?": [],
            "What is my Netflix password?": [],
            "What is the password for Netflix?": [],
            "I am locked out of Netflix, what was my password?": [],
            "What is my dad's email password?": [],
            "What is my email password?": [],
            "When does my passport expire?": [],
            "Is it safe to give my SSN over the phone?": [],
            "What can I put on my card?": [],
            "What do I need besides my passport?": [],
            "What is my API key?": ["sk-test"],
            "What's the database password?": ["Plum"],
            "what's the Wi-Fi password again?": ["Pear"],
            "I forgot my bank password.": ["Fig"],
            "I am locked out of my bank, what was my password?": ["Fig"],
            "What is my mum's password?": ["Date-"],
            "What are my passwords?": ["Plum", "Pear", "Fig"],
            "Remind me of my card number.": ["4111"],
            "what is my social security number?": ["078-05"],
            "Fill in the form with my passport number.": ["X1234567"],
        }.items():
            with self.subTest(query):
                shown = Hider.of(memory._log.index, query).hidden(LIFE)
                self.assertEqual([value for value in VALUES if value in shown], expected)

    def test_a_second_value_is_its_owner_s(self):
        for said in (
            "My PIN is 4821 and my son's is 9917.",
            "My PIN is 4821. | assistant> OK. | And my son's is 9917.",
        ):
            hider_for = functools.partial(Hider.of, heard(said)._log.index)
            for query, expected in {
                "a gift for my son": "[hidden] [hidden]",
                "What is my PIN?": "4821 [hidden]",
                "What is my son's PIN?": "[hidden] 9917",
            }.items():
                self.assertEqual(hider_for(query).hidden("4821 9917"), expected, query)

    def test_to_speak_of_logging_in_is_not_to_ask_for_the_password(self):
        memory = heard("I log in to the bank with hlee and Sunflower88.")
        queries = ("I need to log in to the bank", "What is my bank password?")
        self.assertEqual(["Sunflower88" in memory.pack(query) for query in queries], [False, True])

    def test_in_another_language(self):
        for said, asks, other in (
            ("Mein WLAN-Passwort ist Sonne4711x.", "Wie lautet das WLAN-Passwort?", "Was ist mein Bank-Passwort?"),
            ("我家的WiFi密码是Sonne4711x。", "我家的WiFi密码是什么？", "我家的狗叫什么？"),
        ):
            memory = heard(said)
            self.assertEqual(["Sonne4711x" in memory.pack(query) for query in (asks, other)], [True, False])


class HidingTest(unittest.TestCase):
    def test_the_rest_of_the_line_is_kept_and_the_budget_holds(self):
        for kind in (qm.QontextMemory, qm.RPMemory):
            memory = kind()
            memory.observe("user", "Send the refund to GB82 WEST 1234 5698 7654 32 by Friday.")
            self.assertIn("refund to [hidden] by Friday", memory.pack("when is the refund due?"))
            self.assertIn("GB82 WEST 1234 5698 7654 32", memory.pack("which IBAN is the refund going to?"))
            for budget in range(40, 90, 3):
                self.assertLessEqual(len(memory.pack("which IBAN is the refund going to?", budget)), budget)

    def test_a_value_is_hidden_wherever_it_stands(self):
        memory = qm.QontextMemory()
        memory.sync(talk("The printer will not take Plum88x.", "Try again."), thread="before")
        memory.sync(talk("My wifi password is Plum88x.", "Noted.", "And now?", "Restart it."), thread="given")
        memory.sync(talk("The printer is offline.", "Type Plum88x into the printer."), thread="after")
        memory.add("The user lives in Oslo and the printer there wants plum88x.", topic="printer")
        hits = [hit for layer in (1, 2, 3) for query in ("printer", "wifi", "") for hit in memory.search(query, layer)]
        expanded = [memory.expand(hit.id, layer) for hit in hits for layer in (1, 2, 3)]
        sent = memory.context(talk("Why is my printer offline?"), thread="new")
        for shown in (memory.pack("printer", 2000), memory.profile(), hits, expanded, sent):
            self.assertNotIn("plum88x", str(shown).lower())
            self.assertIn("[hidden]", str(shown))
        self.assertIn("Plum88x", memory.search("what is my wifi password?", 3)[0].text)

    def test_a_commonplace_value_is_hidden_only_where_it_may_be_the_secret(self):
        memory = heard(
            "The shed password is swordfish. | assistant> Fine. | We grilled swordfish on Sunday. | "
            "assistant> Type swordfish on the shed's keypad."
        )
        self.assertIn("grilled swordfish", memory.pack("what did we grill?"))
        self.assertIn("[hidden] on the shed's keypad", memory.pack("where is the shed's keypad?"))

    def test_a_pinned_secret_is_shown(self):
        memory = qm.QontextMemory()
        memory.add("The staging password is Plum88x.", pinned=True)
        self.assertIn("Plum88x", memory.pack("hello"))

    def test_a_value_whose_secret_was_retracted_is_no_longer_listed(self):
        memory = heard("Order Plum88x has shipped. | My password is Plum88x.")
        memory.retract("#2")
        self.assertIn("Plum88x", memory.pack("which order has shipped?"))


class RewordedSecretTest(unittest.TestCase):
    def test_a_correction_of_a_secret_is_hidden_too(self):
        for turns, value in (
            ("My bank PIN is 4821. | Sorry, I meant 4812.", "4812"),
            ("My bank PIN is 4821, no wait, 4812.", "4812"),
            ("My wifi password is Tulip!2291. | Actually it's Tulip!2292.", "2292"),
        ):
            pack = heard(turns).pack("Is the wifi at my bank slow?")
            self.assertEqual((value in pack, "[hidden]" in pack), (False, True), pack)

    def test_a_number_in_the_next_statement_is_not(self):
        self.assertIn("1450", heard("My PIN is 4821. | I pay 1450 in rent every month.").pack("What is my rent?"))

    def test_a_dictated_phrase_is_hidden_wherever_it_was_cut(self):
        memory = heard("my password is correct horse battery staple for the laptop")
        self.assertNotRegex(memory.pack("a battery for my laptop and a horse", 1200), "horse|battery|staple")
        self.assertIn("laptop", memory.pack("my laptop", 1200))
