"""Closed classes of words, which search treats differently from those that name a subject."""

_ENGLISH = """
a about after again all also am an and any are aren as at be because been before being both but by
can could couldn d did didn do does doesn doing each for from had hadn has hasn have haven
having he her here hers herself him himself his how i if in into is isn it its itself just ll m me
more most much my myself no nor not of on once only or other our ours out over re s she should so
some such t than that the their theirs them then there these they this those through to too until
up us ve very was wasn we were weren what when where which while who whom whose why will with
would wouldn you your yours yourself
ah bye goodbye haha hello hey hi hmm lol oh ok okay please sure thank thanks wow yeah yep yes
"""
_RUSSIAN = """
а бы был была были было в во вот вы где да для до его ее если есть же за и из или их к как какая
какие какое какой когда кто ли мне меня мое моего моей мои мой моя мы на не нет ни но ну о об он она
они оно от по с со так там то ты у уже чем что это этот я пожалуйста привет спасибо
"""
_CHINESE_AND_JAPANESE = """
了 么 什 他 你 吗 吧 呢 和 哪 在 她 好 我 是 有 的 们 谢 这 那 何 私
か が す だ て で と な に ね の は ま も よ を
"""

STOPWORDS = frozenset((_ENGLISH + _RUSSIAN + _CHINESE_AND_JAPANESE).split())
"""Words that are not indexed."""

PLEASANTRIES = """
absolutely agree agreed ahead alright amazing anyway anything appreciate awesome bad brilliant
cheers congrats congratulations continue cool course definitely done everything exactly excellent
fair fantastic fine glad go good got great guess helpful hope indeed interesting later let like lot
love maybe nice nope nothing now perfect pretty problem really right something sorry sound still
super thing think today totally true try welcome well wonderful worry
one see soon talk
отлично хорошо ладно пока понятно дела
"""
"""Words that are searched for, but are seldom what a message is about."""
FRAMING = """
call called kind know mention name named recall remember remind say sort tell type
зовут помнишь 叫 名 字 名字
"""
"""Words that frame a question, and are its subject only if it has no other."""

SET_PHRASES = (
    r"good ?(?:morning|afternoon|evening|night|luck|job|work|idea|point|to (?:know|hear))",
    r"(?:great|nice) (?:job|work|idea|one|to meet you)",
    r"(?:have|having) an? \w+ (?:day|night|evening|weekend|one)",
    r"(?:see|talk to|catch) you (?:later|soon|tomorrow)",
    r"happy \w+|sleep well|you(?:'re| are) the best|(?:wait|just) a (?:sec|second|minute|moment)",
    r"for (?:your|the|all the) help",
    r"how(?:'s| is| was) your \w+",
    r"makes sense|never ?mind|take care|what's new|keep going|carry on|hold on|one moment",
    r"(?:доброе утро|добрый (?:день|вечер)|早上好|晚安|再见|こんにちは|ありがとう\w*|おはよう\w*)",
)
"""Greetings made of words that mean something elsewhere, as regular expressions."""

_POSSESSIVES = "my our мой моя мое мои моего моей моих мою наш наша"
POSSESSIVES = frozenset(_POSSESSIVES.split())
FIRST_PERSON = frozenset(f"{_POSSESSIVES} i me mine we us я мне меня мы нас".split())
IMPERSONAL = (
    r"how (?:\w+ )?(?:do|can|should|would) (?:i|we)|(?:give|tell|show|help|write) me(?! about)"
)
"""A first person who could be anybody, as a regular expression."""
ABOUT_ONESELF = r"who (?:am i|i am)|(?:know|remember|recall|tell me) about (?:me|myself)"
INTERROGATIVES = "what|when|where|which|who|whose|why|how|remind|remember|recall|tell"

_IRREGULAR = """
become:became begin:began:begun break:broke:broken bring:brought build:built buy:bought catch:caught
child:children choose:chose:chosen come:came draw:drew:drawn drink:drank:drunk drive:drove:driven
eat:ate:eaten fall:fell:fallen feed:fed feel:felt fight:fought find:found fly:flew:flown foot:feet
forget:forgot:forgotten get:got:gotten give:gave:given go:went:gone:goes grow:grew:grown hear:heard
hide:hid:hidden hold:held keep:kept know:knew:known lend:lent lose:lost make:made man:men mean:meant
meet:met pay:paid ride:rode:ridden run:ran say:said see:saw:seen sell:sold send:sent sing:sang:sung
sit:sat sleep:slept speak:spoke:spoken spend:spent stand:stood steal:stole:stolen swim:swam:swum
take:took:taken teach:taught tell:told think:thought throw:threw:thrown tooth:teeth wake:woke:woken
wear:wore:worn win:won woman:women write:wrote:written
"""
BASE_FORMS = {
    form: forms[0] for forms in (entry.split(":") for entry in _IRREGULAR.split()) for form in forms
}
"""Inflections that no stemmer undoes: one asks "what did I buy?" about "I bought"."""
