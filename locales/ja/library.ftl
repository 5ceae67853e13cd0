# The library, its search, formations and the opening explorer.

## Formations

formations = { $cho }対{ $han }
formations-paired = { $both }（{ pairing }）
tag-formation = 陣形

## Search

search-games = 検索：対局者、大会、結果、陣形
search-found = { $count }局見つかりました
search-among = { $count }局から検索
games-with-position = この局面の棋譜

## The library

library-loading = 棋譜を読み込んでいます…
importing = 棋譜を追加中：{ $count }局
exporting = 棋譜を書き出し中：{ $count }局
library-stop = 中止
imported-new = 自分の棋譜に{ $count }局追加
imported-known = 追加済み{ $count }局
imported-broken = 読めないもの{ $count }局
imported-doubtful = 注意あり{ $count }局
imported-stopped = 中止しました
pasted-games = 貼り付けた棋譜
file-detail = ファイル · { $count }局
file-incomplete = 途中まで：もう一度開いてください
has-notes = メモあり
remove-file = このファイルを外す
ask-remove-file = このファイルを自分の棋譜から外しますか？
record-warnings = 棋譜を確認してください

## The explorer

explorer-book = 棋譜集
explorer-none = ここから続く棋譜はありません。
explorer-closed = 対局中は見られません。
explorer-loading = 読み込み中…
explorer-failed = 定跡データをダウンロードできませんでした。
explorer-retry = 再試行
explorer-move = { $move }。{ $games }局。楚の勝ち{ $cho }%、漢の勝ち{ $han }%。
explorer-credit = 棋譜集POBSIZ/JANGGI_DOT_COMの23,888局

## Problems

problem-file-over-a-gigabyte = ファイルが1GBを超えています。
problem-too-many-files = ファイルの合計が256MBを超えています。分けて開いてください。
problem-library-unchanged = 保存先から削除できませんでした。空き容量がないかもしれません。
problem-library-unavailable = 以前に開いた棋譜の一部は、いま読めないか、新しい版のものです。そのまま残してあります。
problem-library-damaged = 以前に開いた棋譜の一部が壊れていたため、別に保管しました。ファイルを開き直すと戻ります。
problem-library-full = 残りは追加できません。上限は1,000,000局、ブラウザでは100,000局です。先にファイルを外してください。
problem-import-interrupted = ファイルの追加中にゲームが閉じられました。もう一度開くと残りが追加されます。
problem-import-incomplete = 開いた棋譜に、読めないものや注意が必要なものがありました。もう一度開くと確認できます。
problem-export-large = 書き出したファイルは大きすぎて、ここでは開き直せません。デスクトップ版は1GBまで開けます。

## Sets

set = セット
size-of-set = セット · { $count }件
kept-set = 自分の棋譜に保存されます
empty-set = 棋譜を開き、「配る」から追加してください。
position-alone = 局面
add-study-to-set = 棋譜をセットに追加
add-guess-to-set = 「次の一手」として追加
add-position-to-set = この局面だけ追加
choose-set = どのセットに追加しますか？
new-set = 新しいセット
name-of-set = セットの名前
rename-set = 名前を変更
added-to-set = セットに追加しました
open-set = セットを開く
next-study = 次の棋譜
previous-study = 前の棋譜
arrange-set = 移動または削除
move-up = 上へ
move-down = 下へ
remove-from-set = セットから外す
ask-remove-from-set = 本当に外す
ask-delete-set = このセットを削除しますか？
ask-delete-set-detail = 自分の棋譜にある棋譜は残り、ほかは削除されます。
long-set-link = リンクは60,000文字までで、このセットは入りません。ファイルで送ってください。
problem-set-unnamed = セットの名前を入力してください。
problem-set-full = セットは100件、2MBまでです。棋譜の情報は97件までです。
problem-set-deleted = 削除されています。
problem-set-unreadable = セットを読めなかったため、別に保管しました。
