# What the web page says before the game runs, or when it cannot.

page-loading = 불러오는 중…
page-starting = 기물을 놓는 중…
page-joining = { $code } 방에 들어갑니다
page-retry = 다시 시도
page-no-script = 장기를 두려면 JavaScript가 필요합니다.
page-no-webgl = WebGL 2가 필요한데, 이 브라우저에는 없거나 꺼져 있습니다. 그래픽 가속을 켜거나 다른 브라우저를 써 보세요.
page-old-browser = 이 브라우저에서는 실행할 수 없습니다. 업데이트하거나 다른 브라우저를 써 보세요.
page-no-download = 게임을 내려받지 못했습니다. 연결을 확인하세요.
page-lost-graphics = 브라우저가 게임의 그래픽을 중단했습니다.
page-crashed = 오류가 나서 게임이 멈췄습니다.
