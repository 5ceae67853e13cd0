play-computer = コンピューターと対局
play-as = { $side ->
    [cho] 楚を持つ
   *[han] 漢を持つ
}
level = { $name }
computer-level = コンピューター（{ $name }）
level-name-1 = 入門
level-name-2 = 初心者
level-name-3 = 初級
level-name-4 = 中級
level-name-5 = 上級
level-name-6 = 強豪
level-name-7 = 達人
level-name-8 = 最強
level-1 = はじめての方に
level-2 = よく見落とします
level-3 = 相手の応手を見ます
level-4 = 短い手順を読みます
level-5 = 駒をただでは渡しません
level-6 = 数手先まで読みます
level-7 = 小さなミスも逃しません
level-8 = 数秒かけて深く読みます
thinking = コンピューターが考えています…
hint = ヒント
problem-engine-unavailable = コンピューターを読み込めませんでした。接続を確認して、もう一度お試しください。
engine-down = コンピューターを読み込めませんでした。再試行しています…

## Review

analysing = 解析中 { $done } / { $count }
mistake = 疑問手
blunder = 悪手
better-was = より良い手：{ $move }
try-again = ここから指し直す
