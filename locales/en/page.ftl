# What the web page says before the game runs, or when it cannot.

page-loading = Loading…
page-starting = Setting out the pieces…
page-joining = Joining room { $code }
page-retry = Try again
page-no-script = Janggi needs JavaScript.
page-no-webgl = Janggi needs WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration, or try another browser.
page-old-browser = This browser cannot run Janggi. Update it, or try another one.
page-no-download = The game could not be downloaded. Check your connection.
page-lost-graphics = The browser stopped the game’s graphics.
page-crashed = The game stopped because of an error.
