"""The words by which a sensitive value is known, in small letters. Each entry of a table is a pattern."""

from __future__ import annotations

from qontext.data.notation import word_set

# The names of each kind of secret. Those in other scripts, and German's, may be the end of a longer word.
SECRET_NAMES = {
    "password": (
        "pass ?(?:word|phrase)|passwd|pwd|pw|credential|login|mot de passe|mdp|contrase[ñn]a|clave|senha|palavra-passe"
        "|[a-z]{0,20}(?:passwort|kennwort|wachtwoord|lösenord(?:et)?|adgangskoden?|passord(?:et)?|salasana(?:ni)?)"
        "|pa?s{1,3}(?:w[aeo]{0,2}r?d|wrod|owrd|wor)|creds|user ?name|(?:log(?:ged|ging|s)?|sign(?:ed|ing|s)?)[ -][io]n"
        r"|pass(?=(?: is |: ?|=)[a-z]\S*\d)|(?:seed|recovery) phrase"
        "|has[łl]o|heslo|jelsz[óa](?:vam)?|parola|[şs]ifre(?:m|si)?|kata sandi|mật khẩu"
    ),
    "pin": "pin(?: ?(?:code|number))?|pass ?code|geheimzahl|code|combination|combo",
    "key": "(?:api|access|secret|private|licen[cs]e|auth|bearer|ssh|client)[ _-]?(?:key|token|secret)|key|token|secret",
    "card": "(?:credit|debit|bank|payment) card(?: number)?|card (?:number|no)|card|visa|mastercard|amex",
    "card code": "cv[cv]2?",
    "account": (
        r"iban|(?:account|acct|routing)(?: number| no| #|(?=(?: is|:)? \d{6}))|bank account|bank details|sort code"
        "|kontonummer"
    ),
    "passport": "passport (?:number|no|#)|passport|(?:reise)?passnummer|passeport|pasaporte|passaporte",
    "social security": (
        r"ssn|social (?:security|insurance)(?: number)?|(?:national insurance|ni) (?:number|no)"
        r"|(?:social|sin)(?= is \d)"
    ),
    "tax number": (
        "tax (?:id|number|file number)|itin|tfn|utr|steuer-?(?:id|nummer)|cpf|pan (?:number|card)"
        r"|ein(?=$|[?:)]| (?:is|number|for|again)\b| \(?\d\d-?\d{7})"  # not German's article
    ),
    "licence": "driv(?:er'?s?|ing) licen[cs]e(?: number)?",
    "identity": (
        "(?:id|identity|nhs|medicare|medicaid) (?:card )?(?:number|no)|national id|(?:id|identity) card|aadhaa?r|dni"
        "|bsn|member id|personnummer|pesel|ausweisnummer"
    ),
}
SECRET_NAMES_ELSEWHERE = {
    "password": "парол[ьяе]|κωδικός|密码|密碼|パスワード|비밀번호|비번|كلمة (?:المرور|السر)|סיסמ[הא]|पासवर्ड|รหัสผ่าน",
    "pin": "пин(?:-код)?(?![а-я])|暗証番号",
    "account": "银行账号|口座番号|계좌번호|номер сч[её]та",
    "passport": "护照号|護照號|여권번호|паспорта?",
    "identity": "身份证|身分證|マイナンバー|주민등록번호",
}
# These mostly mean something else, so they need a clearer value, and a plainer request.
LOOSE_SECRET_NAMES = word_set("login key token secret card visa passport clave parola")
ENGLISH_TYPED_NAMES = "^pass$|phrase|pass ?(?:word|code)|^pa?s+o?w(?!ort)|^pw|cred|login|key|token|secret"
# These name no secret, but may bring in a user's name and a password.
SIGNING_IN = "(?:log|sign)[a-z]*[ -][io]n|user ?name"
# These name a secret only beside a word for what is locked.
LOCK_SECRET_NAMES = word_set("code combination combo")
LOCKS = (
    "alarm|door|gate|garage|safe|(?:pad|un)?lock|locker|(?:lock|key)(?:box|pad|safe)|entry|access|security|building"
    "|verification|2fa|recovery|backup|voicemail"
)
SPOKEN_DIGITS = (
    "zero|oh|nought|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|double|triple"
    "|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
# A number after one of these is an amount, a year or the like.
BEFORE_AMOUNTS = "worth|about|over|around|costs?|has|have|than|since|error|room|flat"

# What stands between a name and what it opens, as in "the password for the bank", and between a name and its value.
SECRET_OPENS = "for|to|on|at|of|für|vom|von|zum|de|du|del|des|pour|para|da|do|voor|van|till|от|для"
SECRET_IS_ELSEWHERE = "ist|lautet|c'est|est|es|é|è|is|är|er|on|to|je|это|adalah|là"
DETERMINERS_ELSEWHERE = word_set(
    "mein meine unser unsere das der die den dem ist lautet mon ma notre le la est mi mis el es meu minha o é il"
    " mio mia mijn het ons mitt min moje мой наш"
)
# Words that say something about a password, and are not it.
NO_PASSWORD = word_set(
    "weak strong wrong correct incorrect long short invalid valid safe secure easy hard optional fine ok hidden"
    " falsch sicher abgelaufen faux incorrecta incorreta"
)
WIFI_NAMES = "wi-?fi|wlan|router|wireless"

# A query asks for a value if it has one of the first words, and the name does not follow one of the second.
SECRET_ASKING_WORDS = (
    "what|whats|which|tell|give|remind|show|send|paste|use|using|forgot|forgotten|remember|recall|need|know|fill"
    "|include|including|with|put|add|type|enter|read|list|find|look|again"
)
MANAGING_WORDS = "reset|chang|choos|creat|pick|generat|rotat|renew|replac|revok|cancel|protect|secur|report|stol|safe"
# These name a thing, and a query asks for its number only if it says so.
NUMBERED_THINGS = "card$|^visa|^amex|^passport$|licen[cs]e$|^bank account|^social security$"
NUMBER_WORDS_ASKED = "number|digits|details"
# After a name, these show that the talk is of such things in general.
ABOUT_SECRETS = "manager|polic|reset|hash|field|strength|rule|generat|rotat|game|fee|limit|debt|form|expir|photo"
NO_QUALIFIERS = "user new old current please again now today got get one"
