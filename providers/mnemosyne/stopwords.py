"""Words that say nothing of a text's subject: grammar, and the stuff of small talk."""

_ENGLISH = """
a about after again all also am an and any are aren as at be because been before being both but by
can could couldn d did didn do does doesn doing don each for from had hadn has hasn have haven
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
