"""What mail programs write around a reply, in the languages that they come in."""

import re


def _any(words: str) -> str:
    """A pattern for any one of these comma-separated phrases."""
    return "(?:" + "|".join(re.escape(word.strip()) for word in words.split(",")) + ")"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_WROTE = _any(
    "wrote, writes, schrieb, a écrit, escribió, escreveu, ha scritto, scrisse, schreef, geschreven, skrev, skrifaði,"
    "kirjoitti, kirjutas, rakstīja, rašė, napisał, napisała, pisze, napsal, napsala, napísal, napisao, napisal, írta,"
    "a scris, va escriure, ha escrit, έγραψε, yazdı, написал, написала, написа, написав, пишет, писал, пише, כתב, כתבה,"
    "מאת, كتب, نوشت, menulis, đã viết, sumulat, aliandika"
)
# These scripts put no space before the verb.
_WROTE_JOINED = _any("写道, 寫道, 書きました, のメール, のメッセージ, 작성, เขียนว่า, ने लिखा")
# The verb of "Ada wrote:" or "Ada 写道："
WROTE = _pattern(rf"(?<!\w){_WROTE}(?!\w)|{_WROTE_JOINED}")
# How a dated introduction starts: "On ", "Le ", "2024" or "Tue, 14"
OPENER = _pattern(
    r"\W{0,4}(?:\d|在|于|於|"
    + _any("on, at, am, le, el, em, no dia, il, op, den, på, w dniu, dnia, dne, dňa, pe, în, în data, pada, vào, στις")
    + r"\b|\w{2,12}\.?,? \d)"
)
# With no date and no address, only a bare name tells "Ada Byron wrote:" from a line of the story.
BARE_ATTRIBUTION = re.compile(
    # "On Monday, " or "On 3/14 ", if anything
    r"(?:On (?:\w+day|\d\d?/\d\d?|[A-Z][a-z]{2} \d\d?|\d\d? [A-Z][a-z]{2}),? )?"
    # Not "She wrote:"
    r"(?!(?i:he|she|they|it|we|i|you|er|sie|il|elle|someone|and|then|the) )"
    # "ada wrote:", "Ada Byron wrote:" or "Quoting Ada:"
    rf"(?:[\w.-]+ |(?:[^\Wa-z\d][\w.'-]* ){{1,4}}){_WROTE}(?:\(a\))? ?:|Quoting [^:]{{1,80}}:"
    # "Ada 写道："
    rf"|[A-Z][\w .'-]{{0,40}}?{_WROTE_JOINED} ?[:：]"
)

# -----Original Message-----
ORIGINAL = _pattern(
    r"[-_=—–* ]{2,}"
    + _any(
        "original message, original mail, original email, reply message, replied message, forwarded message,"
        "ursprüngliche nachricht, 引用元メッセージ, ข้อความดั้งเดิม, tin nhắn gốc, missatge original, izvorna poruka,"
        "original-nachricht, originalnachricht, weitergeleitete nachricht, message d'origine, message d’origine,"
        "message original, mail original, message transféré, mensaje original, mensagem original, messaggio originale,"
        "oorspronkelijk bericht, origineel bericht, ursprungligt meddelande, originalmeddelande, oprindelig meddelelse,"
        "opprinnelig melding, alkuperäinen viesti, oryginalna wiadomość, wiadomość oryginalna, původní zpráva,"
        "původní e-mail, pôvodná správa, eredeti üzenet, mesaj original, orijinal mesaj, özgün ileti, αρχικό μήνυμα,"
        "исходное сообщение, пересылаемое сообщение, оригінальне повідомлення, הודעה מקורית, الرسالة الأصلية, 原始邮件,"
        "原始郵件, 邮件原件, 回复的原邮件, 元のメッセージ, 원본 메일, 원본 메시지, pesan asli"
    )
    + r"[-_=—–* ]{2,}"
)
# The label of "From: Ada"
FROM_LABEL = _pattern(
    _any(
        "from, von, de, da, van, från, fra, frá, lähettäjä, saatja, od, nadawca, feladó, de la, kimden, gönderen, από,"
        "от, от кого, від, מאת, من, از, 发件人, 寄件者, 寄件人, 差出人, 送信者,"
        "보낸 사람, 보낸사람, dari, từ, จาก, expéditeur"
    )
)

_DEVICE = _any(
    "for ios, für ios, pour ios, para ios, per ios, voor ios, för ios, til ios, для ios, for mac, für mac,"
    "pour mac, application mail,"
    "iphone, ipad, ipod, android, samsung, galaxy, huawei, xiaomi, xperia, pixel, blackberry, nokia, motorola, htc,"
    "oneplus, windows, outlook, yahoo, gmail, aol, proton, gmx, web.de, mail.ru, яндекс, icloud, thunderbird, k-9,"
    "bluemail, typeapp, mailspring, fastmail, tuta, superhuman, sparrow, smartphone, mobile, mobil, móvil, celular,"
    "cellulare, telemóvel, my phone, my cell, my tablet, téléphone, telefon, teléfono, телефон,"
    "手机, 手機, 华为, 갤럭시"
)
_SENT = _any(
    "sent from, sent via, sent with, sent using, sent on, get outlook, get bluemail, get typeapp, download outlook,"
    "von meinem, von meiner, von samsung, von outlook, von yahoo, gesendet von, gesendet mit, gesendet über,"
    "diese nachricht wurde von, envoyé de, envoyé depuis, envoyé à partir, envoyé avec, obtenir, télécharger,"
    "téléchargez, enviado de, enviado do, enviado a partir, enviado con, enviat des, obtener, obter, baixe, inviato da,"
    "scarica, ottieni, verstuurd van, verzonden van, verzonden met, verzonden via, skickat från, hämta, skaffa,"
    "sendt fra, hent, last ned, lähetetty, hanki, wysłane z, wysłano z, pobierz, odesláno z, odoslané z, trimis de pe,"
    "στάλθηκε από, отправлено с, отправлено из, получить, скачайте, надіслано з, נשלח מ, أرسل من, أُرسلت من, مرسل من,"
    "تم الإرسال من, dikirim dari, được gửi từ, đã gửi từ, ส่งจาก, 发自, 来自, 获取, 從我的, 从我的, 取得, 나의, 내 "
)
_SENT_LAST = _any(
    "から送信, を入手, を取得, 에서 보냄, 에서 보낸 메일, gönderildi, küldve,"
    "herunterladen, beziehen, downloaden, gesendet"
)
# ", please excuse any typos", if anything
_EXCUSE = r"(?:[.,;:–— -]+(?:so )?(?:please|pardon|excuse|sorry|apolog|forgive)[^\n]{0,60})?"
MOBILE_SIGNATURE = _pattern(
    # A device has a name. "The mobile fortress" and "the far side of the galaxy" are the story's.
    rf"(?!.*\b(?-i:the (?!all new|iP)[a-z]))\W{{0,4}}"
    # "Sent from my Verizon 4G smartphone"
    rf"(?:sent (?:from my|via the) (?-i:[A-Z]).{{0,60}}(?:smartphone|device)"
    # "Sent from my iPhone" or "Get Outlook for Android"
    rf"|{_SENT}[^,!?\"“”]{{0,40}}?{_DEVICE}[^,!?\"“”]{{0,45}}?{_EXCUSE}"
    # "iPhoneから送信"
    rf"|(?:\w{{1,4}} )?{_DEVICE}[^,!?]{{0,30}}{_SENT_LAST}"
    # "Yahoo Mail: Search, Organize, Conquer" or "Provenance : Courrier pour Windows"
    r"|yahoo[ !]*(?:mail|メール|奇摩電子信箱) ?[:：–-].{5,70}|provenance ?: courrier.{0,20}"
    # "Sent from Mail" or "Sent with ProtonMail"
    r"|sent (?:from|with|using|via) (?-i:Mail|Mailbox|Spark|Nine|[A-Z]\w+ ?[Mm]ail))\W{0,3}"
)
# In any other language: a few words around a product's name, with nothing of a sentence about them.
# For example "Sendt frå min iPhone", but not "I drop the iPhone".
PRODUCT_LINE = re.compile(
    r"(?=.*(?:iPhon|iPad)|(?=.*Outlook).*(?:Android|iOS))"
    r"(?!.*\b(?:I|[Aa]n?|[Tt]he|[Mm]y|his|her)\b)[^.,:!?。“”\"/]{8,45}"
)
# A firm's footer: "This email is confidential and intended solely for…"
NOTICE = _pattern(
    r"(?=.*(?:confidential|privileged|virus))"
    r"\W*(?:confidentiality notice|disclaimer:|(?:the information (?:contained )?in )?this (?:e-?mail|message)\b)"
    r".{0,400}(?:intended (?:solely|only|recipient)|received (?:this|it)\b.{0,30} in error|checked for viruses)"
    r"|\W*diese e-?mail (?:enthält|kann) vertrauliche|\W*ce (?:message|courriel) et (?:toutes )?[ls]es pièces jointes"
)

# "Automatic reply: …", "Out of office until May" or "Ada is on holiday"
AUTOMATIC_SUBJECT = _pattern(
    r"\W*(?:"
    + _any(
        "auto, auto reply, auto-reply, autoreply, auto response, auto-response, autoresponse, automatic reply,"
        "automated reply, automated response, automatische antwort, réponse automatique, respuesta automática,"
        "resposta automática, risposta automatica, automatisch antwoord, automatiskt svar, autosvar, automatisk svar,"
        "automaattinen vastaus, odpowiedź automatyczna, automatická odpověď, automatikus válasz, otomatik yanıt,"
        "автоматический ответ, автоответ, 自動応答, 自動返信, 自动回复, 自動回覆, 자동 회신,"
        "undeliverable, unzustellbar, non remis, returned mail, abwesend, vacation reply, read, not read, gelesen,"
        "absence, absent, afwezig, fuera de la oficina, fuori sede, fuori ufficio, frånvaro, poza biurem, 不在通知,"
        "αυτόματη απάντηση, răspuns automat, автоматична відповідь, תשובה אוטומטית, מענה אוטומטי, رد تلقائي"
    )
    + r"\s*(?:[:：\]]|$)|"
    + _any(
        "out of office, out of the office, abwesenheitsnotiz, delivery status notification, mail delivery failed,"
        "undelivered mail, failure notice, delivery failure"
    )
    # A person's reply has "Re:" and the campaign's name before any such words.
    + r"|[^:：\[]{1,60} (?:is (?:out of (?:the )?office|on (?:vacation|holiday|leave))|ist außer haus|est absente?)\b)"
)
