"""Column names that say what a column is for, in English and Japanese."""

from .. import text

OUTCOME = frozenset(
    {"outcome", "target", "label", "result", "response", "y", "t", "spam", "survived", "passed"}
    | {"結果", "判定", "合否", "合格", "ラベル", "正解", "目的変数", "生存"}
)
LABEL = OUTCOME | frozenset(
    {"class", "category", "topic", "country", "sentiment"}
    | {"クラス", "カテゴリ", "カテゴリー", "分類", "種類", "国", "国名"}
)
TEXT = frozenset(
    {"text", "words", "message", "document", "sentence", "review", "content"}
    | {"テキスト", "データ", "単語", "本文", "文", "文章", "文書", "メッセージ", "内容"}
)
COUNT = frozenset(
    {"freq", "frequency", "count", "counts", "n", "number", "people", "cases"}
    | {"度数", "頻度", "人数", "件数", "個数"}
)
TRIALS = frozenset(
    {"total", "trials", "n", "size", "tested", "attempts", "exposed", "out of"}
    | {"合計", "総数", "全体", "試行数", "試行回数", "人数", "受験者数", "供試数"}
)
SUCCESSES = OUTCOME | frozenset(
    {"successes", "success", "yes", "events", "cases", "hits", "died", "dead", "deaths", "killed"}
    | {"成功", "成功数", "死亡", "死亡数", "合格者", "合格者数", "陽性", "陽性数"}
)
_IDENTIFIER = frozenset(
    {"id", "no", "no.", "#", "index", "row", "rownames", "name", "email", "timestamp"}
    | {"番号", "連番", "名前", "氏名", "メールアドレス", "タイムスタンプ"}
)


def key(name: str) -> str:
    """The same for spellings that differ only in case, width or spacing."""
    return text.fold(text.tidy(name))


def is_familiar(name: str) -> bool:
    # "spam" and 合格 name a column less often than they are a label in one.
    return key(name) in (LABEL | TEXT) - {"spam", "passed", "survived", "合格", "生存", "正解"}


def is_identifier(name: str) -> bool:
    folded = key(name)
    return (
        folded in _IDENTIFIER
        or folded.endswith(("_id", " id", ".id", "番号"))
        or (name.endswith(("Id", "ID")) and not name[-3:-2].isupper())  # PassengerId, but not COVID
    )
