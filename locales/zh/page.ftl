# What the web page says before the game runs, or when it cannot.

page-loading = 正在加载…
page-starting = 正在摆棋…
page-joining = 正在加入房间 { $code }
page-retry = 重试
page-no-script = 本游戏需要启用 JavaScript。
page-no-webgl = 本游戏需要 WebGL 2，但此浏览器不支持或已将其关闭。请开启图形加速，或换用其他浏览器。
page-old-browser = 此浏览器无法运行本游戏。请更新或换用其他浏览器。
page-no-download = 无法下载游戏，请检查网络连接。
page-lost-graphics = 浏览器中断了游戏的图形显示。
page-crashed = 游戏因出错而停止。
