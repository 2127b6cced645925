"""Signs that a remark made in passing will go on being true.

Such remarks have no fixed form. What they share is a word for always or never, for a lack or an
inability, for a doctor's orders or a reaction, or for how the assistant should write.
"""

_WE = r"\b(?:i|we) (?:(?:also|just|really|still|basically|literally|actually) )?"
_DO_NOT = "(?:don'?t|do not)"
_CANNOT = "(?:can'?t|cannot)"
_CLINICIAN = r"(?:doctor|doc|gp|physio\w*|dentist|midwife|surgeon|dieti[ct]ian|\w+ologist)"
_STYLE = (
    r"(?:emojis?|emoticons|bullet(?: point)?s|preambles?|disclaimers|em[ -]dashes|jargon|markdown"
    r"|exclamation (?:marks|points)|apologi\w+|small talk|pep talks?|flattery|fahrenheit|imperial"
    r"|tables(?=$|[.!]))"
)
_IN_PASSING = "(?:btw|by the way|fyi|for the record)"

HEALTH = (
    rf"\b{_CLINICIAN} (?:has )?(?:said|says|told (?:me|us)|wants me|put me|has me) "
    r"(?:no|not|never|to (?:avoid|stop|cut|stay off)|i (?:can'?t|mustn'?t|shouldn'?t)|o(?:n|ff))\b"
    r"|\b(?:epi-?pen|swells? up|(?:gets?|in) hives|anaphyla\w+)\b"
    r"|\b(?:is|are|'s|'m|im|am) (?:\w+ly )?(?:allergic|\w+ intolerant|co?eliac|diabetic)\b"
    r"|\bmy (?:[\w-]+ )?(?:allerg(?:y|ies)|intolerance|diabetes|asthma|epilepsy|wheelchair"
    r"|pacemaker|hearing aids?|dyslexia|ibs|crohn'?s)\b"
    r"|\b(?:gives?|triggers?) (?:me|my) (?:a |\w+le )?(?:migraine|headache|hives|rash|heartburn)"
    r"|\bmakes? me (?:\w+ )?(?:sick|ill|nauseous|throw up)\b|\bdoesn'?t agree with me\b"
    rf"|{_WE}get (?:\w+ )?(?:(?:car|sea|motion|travel) ?sick|migraines|vertigo)"
    r"|\bi'?m (?:\w+ )?(?:terrified|scared|afraid) of (?:heights|flying|dogs|needles|water)"
    r"|\bi'?m on (?:blood thinners|insulin|\w+(?:arin|formin|statins?|pril|olol|oxine|raline))\b"
    rf"|{_WE}(?:{_DO_NOT}|{_CANNOT}|won'?t) (?:eat|drink|drive|swim|fly|digest)\b"
    r"(?! (?:it|that|this|the|enough)\b)"
    rf"|{_WE}(?:{_CANNOT} have|{_DO_NOT} (?:do|touch)|gave up|quit|cut out|stopped \w+ing) "
    r"(?:meat|pork|beef|fish|dairy|gluten|sugar|caffeine|coffee|alcohol|booze|spicy|stairs"
    r"|drinking|smoking)"
    rf"|{_WE}(?:quit|stopped) (?:drinking|smoking)|\b(?:years?|months) sober\b"
    rf"|{_WE}{_CANNOT} (?:tell [\w ]{{1,30}} apart|distinguish|hear well|kneel|lift|climb|walk far)"
)

MANNER = (
    rf"\b(?:no(?: more)?|stop(?: with| using)?|skip|drop|lose|enough with|hate"
    rf"|{_DO_NOT} (?:use|need|want)) (?:the |all the |those )?{_STYLE}"
    rf"|\brather you didn'?t use {_STYLE}|\bi always want (?!to )\w+"
    r"|\w (?:from now on|going forward|from here on|in everything you write"
    r"|in (?:all|every) (?:your )?(?:repl|answer|respon))"
    r"|\b(?:always|never) (?:give|tell|show|send|ask|call|remind|answer|address|warn) me\b"
    r"|\b(?:keine|sin|sem|sans|pas d'|senza|niente|geen|bez|без|tanpa) ?(?:[eé]mojis?|эмодзи)"
    r"|\bemoji (?:kullanma|istemiyorum)"
    r"|\bbitte (?:\w+ ){0,3}(?:immer|nie)\b"
    r"|\b(?:mir|mich) (?:bitte )?(?:immer|nie) (?:in|auf|mit)\b"
    r"|\b(?:d[ai]me|háblame|dá-me|donne-moi|parle-moi|dammi) (?:siempre|sempre|toujours)\b"
    r"|\b(?:duz mich|tutéame|tutoie-moi|trata-me por tu|dammi del tu)\b"
    r"|\b(?:bana|lütfen) (?:her zaman|hep|asla)\b"
)

# These count anywhere in a sentence, whatever its subject.
ABSOLUTE = (
    r"(?:n'?t|\bno|\bnot|\bnothing)\b.{0,50}, ever\b(?! since)"
    r"|^(?!the ).*(?<!\bas )(?<!like )(?<!\bto )\balways(?:$|[,.;!])|\bnever (?:again|will|ever)\b"
    r"|(?:, |\bso )never (?!\w+ed\b|been|had|thought|knew|seen|heard|got|mind|know)\w"
    r"|\w (?:is|are|must|should) (?:always|never) .{1,40}\b(?:here|in (?:this|our|my) \w+)\b"
    r"|\b(?:from now on|going forward|as a rule|(?:my|our|house|one|golden|hard) rule"
    r"|non-negotiable|no exceptions|off limits|(?:have|has|'ve) to avoid|on principle"
    r"|for (?:good|life)(?! \w))\b"
    rf"|^(?=.*\b{_IN_PASSING}\b)(?:.*, )?(?:no (?!rush|need|idea|worries|luck)|i only )\w"
    r"|\b(?:(?:can'?t|won'?t) do|(?:can'?t|won'?t|doesn'?t) (?:eat|drink|fly|stand|touch))\b"
    r"(?! (?:it|that|this|the|any\w*|much|\w+day|next|\d\w*)\b)"
    rf"|^(?:please )?(?:stop \w+ing|{_DO_NOT} (?:send|give|show|offer|recommend)) me (?!the|th[ia])"
    r"|\b(?:anything|everything|whatever) (?:you|i|we) (?!\w+ed\b|did|just|wrote|made)"
    r".{1,40}\b(?:has to|must|should|do it)\b"
)
AILMENT = (
    r"\b(?:(?:is|are|am)(?: [\w-]+)? (?:colou?r[ -]?blind|deaf)|(?:in|uses?) a wheelchair)\b"
    r"|^(?=.*\b(?:i|me|my|s?he|his|her|we|our)\b).*\b(?:allerg(?:y|ies)|intolerance|lactose)\b"
)

HABIT = (
    rf"{_WE}(?:never|always|only) (?:eat|drink|cook|bake|fly|drive|cycle|travel|book|stay|sit|work"
    r"|write|schedule|use|buy|pay|wear|take (?:calls|meetings|the \w+))\b"
    rf"|{_WE}(?:(?:never (?:got|had)|{_DO_NOT} have|have no|haven'?t got) (?:an? |my )?(?:\w+'?s )?"
    r"(?:driving )?(?:car|licen[cs]e|oven|stove|microwave|freezer|dishwasher|tv|smartphone|printer"
    rf"|garden|kids|children|credit card)\b|{_DO_NOT} own\b|never learn(?:ed|t) (?:how )?to\b)"
    rf"|{_WE}haven'?t (?:eaten|had|touched|drunk|driven) [\w ]{{1,20}} (?:in|for) (?:\w+ )?years"
    r"|\bich (?:\w+ ){0,4}(?:nie(?:mals)?|grundsätzlich|seit jahren (?:nicht|kein\w*))\b"
    r"(?! (?:\w+ )*ge\w+(?:t|en)\b)"
    r"|\b(?:ich (?:esse|trinke|vertrage)|(?:esse?|trinke?|vertrage?) ich) (?:\w+ )?(?:kein|nicht)"
    r"|\b(?:no|nunca) (?:bebo|conduzco|puedo (?:comer|tomar)|como (?:carne|cerdo|pescado|gluten))\b"
    r"|\b(?:não|nunca) (?:bebo|conduzo|dirijo|posso comer|como (?:carne|porco|peixe|glúten))\b"
    r"|\b(?:yo|eu) (?:nunca|siempre|sempre) \w+o\b|\bnon (?:mangio|bevo|guido)\b"
    r"|\bje ne (?:(?:mange|bois|conduis) (?:pas|plus)|(?!l'|suis|sais)\w+ jamais)\b"
    r"|\b(?:asla|hiç) (?:\w+ )?\w+m[ae]m\b|\b(?:yemem|içmem|yemiyorum|içmiyorum)\b"
    r"|\bя (?:никогда не \w+[юу]|не (?:пью|вожу))\b|\bnie (?:jem|piję)\b"
    r"|\b(?:saya|aku) (?:tidak|nggak) (?:makan|minum)\b|我(?:从来?不|不吃|不喝)"
)
