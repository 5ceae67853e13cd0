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
level-8 = 最も深く読みます
thinking = コンピューターが考えています…
hint = ヒント
problem-engine-unavailable = コンピューターを読み込めませんでした。接続を確認して、もう一度お試しください。
engine-down = コンピューターを読み込めませんでした。再試行しています…
options = 詳細設定
easier = やさしく
harder = 強く
any-formation = おまかせ
opponent-detail = 強さの段階と、練習したい相手の布陣を選びます。
plays-formation = 布陣は{ $name }
gave-up-formation = コンピューターは{ $name }の布陣を組めませんでした。
three-wins = 3連勝です！
three-losses = 3連敗です。
try-level = 次は{ $name }
offers-resignation = コンピューターが投了を申し出ました。
offers-resignation-detail = 詰みまで指せます。
play-on = 続ける
coach = コーチ
coach-line = やさしい三つの強さで、駒を取られる手を指す前に知らせます。
look-out = 注意！
left-hanging = この手だと、{ $point }の{ $taken }が{ $by }に取られます。
move-anyway = このまま指す

## Review

analysing = 解析中 { $done } / { $count }
mistake = 疑問手
blunder = 悪手
better-was = より良い手：{ $move }
try-again = ここから指し直す
summary = まとめ
summary-coming = まとめを作成しています…
accuracy = 正確さ
mistakes = 疑問手
blunders = 悪手
performance = { side }：正確さ { $accuracy }% · 疑問手 { $mistakes } · 悪手 { $blunders }
turning-point = 勝負の分かれ目は{ $number }手目の{ $move }です。
no-turning-point = 一手で決まった対局ではありません。
next-mistake = 次のミス
show-why = 理由を見る
show-better = 良い手順
refutation = とがめる手順
better-line = より良い手順

## A player's own mistakes, as puzzles

learn-from-mistakes = ミスから学ぶ
find-better = より良い手を探す
was-played = { $number }手目に指した手：{ $move }
not-that-one = 別の手を探しましょう。
best-move = 最善手です。
as-good = 最善手に劣らない手です。
